import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { CatalogueEntry } from '../../content/catalogue.js';
import { SettingsDialog } from '../console/dialog.js';
import { takeTail } from '../console/settings.js';
import { deleteGame, listGames, type SavedGame } from '../shelf.js';
import { addressOf, bestRating, Games } from './games.js';
import { fetchCatalogue } from '../site.js';

const MOST_FAULTS = 5;

function Entry({ entry, games }: { entry: CatalogueEntry; games: readonly SavedGame[] }): JSX.Element {
  if ('faults' in entry)
    return (
      <div>
        <b>{entry.stem}</b> <small>cannot be played</small>
        <p class="fault">
          {entry.faults.slice(0, MOST_FAULTS).join('\n')}
          {entry.faults.length > MOST_FAULTS && `\n…and ${entry.faults.length - MOST_FAULTS} more.`}
        </p>
      </div>
    );
  const best = bestRating(games, entry.id);
  return (
    <a href={`?${new URLSearchParams({ mission: entry.stem })}`}>
      <b>{entry.title}</b>{' '}
      <small>
        {best && `Best rating ${best} · `}Difficulty {entry.difficulty} of 5
      </small>{' '}
      <span>{entry.subtitle}</span>
    </a>
  );
}

/** Anywhere on the page, or the browser would leave it for the file. */
function acceptDrops(onOpen: (files: File[]) => void): () => void {
  const stop = new AbortController();
  const { signal } = stop;
  addEventListener('dragover', (event) => event.preventDefault(), { signal });
  addEventListener(
    'drop',
    (event) => {
      event.preventDefault();
      if (event.dataTransfer?.files.length) onOpen([...event.dataTransfer.files]);
    },
    { signal },
  );
  return () => stop.abort();
}

export function Menu({ folder, onOpen }: { folder: string; onOpen: (files: File[]) => void }): JSX.Element {
  const [shelf, setShelf] = useState<SavedGame[] | null>([]);
  const refresh = (): void => void listGames().then(setShelf, () => setShelf(null));
  useEffect(() => {
    refresh();
    // Going back to this page may show it just as it was left.
    addEventListener('pageshow', refresh);
    return () => removeEventListener('pageshow', refresh);
  }, []);
  useEffect(() => acceptDrops(onOpen), [onOpen]);
  const [isSetting, setSetting] = useState(false);
  const games = shelf ?? [];
  const unfinished = games.find(({ ending }) => !ending);
  const remove = ({ id }: SavedGame): void => {
    takeTail(id);
    void deleteGame(id).then(refresh, refresh);
  };
  const [catalogue, setCatalogue] = useState<CatalogueEntry[] | Error>([]);
  useEffect(() => void fetchCatalogue(folder).then(setCatalogue, setCatalogue), [folder]);
  return (
    <main class="page">
      <header>
        <div>
          <h1>Horizon Command</h1>
          <p>A mark on the scope is closing. Your crew disagrees about what it is. The decision is yours.</p>
        </div>
        {unfinished && (
          <a class="primary" href={addressOf(unfinished)}>
            Continue {unfinished.mission.title}
          </a>
        )}
      </header>
      <h2>Missions</h2>
      {catalogue instanceof Error ? (
        <p class="fault" role="alert">
          {catalogue.message}
        </p>
      ) : (
        <ul class="missions">
          {catalogue.map((entry) => (
            <li key={entry.stem}>
              <Entry entry={entry} games={games} />
            </li>
          ))}
        </ul>
      )}
      <h2>Your games</h2>
      {shelf === null && (
        <p class="fault">
          This browser is blocking storage, so games will not be kept. You can still download them.
        </p>
      )}
      {games.length > 0 && <Games games={games} onDelete={remove} />}
      <label class="picker">
        <input
          type="file"
          multiple
          onChange={({ currentTarget }) => {
            if (currentTarget.files?.length) onOpen([...currentTarget.files]);
          }}
        />
        <span class="link">Open a recording or a mission of your own</span>{' '}
        <small>or drop one on this page</small>
      </label>
      <p class="actions">
        <button type="button" class="link" onClick={() => setSetting(true)}>
          Settings
        </button>
      </p>
      {isSetting && <SettingsDialog onClose={() => setSetting(false)} />}
    </main>
  );
}
