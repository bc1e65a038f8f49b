/** The site's missions, in a list for each theatre, and its authored campaigns. */
import type { JSX } from 'preact';
import type { CatalogueEntry, ListedMission } from '../../content/read/catalogue.js';
import type { SavedGame } from '../storage/saved-games.js';
import { listFaults } from '../mission-files.js';
import { addressOfCampaign, addressOfMission } from '../site.js';
import { LinkCard, Pips } from '../ui/cards.js';
import { bestRating } from './progress.js';

const MOST_FAULTS = 5;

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
      <Pips difficulty={mission.difficulty} />
    </small>{' '}
    <span>{mission.subtitle}</span>
  </a>
);

function headingOf(entry: CatalogueEntry): string | undefined {
  if ('faults' in entry) return 'Cannot be played';
  if ('id' in entry) return entry.theatre;
  return entry.isPatrol ? undefined : 'Campaigns';
}

export const Campaigns = ({
  catalogue,
  games,
}: {
  catalogue: readonly CatalogueEntry[];
  games: readonly SavedGame[];
}): JSX.Element => (
  <div class="campaigns">
    {[...new Set(catalogue.flatMap((entry) => headingOf(entry) ?? []))].map((heading) => (
      <div key={heading}>
        <h2>{heading}</h2>
        <ul class="missions">
          {catalogue
            .filter((entry) => headingOf(entry) === heading)
            .map((entry) => (
              <li key={entry.stem}>
                {'faults' in entry ? (
                  <Faulty {...entry} />
                ) : 'isPatrol' in entry ? (
                  <LinkCard {...entry} href={addressOfCampaign(entry)} />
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
