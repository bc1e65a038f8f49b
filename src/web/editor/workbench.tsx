/** The editor's screen: the text on the left, and beside it either the views and the form, or a playtest. */
import { untracked, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { partNamed } from '../../authoring/parts.js';
import type { Take } from '../../authoring/rehearsal.js';
import { hasErrors } from '../../content/diagnostic.js';
import { formatClock } from '../../math/format.js';
import { Control } from '../ui/control.js';
import type { MissionFiles } from '../mission-files.js';
import { startAutosave } from './autosave.js';
import { createEditorModel, dealOf, type EditorModel } from './editor-model.js';
import { Explorer } from './explorer.js';
import { Form } from './form.js';
import { MissionMap } from './map.js';
import type { Opened } from './opening.js';
import { Inspector, PlaytestView } from './playtest/playtest-view.js';
import { Problems } from './problems.js';
import { createSaving, type Saving } from './saving.js';
import { Story } from './story-graph.js';
import { Toolbar } from './toolbar.js';
import { beginPlaytest, type Playtest } from './playtest/playtest.js';

const VIEWS = ['Map', 'Story', 'Explore'] as const;

function TextPane({ model }: { model: EditorModel }): JSX.Element {
  const pane = useRef<HTMLElement>(null);
  useLayoutEffect(() => pane.current?.append(model.host), [model]);
  return <section class="text" aria-label="Text" ref={pane} />;
}

function Deal({ model }: { model: EditorModel }): JSX.Element | null {
  const deals = model.lexicon.value.ids.deal ?? [];
  return deals.length < 2 ? null : (
    <select
      aria-label="Deal"
      value={dealOf(model) ?? ''}
      onChange={({ currentTarget }) =>
        model.select(partNamed(model.parts.value, 'deals', currentTarget.value)?.path ?? ['meta'])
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

function open(opened: Opened): { model: EditorModel; saving: Saving } {
  const model = createEditorModel(opened.files, opened.disk?.file.name.replace(/\.jsonc?$/i, ''));
  const { text, title, notice } = model;
  const saving = createSaving(opened, { text, title, tell: (words) => (notice.value = words) });
  startAutosave(saving, text, opened.draftId);
  return { model, saving };
}

export function Workbench({ opened }: { opened: Opened }): JSX.Element {
  // Untracked, or the whole screen would be rendered again on each key.
  const { model, saving } = useMemo(() => untracked(() => open(opened)), []);
  const [view, setView] = useState<(typeof VIEWS)[number]>('Map');
  const [playtest, setPlaytest] = useState<Playtest>();
  const time = useSignal(0);

  function playable(): MissionFiles | undefined {
    if (!hasErrors(model.checked.value?.diagnostics ?? [])) return model.loadable.value;
    return void (model.notice.value = 'It cannot be played until the errors under the text are mended.');
  }

  function play(files: MissionFiles | undefined, take: Take): void {
    if (!files) return;
    setPlaytest(beginPlaytest(model, files, take));
    // On a narrow screen the page scrolls, and the playtest is at its top.
    scrollTo(0, 0);
  }

  function stop(): void {
    playtest?.end();
    setPlaytest(undefined);
  }

  return (
    <div class="editor">
      <Toolbar model={model} saving={saving}>
        <div class="buttons modes">
          {!playtest && <Deal model={model} />}
          {playtest ? (
            <Control label="End the playtest" class="go" onPress={stop} />
          ) : (
            <Control
              label={time.value > 0 ? `Playtest from ${formatClock(time.value)}` : 'Playtest'}
              class="go"
              does="Plays from the time on the map’s slider."
              onPress={() =>
                play(playable(), { seed: '1', deal: dealOf(model), time: time.value, script: null })
              }
            />
          )}
        </div>
      </Toolbar>
      <div class="source">
        <TextPane model={model} />
        <Problems model={model} />
        {playtest && <Inspector model={model} playtest={playtest} />}
      </div>
      {playtest && <PlaytestView playtest={playtest} />}
      {/* Hidden, not removed: the map keeps its zoom, and the explorer runs on. */}
      <main class="views" hidden={playtest !== undefined}>
        <section aria-label="Views">
          <nav class="buttons" aria-label="View">
            {VIEWS.map((each) => (
              <button key={each} type="button" aria-current={view === each} onClick={() => setView(each)}>
                {each}
              </button>
            ))}
          </nav>
          <div hidden={view !== 'Map'}>
            <MissionMap model={model} time={time} />
          </div>
          {view === 'Story' && <Story model={model} />}
          <div hidden={view !== 'Explore'}>
            <Explorer model={model} playable={playable} onWatch={play} />
          </div>
        </section>
        <Form model={model} />
      </main>
    </div>
  );
}
