/** A tour between its missions, and at its end. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isEnding, placeAfter } from '../../campaign/tour.js';
import type { CampaignEnding } from '../../content/schema/campaign.js';
import { counted } from '../../math/format.js';
import type { Source } from '../protocol.js';
import { ErrorPage, Loading } from '../shell/placeholders.js';
import { addressOfCampaign, addressWith } from '../site.js';
import { Markdown } from '../ui/markdown.js';
import { useFresh } from '../ui/use-fresh.js';
import { Frame, useWork } from './frame.js';
import { linkTo, Paste } from './paste.js';
import { openTour, type OpenTour } from './progress.js';
import { Score, TourRecord } from './record.js';
import { StepPage } from './step-page.js';

function EndPage({ opened, ending }: { opened: OpenTour; ending: CampaignEnding }): JSX.Element {
  const { stem, seed, legs, summary } = opened.tour;
  const toPaste = [
    `Horizon Command: ${summary.title}`,
    `${legs.map(({ rating }) => rating).join(' ')}, for ${counted(summary.score, 'point')}`,
    linkTo(addressWith({ campaign: stem, seed })),
  ];
  return (
    <Frame
      title={ending.title}
      subtitle={`${summary.title}, after ${counted(legs.length, 'mission')}`}
      aside={<Score score={summary.score} />}
    >
      {ending.text && <Markdown text={ending.text} />}
      <div class="columns">
        <TourRecord {...opened} />
        <div>
          <h2>Offer the same tour to a friend</h2>
          <Paste text={toPaste.join('\n')} />
          <p class="actions">
            <a href={addressOfCampaign(opened.tour)}>Begin another tour</a>
          </p>
        </div>
      </div>
    </Frame>
  );
}

export function TourPage({ id, onOpen }: { id: string; onOpen: (source: Source) => void }): JSX.Element {
  const [reads, setReads] = useState(0);
  const [notice, setNotice] = useState<string>();
  const reread = (): void => setReads((count) => count + 1);
  useFresh(reread);
  const opened = useWork(() => openTour(id), [reads]);
  const isOpen = opened !== undefined && !(opened instanceof Error);
  useEffect(() => scrollTo(0, 0), [isOpen && opened.tour.revision]);
  if (opened instanceof Error) return <ErrorPage title="This tour cannot go on" text={opened.message} />;
  if (!opened) return <Loading />;
  const place = placeAfter(opened.campaign, opened.tour.legs);
  if (isEnding(place)) return <EndPage opened={opened} ending={place} />;
  return (
    <StepPage
      key={opened.tour.revision}
      opened={opened}
      step={place}
      notice={notice}
      onOpen={onOpen}
      onChanged={(wasMine) => {
        setNotice(wasMine ? undefined : 'This tour has moved on in another tab. This is how it now stands.');
        reread();
      }}
    />
  );
}
