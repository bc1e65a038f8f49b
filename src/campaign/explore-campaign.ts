/** Explores each mission of a campaign with the ships that can arrive at it, and follows every outcome to where it leads. */
import type { Step } from '../content/schema/campaign.js';
import { isWin, type Rating } from '../content/schema/ratings.js';
import { quote } from '../content/suggest.js';
import { play, type Plan } from '../explore/run.js';
import { sum } from '../math/scalar.js';
import type { OpenCampaign } from './open-campaign.js';
import type { Generate } from './offers.js';
import { depart, legOf, type Departure } from './play-tour.js';
import { placeAfter, type Leg } from './tour.js';

/** The ways of arriving multiply with every step, so only this many are explored at each. */
const MOST_ARRIVALS = 3;

type Arrival = readonly Leg[];

export interface Visit {
  readonly step: string;
  readonly mission: string;
  /** The outcomes of the missions before it. */
  readonly after: string[];
  readonly outcomes: { readonly id: string; readonly rating: Rating; readonly leadsTo: string }[];
}

export interface CampaignReport {
  readonly title: string;
  readonly interrupted: boolean;
  readonly visits: Visit[];
  /** Whether each was reached, by id. */
  readonly endings: Record<string, boolean>;
  readonly findings: {
    readonly code: 'unwinnable' | 'unreached-step' | 'unreached-ending';
    readonly message: string;
  }[];
}

export interface CampaignHost {
  readonly generate: Generate;
  /** Gives one way to play the mission for each outcome that it can find. */
  findPlans(departure: Departure): Promise<Plan[]>;
  isStopped(): boolean;
}

function hardshipOf(legs: Arrival): number {
  const { damage = {}, absent = [], conduct = [] } = legs.at(-1)?.carry ?? {};
  const losses = legs.filter(({ rating }) => !isWin(rating)).length;
  return sum(Object.values(damage)) + absent.length + conduct.length + losses;
}

/** The best off, the worst off, and others evenly between. */
function spread(arrivals: readonly Arrival[]): Arrival[] {
  const sorted = arrivals.toSorted((a, b) => hardshipOf(a) - hardshipOf(b));
  const places = Array.from({ length: MOST_ARRIVALS }, (_, nth) =>
    Math.round((nth * (sorted.length - 1)) / (MOST_ARRIVALS - 1)),
  );
  return sorted.filter((_, place) => places.includes(place));
}

const describeArrival = (after: readonly string[]): string =>
  after.length === 0 ? 'at the start' : `after ${after.map(quote).join(', then ')}`;

export async function exploreCampaign(opened: OpenCampaign, host: CampaignHost): Promise<CampaignReport> {
  const { campaign } = opened;
  const arrivals = new Map<string, Arrival[]>([[placeAfter(campaign, []).id, [[]]]]);
  const visits: Visit[] = [];

  async function visit(step: Step, choice: number, legs: Arrival): Promise<void> {
    const departure = await depart(opened, { seed: '1', legs }, step, choice, host.generate);
    const { offer, mission } = departure;
    const played = (await host.findPlans(departure)).map((plan) =>
      legOf(departure, play(mission, plan).game),
    );
    const outcomes = [...new Map(played.map((leg) => [leg.outcome, leg])).values()].map((leg) => {
      const leadsTo = placeAfter(campaign, [...legs, leg]).id;
      arrivals.set(leadsTo, [...(arrivals.get(leadsTo) ?? []), [...legs, leg]]);
      return { id: leg.outcome, rating: leg.rating, leadsTo };
    });
    const after = legs.map(({ outcome }) => outcome);
    visits.push({ step: step.id, mission: offer.file ?? mission.meta.title, after, outcomes });
  }

  // Branches lead only forward, so every way into a step is known by the time that it is reached.
  for (const step of campaign.steps)
    for (const legs of spread(arrivals.get(step.id) ?? []))
      for (const choice of step.missions.keys()) if (!host.isStopped()) await visit(step, choice, legs);

  const unreached = (
    kind: 'step' | 'ending',
    places: readonly { id: string }[],
  ): CampaignReport['findings'] =>
    places
      .filter(({ id }) => !arrivals.has(id) && id !== campaign.shipLost)
      .map(({ id }) => ({ code: `unreached-${kind}`, message: `No tour reached the ${kind} ${quote(id)}.` }));
  const unwinnable = visits
    .filter(({ outcomes }) => !outcomes.some(({ rating }) => isWin(rating)))
    .map(({ step, mission, after }) => ({
      code: 'unwinnable' as const,
      message: `No run won ${quote(mission)} in the step ${quote(step)}, ${describeArrival(after)}.`,
    }));
  const interrupted = host.isStopped();
  return {
    title: campaign.title,
    interrupted,
    visits,
    endings: Object.fromEntries(campaign.endings.map(({ id }) => [id, arrivals.has(id)])),
    findings: interrupted
      ? []
      : [...unwinnable, ...unreached('step', campaign.steps), ...unreached('ending', campaign.endings)],
  };
}
