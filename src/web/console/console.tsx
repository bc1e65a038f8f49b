import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import './console.css';
import { Crew } from './crew.js';
import { Guide, LadderGuide } from './guide.js';
import { pressKey } from './keys.js';
import { Markdown } from './markdown.js';
import { Rail } from './rail.js';
import { Readout } from './readout.js';
import { Scope } from './scope/scope.js';
import { setPace, type Session } from './session.js';
import { Ship } from './ship.js';
import { TopBar } from './top-bar.js';
import { TrackTable } from './track-table.js';

function listen(session: Session): () => void {
  const stop = new AbortController();
  const { signal } = stop;
  addEventListener('keydown', (event) => pressKey(session, event), { signal });
  document.addEventListener(
    'visibilitychange',
    () => {
      if (document.hidden) setPace(session, { paused: true });
    },
    { signal },
  );
  addEventListener(
    'beforeunload',
    (event) => {
      if (session.unsaved.value !== null) event.preventDefault();
    },
    { signal },
  );
  return () => stop.abort();
}

export function Console({ session }: { session: Session }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const help = useRef<HTMLDialogElement>(null);
  const wasPaused = useRef(false);
  useEffect(() => listen(session), [session]);
  const focusScope = (): void => canvas.current?.focus({ preventScroll: true });

  function openHelp(): void {
    wasPaused.current = session.pace.value.paused;
    setPace(session, { paused: true });
    help.current?.showModal();
  }

  function closeHelp(): void {
    setPace(session, { paused: wasPaused.current });
    focusScope();
  }

  /** Otherwise the last button clicked would keep the keyboard, and Space would press it again. */
  function afterClick({ detail, target }: MouseEvent): void {
    if (detail > 0 && !(target instanceof Element && target.closest('select'))) focusScope();
  }

  return (
    <div class="console" onClick={afterClick}>
      <TopBar session={session} onHelp={openHelp} />
      <main>
        <Scope session={session} canvas={canvas} />
        <div class="side left">
          <TrackTable session={session} />
          <Readout session={session} />
          <Rail session={session} />
        </div>
        <div class="side right">
          <Ship session={session} />
          <Crew session={session} />
        </div>
      </main>
      <dialog ref={help} aria-label="Help" onClose={closeHelp}>
        <form method="dialog" class="actions">
          <button class="primary">Back to the scope</button>
          <button
            type="button"
            class="link"
            onClick={() => session.send({ type: 'download', what: 'recording' })}
          >
            Download this game
          </button>
          <a href="./">Leave the mission</a>
        </form>
        <div class="columns">
          <div>
            <Markdown text={session.chart.briefing} />
            <LadderGuide chart={session.chart} />
          </div>
          <Guide chart={session.chart} hasPlant={session.picture.peek().ownship.plant !== null} />
        </div>
      </dialog>
    </div>
  );
}
