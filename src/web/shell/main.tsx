import { signal } from '@preact/signals';
import { render, type JSX } from 'preact';
import type { Source } from '../protocol.js';
import { linkInAddress } from '../site.js';
import './base.css';
import './page.css';
import '../ui/styles/index.css';
import '../scope/canvas.css';
import { openGame } from './game-client.js';
import { hasPlayed, tailOf } from './game-notes.js';
import { addHistoryEntry, followHistory } from './history.js';
import { MissionPage } from './mission.js';
import { ErrorPage, LazyPage } from './placeholders.js';

const TOO_OLD = 'Horizon Command needs Chrome or Edge 117, Firefox 121, Safari 16.4, or a later one.';

const query = new URLSearchParams(location.search);

function sourceInAddress(): Source | null {
  const [mission, saved, again] = [query.get('mission'), query.get('game'), query.get('again')];
  if (saved !== null) return { saved, tail: tailOf(saved) };
  if (again !== null) return { again, isSameGame: query.has('same') };
  const link = linkInAddress();
  if (link !== undefined) return { link };
  if (mission === null) return null;
  return { mission, seed: query.get('seed'), deal: query.get('deal'), isFirstGame: !hasPlayed(mission) };
}

/** The newest two features that a game cannot start without. A browser that lacks the rest only lays it out worse. */
const isSupported = 'CompressionStream' in window && 'toSorted' in Array.prototype;
const isEditing = query.has('edit');
const manualPage = query.get('manual');
const addressed = isEditing || !isSupported ? null : sourceInAddress();
const client = signal(addressed && openGame(addressed));

function openFromMenu(source: Source): void {
  addHistoryEntry();
  client.value = openGame(source);
}

/** Until the game is saved, a reload shows the page that prepared it. */
function openPrepared(source: Source): void {
  // A quick mission's page opens its game unasked, so Back must not return to it.
  if (!query.has('quick')) addHistoryEntry(location.search);
  client.value = openGame(source);
}

function App(): JSX.Element {
  if (!isSupported) return <ErrorPage title="This browser is too old" text={TOO_OLD} />;
  if (client.value) return <MissionPage client={client.value} />;
  if (manualPage !== null)
    return (
      <LazyPage
        name="manual"
        load={() => import('./manual.js')}
        show={({ Manual }) => <Manual name={manualPage} />}
      />
    );
  if (['quick', 'today', 'patrol', 'campaign', 'tour'].some((key) => query.has(key)))
    return (
      <LazyPage
        name="page"
        load={() => import('../patrol/pages.js')}
        show={({ PatrolPage }) => <PatrolPage query={query} onOpen={openPrepared} />}
      />
    );
  return isEditing ? (
    <LazyPage
      name="editor"
      load={() => import('../editor/editor.js')}
      show={({ EditorPage }) => <EditorPage />}
    />
  ) : (
    <LazyPage
      name="menu"
      load={() => import('./menu.js')}
      show={({ Menu }) => <Menu onOpen={openFromMenu} />}
    />
  );
}

// In the manual, a new fragment only scrolls the page.
if (manualPage === null) followHistory();
render(<App />, document.getElementById('app') ?? document.body);

// It is missing from a site that is served over plain HTTP. The game then needs its host, and is otherwise the same.
if ('serviceWorker' in navigator) void navigator.serviceWorker.register('offline.js').catch(() => undefined);
