/** What is on screen during a playtest: the console, the inspector, and at the end the debrief. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Progress } from '../../../authoring/inspect.js';
import { partNamed } from '../../../authoring/parts.js';
import { formatClock } from '../../../math/format.js';
import { Console } from '../../console/console.js';
import { Control, Toggle } from '../../ui/control.js';
import { Dialog } from '../../ui/dialog.js';
import { DebriefPage } from '../../debrief/debrief.js';
import type { ToWorker } from '../../protocol.js';
import type { EditorModel } from '../editor-model.js';
import type { Playtest } from './playtest.js';

const MOST_ROWS = 150;
const BACK_S = 30;

export function Inspector({ model, playtest }: { model: EditorModel; playtest: Playtest }): JSX.Element {
  const [filter, setFilter] = useState('');
  const { nodes = [], events = [], faults = [], flags = [] } = playtest.inspection.value ?? {};
  const isSelected = ({ section, id }: Progress): boolean =>
    model.part.value?.section === section && model.part.value.name === id;
  const matches = (id: string): boolean => id.toLowerCase().includes(filter.trim().toLowerCase());
  const listed = [...events, ...nodes]
    .filter(({ id }) => matches(id))
    .toSorted(
      (a, b) => Number(isSelected(b)) - Number(isSelected(a)) || Number(a.hasFired) - Number(b.hasFired),
    );
  const goTo = (section: string, id: string): void =>
    model.select(partNamed(model.parts.value, section, id)?.path ?? ['meta']);
  return (
    <section class="inspector" aria-label="Inspector">
      <h2>
        Inspector{' '}
        <input
          type="search"
          aria-label="Find a node, an event or a flag"
          placeholder="Find by name"
          onInput={({ currentTarget }) => setFilter(currentTarget.value)}
        />
      </h2>
      <ul tabIndex={0}>
        {faults.map((fault) => (
          <li key={fault} class="hostile">
            {fault}
          </li>
        ))}
        {listed.slice(0, MOST_ROWS).map(({ section, id, hasFired, state }) => (
          <li key={`${section} ${id}`} class={hasFired ? 'faded' : ''}>
            {section === 'events' && 'Event '}
            <button type="button" class="link" onClick={() => goTo(section, id)}>
              {id}
            </button>{' '}
            {state}
          </li>
        ))}
        {flags
          .filter(([key]) => matches(key))
          .slice(0, MOST_ROWS)
          .map(([key, value]) => (
            <li key={`flag ${key}`}>
              <span class="unknown">{key}</span> is {value}
            </li>
          ))}
      </ul>
    </section>
  );
}

export function PlaytestView({ playtest }: { playtest: Playtest }): JSX.Element {
  const { showsTruth, showsDebrief, goBack } = playtest;
  const [session, review] = [playtest.session.value, playtest.review.value];
  if (!session) return <main class="faded">Playing up to that moment…</main>;
  function send(message: ToWorker): void {
    if (message.type !== 'branch') return session?.send(message);
    showsDebrief.value = false;
    goBack(message.time);
  }
  const ending = review?.log.ending;
  return (
    <div class="playtest">
      <section class="buttons" aria-label="Playtest">
        <Toggle label="Truth" does="Marks what is really there." of={showsTruth} />
        <Control
          label={`Back ${BACK_S} s`}
          does="Plays your orders again, up to an earlier moment."
          onPress={() => goBack(Math.max(0, session.picture.value.time - BACK_S))}
        />
        {ending ? (
          <p role="status">
            Ended at {formatClock(review.log.time)}: {ending.title}, rated {ending.rating}.{' '}
            <button type="button" class="link" onClick={() => (showsDebrief.value = true)}>
              Open the debrief
            </button>
          </p>
        ) : (
          <p class="faded">Edit the text, and your orders are played again up to here.</p>
        )}
      </section>
      <Console session={session} />
      {review && showsDebrief.value && (
        <Dialog label="Debrief" onClose={() => (showsDebrief.value = false)}>
          <DebriefPage {...session} send={send} review={review} />
        </Dialog>
      )}
    </div>
  );
}
