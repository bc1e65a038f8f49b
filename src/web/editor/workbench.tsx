/** The editor's screen: the text on the left, and beside it either the views and the form, or a playtest. */
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { partNamed } from '../../authoring/parts.js';
import type { Take } from '../../authoring/rehearsal.js';
import { hasErrors } from '../../content/diagnostic.js';
import { formatClock } from '../../math/format.js';
import { Control } from '../console/control.js';
import type { Papers } from '../papers.js';
import { createDesk, dealOf, type Desk } from './desk.js';
import { Explorer } from './explorer.js';
import { createFiling, type Opened } from './filing.js';
import { Form } from './form.js';
import { MissionMap } from './map.js';
import { Inspector, Playtest } from './playtest.js';
import { Problems } from './problems.js';
import { Story } from './story.js';
import { Toolbar } from './toolbar.js';
import { beginTrial, type Trial } from './trial.js';

const VIEWS = ['Map', 'Story', 'Explore'] as const;

function TextPane({ desk }: { desk: Desk }): JSX.Element {
  const pane = useRef<HTMLElement>(null);
  useLayoutEffect(() => pane.current?.append(desk.host), [desk]);
  return <section class="text" aria-label="Text" ref={pane} />;
}

function Deal({ desk }: { desk: Desk }): JSX.Element | null {
  const deals = desk.lexicon.value.ids.deal ?? [];
  return deals.length < 2 ? null : (
    <select
      aria-label="Deal"
      value={dealOf(desk) ?? ''}
      onChange={({ currentTarget }) =>
        desk.select(partNamed(desk.parts.value, 'deals', currentTarget.value)?.path ?? ['meta'])
      }
    >
      {deals.map((id) => (
        <option key={id} value={id}>
          Deal: {id}
        </option>
      ))}
    </select>
  );
}

export function Workbench({ opened }: { opened: Opened }): JSX.Element {
  const desk = useMemo(() => createDesk(opened.papers, opened.disk?.file.name.replace(/\.jsonc?$/i, '')), []);
  const filing = useMemo(() => createFiling(desk, opened), []);
  const [view, setView] = useState<(typeof VIEWS)[number]>('Map');
  const [trial, setTrial] = useState<Trial>();
  const time = useSignal(0);

  function playable(): Papers | undefined {
    if (!hasErrors(desk.checked.value?.diagnostics ?? [])) return desk.sound.value;
    return void (desk.notice.value = 'It cannot be played until the errors under the text are mended.');
  }

  function play(papers: Papers | undefined, take: Take): void {
    if (papers) setTrial(beginTrial(desk, papers, take));
  }

  function stop(): void {
    trial?.end();
    setTrial(undefined);
  }

  return (
    <div class="editor">
      <Toolbar desk={desk} filing={filing} isOnDisk={opened.disk !== undefined}>
        <div class="buttons modes">
          {!trial && <Deal desk={desk} />}
          {trial ? (
            <Control label="End the playtest" class="go" onPress={stop} />
          ) : (
            <Control
              label={time.value > 0 ? `Playtest from ${formatClock(time.value)}` : 'Playtest'}
              class="go"
              does="Plays from the time on the map’s slider."
              onPress={() =>
                play(playable(), { seed: '1', deal: dealOf(desk), time: time.value, script: null })
              }
            />
          )}
        </div>
      </Toolbar>
      <div class="source">
        <TextPane desk={desk} />
        <Problems desk={desk} />
        {trial && <Inspector desk={desk} trial={trial} />}
      </div>
      {trial && <Playtest trial={trial} />}
      {/* Hidden, not removed: the map keeps its zoom, and the explorer runs on. */}
      <main class="views" hidden={trial !== undefined}>
        <section aria-label="Views">
          <nav class="buttons" aria-label="View">
            {VIEWS.map((each) => (
              <button key={each} type="button" aria-current={view === each} onClick={() => setView(each)}>
                {each}
              </button>
            ))}
          </nav>
          <div hidden={view !== 'Map'}>
            <MissionMap desk={desk} time={time} />
          </div>
          {view === 'Story' && <Story desk={desk} />}
          <div hidden={view !== 'Explore'}>
            <Explorer desk={desk} playable={playable} onWatch={play} />
          </div>
        </section>
        <Form desk={desk} />
      </main>
    </div>
  );
}
