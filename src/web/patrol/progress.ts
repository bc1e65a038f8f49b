/** Moves a saved tour on. Every change is made to the revision that was read, so two tabs never undo each other. */
import { readCampaign } from '../../campaign/read-campaign.js';
import { choiceOf, isEnding, placeAfter, scoreOf } from '../../campaign/tour.js';
import type { CampaignPack } from '../../content/read/catalogue.js';
import type { Campaign } from '../../content/schema/campaign.js';
import { newId } from '../storage/ids.js';
import type { Occasion } from '../storage/origin.js';
import { describeStorageFault, listGames, type SavedGame } from '../storage/saved-games.js';
import { listTours, putTour, readTour } from '../storage/saved-tours.js';
import { checkTour, TOUR_FORMAT, TOUR_VERSION, type SavedTour } from '../storage/tour-format.js';
import { gameFor } from './occasions.js';

export interface OpenTour {
  readonly tour: SavedTour;
  readonly campaign: Campaign;
  readonly games: readonly SavedGame[];
}

export function campaignIn(pack: CampaignPack): Campaign {
  const { campaign, diagnostics } = readCampaign(pack.campaign);
  if (!campaign) throw new Error(diagnostics.map(({ message }) => message).join('\n'));
  return campaign;
}

const inStorage = <Value>(call: Promise<Value>): Promise<Value> =>
  call.catch((cause: unknown) => {
    throw new Error(`${describeStorageFault(cause)} A tour has to be saved between its missions.`, { cause });
  });

function stamped(campaign: Campaign, tour: Omit<SavedTour, 'revision' | 'savedMs' | 'summary'>): SavedTour {
  const place = placeAfter(campaign, tour.legs);
  const ending = isEnding(place) ? place.title : null;
  const summary = { title: campaign.title, score: scoreOf(campaign, tour.legs), ending };
  return { ...tour, revision: newId(), savedMs: Date.now(), summary };
}

export async function beginTour(stem: string, pack: CampaignPack, seed: string): Promise<SavedTour> {
  const blank = { format: TOUR_FORMAT, version: TOUR_VERSION, ready: null } as const;
  const tour = stamped(campaignIn(pack), { ...blank, id: newId(), stem, pack, seed, legs: [] });
  await inStorage(putTour(tour, null));
  return tour;
}

export const occasionOf = ({ key }: { key: string }): Occasion => ({ kind: 'leg', key });

const change = ({ tour, campaign }: OpenTour, changes: Partial<SavedTour>): Promise<boolean> =>
  inStorage(putTour(stamped(campaign, { ...tour, ...changes }), tour.revision));

/** The tour as it now stands. A leg whose game has ended is first entered in its record. */
export async function openTour(id: string): Promise<OpenTour> {
  const [stored, games] = await inStorage(Promise.all([readTour(id), listGames()]));
  if (stored === undefined) throw new Error('This browser has no such tour. It may have been deleted.');
  const tour = checkTour(stored);
  const opened = { tour, campaign: campaignIn(tour.pack), games };
  for (const leg of tour.legs) choiceOf(opened.campaign, leg);
  const result = tour.ready && gameFor(games, occasionOf(tour.ready))?.result;
  if (!tour.ready || !result) return opened;
  const { key, step, choice, spent, situation } = tour.ready;
  await change(opened, {
    legs: [...tour.legs, { key, step, choice, spent, situation, ...result }],
    ready: null,
  });
  return openTour(id);
}

/** Sets the next leg, or with null takes it back. False if another tab has changed the tour, or has begun that leg. */
export async function setReady(opened: OpenTour, ready: SavedTour['ready']): Promise<boolean> {
  const { ready: earlier } = opened.tour;
  if (earlier && gameFor(await inStorage(listGames()), occasionOf(earlier))) return false;
  return change(opened, { ready });
}

const SAVE_WAIT = { looks: 40, everyMs: 250 };

/**
 * The tour of a leg whose game has ended, or null if it has been deleted. The debrief can open before the game's last
 * save is written, and leaving the page would stop that save, so this waits a while for the leg to be entered.
 */
export async function tourAfterLeg(key: string): Promise<OpenTour | null> {
  const tours = await inStorage(listTours());
  const tour = tours.find(({ ready, legs }) => [ready, ...legs].some((leg) => leg?.key === key));
  if (!tour) return null;
  for (let looks = 1; ; looks++) {
    const opened = await openTour(tour.id);
    if (opened.tour.ready?.key !== key || looks === SAVE_WAIT.looks) return opened;
    await new Promise((resolve) => setTimeout(resolve, SAVE_WAIT.everyMs));
  }
}
