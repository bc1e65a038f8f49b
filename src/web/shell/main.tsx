import { signal } from '@preact/signals';
import { render, type JSX } from 'preact';
import { useModule } from '../console/lazy.js';
import { linkInAddress, missionsFolder } from '../site.js';
import './base.css';
import './page.css';
import { Menu } from './menu.js';
import { Halt, Loading, MissionPage } from './mission.js';
import { hasPlayed, takeTail } from './notes.js';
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

function Editor(): JSX.Element {
  const loaded = useModule(() => import('../editor/editor.js'));
  if (loaded instanceof Error)
    return <Halt title="The editor could not be loaded" text="Reload the page to try again." />;
  return loaded ? <loaded.EditorPage /> : <Loading />;
}

const App = (): JSX.Element =>
  visit.value ? (
    <MissionPage visit={visit.value} />
  ) : (
    <Menu onOpen={(files) => (visit.value = beginVisit({ files }))} />
  );

// A browser does not load the page again for a link that differs only in its fragment.
addEventListener('hashchange', () => location.reload());
render(isEditing ? <Editor /> : <App />, document.getElementById('app') ?? document.body);

// It is missing from a site that is served over plain HTTP. The game then needs its host, and is otherwise the same.
if ('serviceWorker' in navigator) {
  void navigator.serviceWorker.register('offline.js').catch(() => undefined);
  void navigator.serviceWorker.ready.then(({ active }) => active?.postMessage('stock up'));
}
