import { signal } from '@preact/signals';
import { render, type JSX } from 'preact';
import { hasPlayed, takeTail } from '../console/settings.js';
import { missionsFolder } from '../site.js';
import './base.css';
import { Menu } from './menu.js';
import { MissionPage } from './mission.js';
import { beginVisit, type Visit } from './visit.js';

function visitFromAddress(): Visit | null {
  const query = new URLSearchParams(location.search);
  const [mission, saved] = [query.get('mission'), query.get('game')];
  if (saved !== null) return beginVisit({ saved, tail: takeTail(saved) });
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

const visit = signal(visitFromAddress());

const App = (): JSX.Element =>
  visit.value ? (
    <MissionPage visit={visit.value} />
  ) : (
    <Menu onOpen={(files) => (visit.value = beginVisit({ files }))} />
  );

render(<App />, document.getElementById('app') ?? document.body);

// It is missing from a site that is served over plain HTTP. The game then needs its host, and is otherwise the same.
if ('serviceWorker' in navigator) {
  void navigator.serviceWorker.register('offline.js').catch(() => undefined);
  void navigator.serviceWorker.ready.then(({ active }) => active?.postMessage('stock up'));
}
