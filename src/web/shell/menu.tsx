import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { CatalogueEntry } from '../../content/read/catalogue.js';
import { SettingsDialog } from '../ui/settings-dialog.js';
import { LinkCard } from '../ui/cards.js';
import { useFresh } from '../ui/use-fresh.js';
import { TrackSymbol } from '../scope/symbols.js';
import { addressOfManual } from '../manual-files.js';
import type { Source } from '../protocol.js';
import { deleteGame, listGames, type SavedGame } from '../storage/saved-games.js';
import { addressOfGame, addressOfMission, addressOfTour, fetchCatalogue, missionsFolder } from '../site.js';
import { deleteTour, listTours, type SavedTour } from '../storage/saved-tours.js';
import { TourList } from '../patrol/tour-list.js';
import { Campaigns } from './campaigns.js';
import { FileActions } from './file-actions.js';
import { Games } from './game-list.js';
import './menu.css';
import { dropNotes } from './game-notes.js';
import { gameToContinue, nextMission, remarksOn } from './progress.js';

const Emblem = (): JSX.Element => (
  <div class="emblem" aria-hidden="true">
    {(['unknown', 'confirmed-friendly', 'probable-neutral'] as const).map((displayedClass) => (
      <TrackSymbol key={displayedClass} of={{ displayedClass, symbol: 'surface', status: 'held' }} />
    ))}
  </div>
);

/** The game or the tour that was left unfinished, and the first mission that has never been finished. */
function ContinueLinks({
  catalogue,
  games,
  tours,
}: {
  tours: readonly SavedTour[];
  catalogue: readonly CatalogueEntry[];
  games: readonly SavedGame[];
}): JSX.Element {
  const [unfinished, next] = [gameToContinue(games), nextMission(games, catalogue)];
  const tour = unfinished ? undefined : tours.find(({ summary }) => summary.ending === null);
  const remarks = unfinished && remarksOn(games, unfinished);
  return (
    <>
      {unfinished && (
        <a class="primary" href={addressOfGame(unfinished)}>
          Continue {unfinished.mission.title}
          {remarks && ` (${remarks})`}
        </a>
      )}
      {tour && (
        <a class="primary" href={addressOfTour(tour)}>
          Continue {tour.summary.title}
        </a>
      )}
      {next && (
        <a class={(unfinished ?? tour) ? '' : 'primary'} href={addressOfMission(next)} title={next.title}>
          {games.length > 0 ? 'Next mission' : 'Begin'}
        </a>
      )}
    </>
  );
}

const Modes = (): JSX.Element => (
  <ul class="missions abreast modes" aria-label="Generated missions">
    <li>
      <LinkCard href="?quick" title="Quick mission" subtitle="A new one, as hard as you like" />
    </li>
    <li>
      <LinkCard href="?today" title="Today’s mission" subtitle="The same for every player" />
    </li>
    <li>
      <LinkCard href="?patrol" title="Patrol" subtitle="A tour of missions in one ship" />
    </li>
  </ul>
);

export function Menu({ onOpen }: { onOpen: (source: Source) => void }): JSX.Element {
  const [stored, setStored] = useState<SavedGame[] | null>([]);
  const [tours, setTours] = useState<SavedTour[]>([]);
  function refresh(): void {
    listGames().then(setStored, () => setStored(null));
    listTours().then(setTours, () => setTours([]));
  }
  useFresh(refresh);

  const [isSetting, setSetting] = useState(false);
  const games = stored ?? [];
  const remove = ({ id }: SavedGame): void => {
    dropNotes(id);
    void deleteGame(id).then(refresh, refresh);
  };
  const [catalogue, setCatalogue] = useState<CatalogueEntry[] | Error>();
  useFresh(() => void fetchCatalogue(missionsFolder()).then(setCatalogue, setCatalogue));
  return (
    <main class="page menu">
      <header>
        <div>
          <h1>Horizon Command</h1>
          <p>A mark on the scope is closing. Your crew disagrees about what it is. The decision is yours.</p>
          {/* Begin arrives with the catalogue, in the place where How to play would have been until then. */}
          <div class={catalogue ? 'actions' : 'actions unplaced'}>
            <ContinueLinks
              catalogue={Array.isArray(catalogue) ? catalogue : []}
              games={games}
              tours={tours}
            />
            <a href={addressOfManual()}>How to play</a>
            <a href="?edit">Make a mission</a>
            <button type="button" class="link" onClick={() => setSetting(true)}>
              Settings
            </button>
          </div>
        </div>
        <Emblem />
      </header>
      {Array.isArray(catalogue) && catalogue.some((entry) => 'isPatrol' in entry && entry.isPatrol) && (
        <Modes />
      )}
      {catalogue instanceof Error ? (
        <p class="fault" role="alert">
          {catalogue.message}
        </p>
      ) : catalogue ? (
        <Campaigns catalogue={catalogue} games={games} />
      ) : (
        <p role="status">Loading…</p>
      )}
      <TourList tours={tours} onDelete={({ id }) => void deleteTour(id).then(refresh, refresh)} />
      {(stored === null || games.length > 0) && <h2>Your games</h2>}
      {stored === null && (
        <p class="fault">
          This browser is blocking storage, so games will not be kept. You can still download them.
        </p>
      )}
      {games.length > 0 && <Games games={games} onDelete={remove} />}
      <FileActions hasGames={games.length + tours.length > 0} onOpen={onOpen} onImported={refresh} />
      {isSetting && <SettingsDialog onClose={() => setSetting(false)} />}
    </main>
  );
}
