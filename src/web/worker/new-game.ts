/** Finds the mission for a new game, and starts it. */
import { withCarry } from '../../content/model/carry.js';
import type { Mission } from '../../content/model/mission.js';
import type { MissionPack } from '../../content/read/catalogue.js';
import { loadSource, sourceOf, type MissionSource } from '../../content/read/source.js';
import type { Carry } from '../../content/schema/carry.js';
import type { Difficulty } from '../../content/schema/difficulty.js';
import type { Recording } from '../../recording/format.js';
import { recordGame, type RecordedGame } from '../../recording/recorder.js';
import type { NewGame, OfferedRefit } from '../protocol.js';
import { fetchCatalogue, fetchPack } from '../site.js';
import { newSeed } from '../storage/ids.js';
import { listingsOf, type Origin } from '../storage/origin.js';

export interface Started {
  /** Starts the same game afresh on every call, since its difficulty is chosen only after the briefing is drawn. */
  readonly begin: (difficulty?: Difficulty) => RecordedGame;
  /** The same game, from another carry. */
  readonly refitted: (carry: Carry) => Started;
  readonly refit: (OfferedRefit & { readonly isDone: boolean }) | undefined;
  readonly origin: Origin;
  readonly briefingHtml?: string | undefined;
}

type Dealing = Partial<Pick<NewGame, 'seed' | 'deal' | 'isFirstGame'>>;

export function dealGame(
  mission: Mission,
  about: Pick<Started, 'origin' | 'briefingHtml'>,
  { seed = null, deal = null, isFirstGame = false }: Dealing,
): Started {
  const dealt = {
    seed: seed ?? mission.solution?.seed ?? newSeed(),
    deal: deal ?? (isFirstGame && seed === null ? mission.deals[0]?.id : undefined),
  };
  // A game that starts from a carry has had its refit, or was meant to have none.
  const offer = mission.carry ? undefined : mission.refit;
  const start = (ship: Mission): Started => ({
    ...about,
    begin: (difficulty) => recordGame(ship, { ...dealt, difficulty }),
    refitted: (carry) => start(withCarry(mission, carry)),
    refit: offer && { source: sourceOf(mission), offer, isDone: ship !== mission },
  });
  return start(mission);
}

/** A pack was checked when the site was built, so only other texts need the lints. */
export async function startFrom(
  source: MissionSource | MissionPack,
  origin: Origin,
  dealing: Dealing,
): Promise<Started> {
  const briefingHtml = 'briefingHtml' in source ? source.briefingHtml : undefined;
  const lints = briefingHtml === undefined ? (await import('../../content/lints/index.js')).LINTS : null;
  const { mission, diagnostics } = loadSource(source, lints);
  if (!mission) throw new Error(diagnostics.map(({ message }) => message).join('\n'));
  return dealGame(mission, { origin, briefingHtml }, dealing);
}

export async function startListed(folder: string, wanted: NewGame): Promise<Started> {
  const { stem, ...pack } = await fetchPack(folder, wanted.mission);
  return startFrom({ ...pack, carry: wanted.carry }, { provenance: 'played', stem }, wanted);
}

async function presentPack(folder: string, missionId: string, origin: Origin): ReturnType<typeof fetchPack> {
  const [only, ...others] = listingsOf(await fetchCatalogue(folder), missionId, origin);
  if (!only || others.length > 0) throw new Error('The site does not list this game’s mission.');
  return fetchPack(folder, only.stem);
}

/**
 * The same game has the recording's own mission, seed and deal. Any other is dealt anew, from the site's present
 * version of the mission if that is where it came from, and otherwise from the recording's.
 */
export async function startAgain(
  folder: string,
  recording: Recording,
  { provenance, stem }: Origin,
  isSameGame: boolean,
): Promise<Started> {
  const isFromSite = stem !== undefined || provenance === 'played';
  const origin: Origin = { provenance: isFromSite ? 'played' : 'opened', stem };
  if (isSameGame) return startFrom(recording, origin, recording);
  const pack = isFromSite
    ? await presentPack(folder, recording.log.mission.id, origin).catch(() => undefined)
    : undefined;
  if (pack) return startFrom(pack, { ...origin, stem: pack.stem }, {});
  // A refit is offered again, but any other carry is part of the mission as it was played.
  const afresh = await startFrom({ ...recording, carry: undefined }, origin, {});
  return afresh.refit || recording.carry === undefined ? afresh : startFrom(recording, origin, {});
}
