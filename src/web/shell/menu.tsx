import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { CatalogueEntry } from '../../content/catalogue.js';
import { SettingsDialog } from '../console/dialog.js';
import { TrackSymbol } from '../console/symbols.js';
import { Picker } from '../console/picker.js';
import { deleteGame, listGames, type SavedGame } from '../storage/saved-games.js';
import { addressOfMission, fetchCatalogue, missionsFolder } from '../site.js';
import { Campaigns } from './campaigns.js';
import { addressOfGame, bestRating, Games } from './games.js';
import './menu.css';
import { dropTail } from './notes.js';

const Emblem = (): JSX.Element => (
  <div class="emblem" aria-hidden="true">
    {(['unknown', 'confirmed-friendly', 'probable-neutral'] as const).map((displayedClass) => (
      <TrackSymbol key={displayedClass} of={{ displayedClass, symbol: 'surface', status: 'held' }} />
    ))}
  </div>
);

/** The game that was left unfinished, or else the first mission that has never been finished. */
function Onward({
  catalogue,
  games,
}: {
  catalogue: readonly CatalogueEntry[];
  games: readonly SavedGame[];
}): JSX.Element | null {
  const unfinished = games.find(({ ending }) => !ending);
  if (unfinished)
    return (
      <a class="primary" href={addressOfGame(unfinished)}>
        Continue {unfinished.mission.title}
      </a>
    );
  const next = catalogue.find((entry) => 'id' in entry && !bestRating(games, entry.id));
  return next ? (
    <a class="primary" href={addressOfMission(next)}>
      {games.length > 0 ? 'Next mission' : 'Begin'}
    </a>
  ) : null;
}

export function Menu({ onOpen }: { onOpen: (files: File[]) => void }): JSX.Element {
  const [shelf, setShelf] = useState<SavedGame[] | null>([]);
  const refresh = (): void => void listGames().then(setShelf, () => setShelf(null));
  useEffect(() => {
    refresh();
    // Going back to this page may show it just as it was left.
    addEventListener('pageshow', refresh);
    return () => removeEventListener('pageshow', refresh);
  }, []);

  const [isSetting, setSetting] = useState(false);
  const games = shelf ?? [];
  const remove = ({ id }: SavedGame): void => {
    dropTail(id);
    void deleteGame(id).then(refresh, refresh);
  };
  const [catalogue, setCatalogue] = useState<CatalogueEntry[] | Error>();
  useEffect(() => {
    const list = (): void => void fetchCatalogue(missionsFolder()).then(setCatalogue, setCatalogue);
    list();
    // An author comes back to this window after changing a file.
    addEventListener('focus', list);
    return () => removeEventListener('focus', list);
  }, []);
  return (
    <main class="page menu">
      <header>
        <div>
          <h1>Horizon Command</h1>
          <p>A mark on the scope is closing. Your crew disagrees about what it is. The decision is yours.</p>
          <div class="actions">
            <Onward catalogue={Array.isArray(catalogue) ? catalogue : []} games={games} />
            <a href="?edit">Make a mission</a>
            <button type="button" class="link" onClick={() => setSetting(true)}>
              Settings
            </button>
          </div>
        </div>
        <Emblem />
      </header>
      {catalogue instanceof Error ? (
        <p class="fault" role="alert">
          {catalogue.message}
        </p>
      ) : catalogue ? (
        <Campaigns catalogue={catalogue} games={games} />
      ) : (
        <p role="status">Loading…</p>
      )}
      {(shelf === null || games.length > 0) && <h2>Your games</h2>}
      {shelf === null && (
        <p class="fault">
          This browser is blocking storage, so games will not be kept. You can still download them.
        </p>
      )}
      {games.length > 0 && <Games games={games} onDelete={remove} />}
      <p class="actions">
        <Picker label="Open a recording or a mission of your own" onOpen={onOpen} />
        <a href="credits.txt">Credits</a>
      </p>
      {isSetting && <SettingsDialog onClose={() => setSetting(false)} />}
    </main>
  );
}
