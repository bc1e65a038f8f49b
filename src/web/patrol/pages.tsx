/** The pages for generated missions, patrols and campaigns, by their addresses. */
import type { JSX } from 'preact';
import type { Source } from '../protocol.js';
import { CampaignPage, PatrolList } from './campaign-page.js';
import './patrol.css';
import { QuickPage } from './quick.js';
import { TodayPage } from './today.js';
import { TourPage } from './tour-page.js';

export function PatrolPage({
  query,
  onOpen,
}: {
  query: URLSearchParams;
  onOpen: (source: Source) => void;
}): JSX.Element {
  const [tour, campaign, today] = [query.get('tour'), query.get('campaign'), query.get('today')];
  if (tour !== null) return <TourPage id={tour} onOpen={onOpen} />;
  if (campaign !== null) return <CampaignPage stem={campaign} seed={query.get('seed')} />;
  if (today !== null) return <TodayPage date={today} onOpen={onOpen} />;
  return query.has('quick') ? <QuickPage query={query} onOpen={onOpen} /> : <PatrolList />;
}
