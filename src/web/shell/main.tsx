import { signal } from '@preact/signals';
import { render, type JSX } from 'preact';
import { linkInAddress, missionsFolder } from '../site.js';
import './base.css';
import './page.css';
import { MissionPage } from './mission.js';
import { hasPlayed, takeTail } from './notes.js';
import { LazyPage } from './placeholders.js';
import { beginVisit, type Visit } from './visit.js';

function visitFromAddress(): Visit | null {
  const query = new URLSearchParams(location.search);
  const [mission, saved] = [query.get('mission'), query.get('game')];
  if (saved !== null) return beginVisit({ saved, tail: takeTail(saved) });
  const link = linkInAddress();
  if (link !== undefined) return beginVisit({ link });
  if (mission === null) return null;
  return beginVisit({
    folder: missionsFolder(),
    mission,
    seed: query.get('seed'),
    deal: query.get('deal'),
    isFirstGame: !hasPlayed(mission),
    orFrom: query.get('from'),
  });
}

const isEditing = new URLSearchParams(location.search).has('edit');
const visit = signal(isEditing ? null : visitFromAddress());

const openFiles = (files: File[]): void => void (visit.value = beginVisit({ files }));

function App(): JSX.Element {
  if (visit.value) return <MissionPage visit={visit.value} />;
  return isEditing ? (
    <LazyPage
      name="editor"
      load={() => import('../editor/editor.js')}
      show={({ EditorPage }) => <EditorPage />}
    />
  ) : (
    <LazyPage name="menu" load={() => import('./menu.js')} show={({ Menu }) => <Menu onOpen={openFiles} />} />
  );
}

// A browser does not load the page again for a link that differs only in its fragment.
addEventListener('hashchange', () => location.reload());
render(<App />, document.getElementById('app') ?? document.body);

// It is missing from a site that is served over plain HTTP. The game then needs its host, and is otherwise the same.
if ('serviceWorker' in navigator) {
  void navigator.serviceWorker.register('offline.js').catch(() => undefined);
  void navigator.serviceWorker.ready.then(({ active }) => active?.postMessage('stock up'));
}
