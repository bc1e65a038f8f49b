/** The site's missions, in a list for each theatre. */
import type { JSX } from 'preact';
import type { CatalogueEntry, ListedMission } from '../../content/read/catalogue.js';
import type { SavedGame } from '../storage/saved-games.js';
import { listFaults } from '../mission-files.js';
import { addressOfMission } from '../site.js';
import { bestRating } from './progress.js';

const MOST_FAULTS = 5;
const DIFFICULTIES = [1, 2, 3, 4, 5];

const Faulty = ({ stem, faults }: { stem: string; faults: readonly string[] }): JSX.Element => (
  <div>
    <b>{stem}</b>
    <p class="fault">{listFaults(faults, MOST_FAULTS)}</p>
  </div>
);

const Listed = ({ mission, best }: { mission: ListedMission; best: string | undefined }): JSX.Element => (
  <a href={addressOfMission(mission)}>
    <b>{mission.title}</b>{' '}
    <small>
      {best && <span class="neutral">Best rating {best}</span>}
      <span class="pips" role="img" aria-label={`Difficulty ${mission.difficulty} of 5`} title="Difficulty">
        {DIFFICULTIES.map((step) => (
          <i key={step} class={step <= mission.difficulty ? 'on' : ''} />
        ))}
      </span>
    </small>{' '}
    <span>{mission.subtitle}</span>
  </a>
);

const headingOf = (entry: CatalogueEntry): string => ('faults' in entry ? 'Cannot be played' : entry.theatre);

export const Campaigns = ({
  catalogue,
  games,
}: {
  catalogue: readonly CatalogueEntry[];
  games: readonly SavedGame[];
}): JSX.Element => (
  <div class="campaigns">
    {[...new Set(catalogue.map(headingOf))].map((heading) => (
      <div key={heading}>
        <h2>{heading}</h2>
        <ul class="missions">
          {catalogue
            .filter((entry) => headingOf(entry) === heading)
            .map((entry) => (
              <li key={entry.stem}>
                {'faults' in entry ? (
                  <Faulty {...entry} />
                ) : (
                  <Listed mission={entry} best={bestRating(games, entry)} />
                )}
              </li>
            ))}
        </ul>
      </div>
    ))}
  </div>
);
