/** The debrief, with the ways on from it. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ListedMission } from '../../content/catalogue.js';
import { isWin } from '../../content/ratings.js';
import { DebriefPage } from '../debrief/debrief.js';
import type { Review } from '../protocol.js';
import { addressOfMission, addressWith, fetchCatalogue, missionsFolder } from '../site.js';
import type { Visit } from './visit.js';

/** After a win, the one that follows in the menu. */
function useNextMission({ mission, ending }: Review['log']): ListedMission | undefined {
  const [listed, setListed] = useState<ListedMission[]>([]);
  useEffect(() => {
    fetchCatalogue(missionsFolder()).then(
      (catalogue) => setListed(catalogue.filter((entry) => 'id' in entry)),
      () => undefined,
    );
  }, []);
  const index = listed.findIndex(({ id }) => id === mission.id);
  return index >= 0 && ending && isWin(ending.rating) ? listed[index + 1] : undefined;
}

function WhatNext({
  review: { log, seed, deal },
  savedId,
}: {
  review: Review;
  savedId: string | null;
}): JSX.Element {
  const again = { mission: log.mission.id, ...(savedId !== null && { from: savedId }) };
  const next = useNextMission(log);
  return (
    <nav class="actions" aria-label="What next">
      {next && (
        <a class="primary" href={addressOfMission(next)}>
          Next: {next.title}
        </a>
      )}
      <a class={next ? '' : 'primary'} href={addressWith(again)}>
        Play again
      </a>
      <a href={addressWith({ ...again, seed, ...(deal === null ? {} : { deal }) })}>Retry the same game</a>
      <a href="./">Missions</a>
    </nav>
  );
}

export const ReviewPage = ({ visit, review }: { visit: Visit; review: Review }): JSX.Element => (
  <DebriefPage {...visit} review={review}>
    <WhatNext review={review} savedId={visit.savedId.value} />
  </DebriefPage>
);
