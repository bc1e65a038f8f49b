/** The list of patrols, and the page on which a patrol or a campaign is begun. */
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { counted } from '../../math/format.js';
import { ErrorPage, Loading } from '../shell/placeholders.js';
import { addressOfCampaign, addressOfTour, fetchCampaign, fetchCatalogue, missionsFolder } from '../site.js';
import { newSeed } from '../storage/ids.js';
import { listTours } from '../storage/saved-tours.js';
import { LinkCard } from '../ui/cards.js';
import { Markdown } from '../ui/markdown.js';
import { Fault, Frame, useWork } from './frame.js';
import { beginTour, campaignIn } from './progress.js';

export function PatrolList(): JSX.Element {
  const catalogue = useWork(() => fetchCatalogue(missionsFolder()));
  if (catalogue instanceof Error)
    return <ErrorPage title="The patrols cannot be listed" text={catalogue.message} />;
  if (!catalogue) return <Loading />;
  const patrols = catalogue.filter((entry) => 'isPatrol' in entry).filter(({ isPatrol }) => isPatrol);
  return (
    <Frame
      title="Patrol"
      subtitle="A tour of new missions. What happens to the ship in one is still true in the next."
    >
      {patrols.length === 0 && <p>This site has no patrols.</p>}
      <ul class="missions abreast">
        {patrols.map((entry) => (
          <li key={entry.stem}>
            <LinkCard {...entry} href={addressOfCampaign(entry)} />
          </li>
        ))}
      </ul>
    </Frame>
  );
}

export function CampaignPage({ stem, seed }: { stem: string; seed: string | null }): JSX.Element {
  const loaded = useWork(async () => {
    const pack = await fetchCampaign(missionsFolder(), stem);
    // Blocked storage is reported when the tour is begun.
    const tours = (await listTours().catch(() => [])).filter((tour) => tour.stem === stem);
    return { pack, campaign: campaignIn(pack), tours };
  });
  const [fault, setFault] = useState<Error>();
  const isBegun = useRef(false);
  if (loaded instanceof Error)
    return <ErrorPage title="This campaign cannot be played" text={loaded.message} />;
  if (!loaded) return <Loading />;
  const { pack, campaign, tours } = loaded;
  const underWay = tours.find(({ summary }) => summary.ending === null);
  const scores = tours.flatMap(({ summary }) => (summary.ending === null ? [] : summary.score));

  function begin(): void {
    if (isBegun.current) return;
    isBegun.current = true;
    beginTour(stem, pack, seed ?? newSeed()).then(
      // In this page's place, so that Back does not offer to begin it again.
      (tour) => location.replace(addressOfTour(tour)),
      (thrown: unknown) => {
        isBegun.current = false;
        setFault(thrown as Error);
      },
    );
  }

  return (
    <Frame title={campaign.title} subtitle={campaign.subtitle}>
      <Markdown text={campaign.briefing} />
      {scores.length > 0 && (
        <p class="neutral">Your best score is {counted(Math.max(...scores), 'point')}.</p>
      )}
      {fault && <Fault text={fault.message} />}
      <p class="actions">
        {underWay && (
          <a class="primary" href={addressOfTour(underWay)}>
            Continue, after {counted(underWay.legs.length, 'mission')}
          </a>
        )}
        <button type="button" class={underWay ? 'link' : 'primary'} onClick={begin}>
          {underWay ? 'Begin another tour' : 'Begin the tour'}
        </button>
      </p>
    </Frame>
  );
}
