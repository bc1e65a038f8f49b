import { useComputed, useSignal, type Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Announcer } from './crew/announcer.js';
import { ChoiceBanner } from './crew/choice.js';
import { Crew } from './crew/crew.js';
import { Dialog } from '../ui/dialog.js';
import { useModule } from '../ui/use-module.js';
import { useListeners } from '../ui/use-listeners.js';
import { addressOfManual } from '../manual-files.js';
import { Guide, LadderGuide } from './guide.js';
import { Helm } from './orders/helm.js';
import { pressKey, shortcutsOf } from './keys.js';
import { layoutFor } from './layout.js';
import { POINTED_LIST } from '../ui/select-keys.js';
import { Markdown } from '../ui/markdown.js';
import { describeProgress, Objectives } from '../scope/objective-list.js';
import { OrderPanel } from './orders/order-panel.js';
import { Readout } from './tracks/readout.js';
import { Scope } from './scope/scope.js';
import { setPace, type Session } from './session.js';
import { textScale } from '../ui/settings.js';
import { Sheets } from './sheets.js';
import { Ship } from './ship/ship.js';
import './styles/index.css';
import { Tabs } from './tabs.js';
import { TopBar, type Aside } from './top-bar.js';
import { TrackTable } from './tracks/track-table.js';

function listen(
  session: Session,
  root: HTMLElement,
  sizePx: Signal<readonly [number, number]>,
  signal: AbortSignal,
): void {
  const isOurs = ({ target }: Event): boolean => target === document.body || root.contains(target as Node);
  addEventListener('keydown', (event) => isOurs(event) && pressKey(session, event), {
    signal,
    capture: true,
  });
  const watcher = new ResizeObserver(() => (sizePx.value = [root.offsetWidth, root.offsetHeight]));
  watcher.observe(root);
  signal.addEventListener('abort', () => watcher.disconnect());
  document.addEventListener('visibilitychange', () => document.hidden && setPace(session, { paused: true }), {
    signal,
  });
  addEventListener('beforeunload', (event) => session.unsaved.value !== null && event.preventDefault(), {
    signal,
  });
}

function Help({ session, onClose }: { session: Session; onClose: () => void }): JSX.Element {
  const { chart, briefingHtml, send } = session;
  const picture = session.picture.value;
  const links = (
    <>
      <a href={addressOfManual()} target="_blank">
        How to play (new tab)
      </a>
      <button type="button" class="link" onClick={() => send({ type: 'download', what: 'recording' })}>
        Download this game
      </button>
      <a href="./">Leave the mission</a>
    </>
  );
  return (
    <Dialog label="Briefing" onClose={onClose} links={links}>
      <div class="columns">
        <div>
          <Markdown text={chart.briefing} html={briefingHtml} />
          <h2>Objectives</h2>
          <Objectives objectives={picture.objectives} noteOn={(each) => describeProgress(each, picture)} />
          <LadderGuide chart={chart} />
        </div>
        <Guide session={session} />
      </div>
    </Dialog>
  );
}

function Settings({ session, onClose }: { session: Session; onClose: () => void }): JSX.Element | undefined {
  const loaded = useModule(() => import('../ui/settings-dialog.js'));
  if (loaded instanceof Error)
    return (
      <Dialog label="Settings" onClose={onClose}>
        <p>The settings could not be loaded. Reload the page to get them.</p>
      </Dialog>
    );
  return loaded && <loaded.SettingsDialog shortcuts={shortcutsOf(session)} onClose={onClose} />;
}

export function Console({ session }: { session: Session }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [aside, setAside] = useState<{ name: Aside; wasPaused: boolean } | null>(null);
  const sizePx = useSignal([innerWidth, innerHeight] as const);
  const layout = useComputed(() => layoutFor(...sizePx.value, textScale.value)).value;
  const isCompact = layout !== 'wide';
  const root = useRef<HTMLDivElement>(null);
  useListeners((signal) => root.current && listen(session, root.current, sizePx, signal), [session]);

  const focusScope = (): void => canvas.current?.focus({ preventScroll: true });

  function open(name: Aside): void {
    setAside({ name, wasPaused: session.pace.value.paused });
    setPace(session, { paused: true });
  }

  function close(): void {
    setPace(session, { paused: aside?.wasPaused ?? true });
    setAside(null);
    focusScope();
  }

  /** Otherwise the last button clicked would keep the keyboard, and Space would press it again. */
  function afterClick({ detail, target }: MouseEvent): void {
    if (detail > 0 && !(target instanceof Element && target.closest('select, dialog'))) focusScope();
  }

  /** Someone who is stepping through a list with the arrows stays in it. */
  function afterChange({ target }: Event): void {
    if (target instanceof Element && target.matches(POINTED_LIST)) focusScope();
  }

  return (
    <div
      ref={root}
      class={isCompact ? 'console compact' : 'console'}
      data-tab={session.tab.value}
      data-layout={layout}
      onClick={afterClick}
      onChange={afterChange}
    >
      <TopBar session={session} onOpen={open} />
      <main>
        <Scope session={session} canvas={canvas} isCompact={isCompact} />
        {isCompact && <ChoiceBanner session={session} />}
        {isCompact && <Tabs session={session} />}
        <div class="panels">
          <div class="side left">
            <TrackTable session={session} />
            <Readout session={session} />
            <OrderPanel session={session} />
          </div>
          <Helm session={session} />
          <div class="side right">
            <Ship session={session} />
            <Crew session={session} />
          </div>
        </div>
        {isCompact && <Sheets place="OverPanels" session={session} isCompact />}
        <Announcer session={session} />
      </main>
      {aside?.name === 'briefing' && <Help session={session} onClose={close} />}
      {aside?.name === 'settings' && <Settings session={session} onClose={close} />}
    </div>
  );
}
