/** The debrief, with the ways on from it. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { CatalogueEntry, ListedMission } from '../../content/read/catalogue.js';
import { isWin } from '../../content/schema/ratings.js';
import { DebriefPage } from '../debrief/debrief.js';
import type { Review } from '../protocol.js';
import { addressOfMission, addressWith, fetchCatalogue, missionsFolder } from '../site.js';
import { listingsOf } from '../storage/origin.js';
import { useModule } from '../ui/use-module.js';
import type { GameClient } from './game-client.js';
import { inMenuOrder } from './progress.js';

/** After a win in one of the site's missions, the one that follows in the menu. */
function useNextMission(review: Review): ListedMission | undefined {
  const [catalogue, setCatalogue] = useState<CatalogueEntry[]>([]);
  useEffect(() => void fetchCatalogue(missionsFolder()).then(setCatalogue, () => undefined), []);
  const { mission, ending } = review.log;
  const [listing] = listingsOf(catalogue, mission.id, review);
  if (!listing || !ending || !isWin(ending.rating)) return undefined;
  const missions = inMenuOrder(catalogue);
  return missions[missions.indexOf(listing) + 1];
}

/** A game that is not in storage cannot be named in an address, so its worker is asked instead. */
function Again({
  client: { savedId, unsaved, send },
  label,
  isSameGame = false,
  isPrimary = false,
}: {
  client: GameClient;
  label: string;
  isSameGame?: boolean;
  isPrimary?: boolean;
}): JSX.Element {
  const look = isPrimary ? 'primary' : 'link';
  return savedId.value === null || unsaved.value !== null ? (
    <button type="button" class={look} onClick={() => send({ type: 'play-again', isSameGame })}>
      {label}
    </button>
  ) : (
    <a class={look} href={addressWith({ again: savedId.value, ...(isSameGame && { same: 'yes' }) })}>
      {label}
    </a>
  );
}

export function ReviewPage({ client, review }: { client: GameClient; review: Review }): JSX.Element {
  const next = useNextMission(review);
  const occasion = review.provenance === 'played' ? review.occasion : undefined;
  const patrol = useModule(() => import('../patrol/onward.js'), occasion !== undefined);
  return (
    <DebriefPage {...client} review={review}>
      {occasion && patrol && 'Onward' in patrol && (
        <patrol.Onward occasion={occasion} gameId={client.savedId.value} />
      )}
      <nav class="actions" aria-label="What next">
        {next && (
          <a class="primary" href={addressOfMission(next)}>
            Next: {next.title}
          </a>
        )}
        {!review.occasion && <Again client={client} label="Play again" isPrimary={!next} />}
        <Again
          client={client}
          label={
            review.occasion && review.occasion.kind !== 'quick'
              ? 'Retry, off the record'
              : 'Retry the same game'
          }
          isSameGame
        />
        <a href="./">Missions</a>
      </nav>
    </DebriefPage>
  );
}
