/** What a fit does, found by taking the ship out alone in the dark and reading her own picture. No formula is repeated here. */
import { channelOf, type Channel } from '../content/model/channels.js';
import { envelopeOfShip, isBroken, type Limit } from '../content/model/envelope.js';
import type { Mission } from '../content/model/mission.js';
import { landOf } from '../content/model/terrain.js';
import { named } from '../content/model/theatre.js';
import { LIMITS } from '../content/schema/limits.js';
import type { OrderRequest } from '../content/schema/order.js';
import { createGame, type Game } from '../game/game.js';
import { deepFreeze } from '../math/plain-data.js';
import { secondsToTicks } from '../math/units.js';
import type { EmissionsView, OwnShipView, PlantView } from '../picture/types.js';

/** Long enough for her temperatures to settle. */
const IDLING_S = 600;
/** Long enough for her light to follow an order. */
const REACTION_S = 10;

export interface PlantTrial {
  /** How far off a typical imager tracks her: with her radiators shut, with them open, and under full thrust. */
  readonly seenColdNm: number;
  readonly seenIdlingNm: number;
  readonly seenBurningNm: number;
  /** With her radiators shut, the first item to overheat and how soon. Null if none does within the forecast. */
  readonly coldRun: { readonly item: string; readonly seconds: number } | null;
  /** Each cell's temperature at the end of that cold run. */
  readonly coldCellsK: readonly number[];
  readonly overheatsIdling: string | null;
  readonly output: number;
  readonly idlingDemand: number;
  readonly burningDemand: number;
  readonly accelerationKtPerS: number;
}

export interface DisguiseTrial {
  /** A design's id, or a kind of chunk's name. */
  readonly name: string;
  readonly isChunk: boolean;
  /** The limits that she breaks even at rest. */
  readonly broken: readonly Limit[];
  readonly mostThrottle: number;
  /** Until heat stops it. Null if it lasts. A chunk is played with the radiators shut. */
  readonly seconds: number | null;
}

export interface Trial {
  /** At rest. */
  readonly ship: OwnShipView;
  readonly emissions: EmissionsView;
  /** The rated reach of her aircraft's best radar and sonar. Null if she has no aircraft that really flies. */
  readonly aircraft: { readonly radarNm: number; readonly sonarNm: number } | null;
  readonly plant: PlantTrial | null;
  readonly disguises: readonly DisguiseTrial[];
}

const alone = (mission: Mission): Mission =>
  deepFreeze({
    ...mission,
    meta: { ...mission.meta, durationLimit: LIMITS.missionS },
    ownship: { ...mission.ownship, off: [], speed: 0 },
    contacts: [],
    groups: new Map(),
    nodes: [],
    events: [],
    objectives: [],
    outcomes: mission.outcomes.slice(-1),
    areas: [],
    land: landOf([], mission.theatre.rules),
    suns: [],
    deals: [],
  });

const SHUT_RADIATORS: OrderRequest = { intent: 'order:radiators', payload: { open: false } };

function after(game: Game, ...orders: OrderRequest[]): Game {
  const copy = game.fork();
  for (const order of orders) copy.order(order);
  copy.step(secondsToTicks(REACTION_S));
  return copy;
}

function tryPlant(idling: Game, { topSpeed }: OwnShipView, plant: PlantView): PlantTrial {
  const cold = after(idling, SHUT_RADIATORS);
  const burning = after(idling, { intent: 'order:setSpeed', payload: { speed: topSpeed } }).picture().ownship;
  const [seenColdNm, forecast] = [(cold.picture().ownship.plant ?? plant).trackedAtNm, cold.forecast()];
  cold.step(secondsToTicks(forecast ? forecast.time - cold.time() : IDLING_S));
  return {
    seenColdNm,
    seenIdlingNm: plant.trackedAtNm,
    seenBurningNm: (burning.plant ?? plant).trackedAtNm,
    coldRun: forecast && { item: forecast.item, seconds: forecast.time - idling.time() },
    coldCellsK: (cold.picture().ownship.plant ?? plant).cellsK,
    overheatsIdling: plant.gear.find(({ halt }) => halt === 'hot')?.name ?? null,
    output: plant.output,
    idlingDemand: plant.demand,
    burningDemand: (burning.plant ?? plant).demand,
    accelerationKtPerS: burning.speed / REACTION_S,
  };
}

/** Her size cannot be read in the dark, so the trial would not show that it gives her away in any light. */
function limitOfSize({ ownDesign, theatre }: Mission, designId: string): Limit[] {
  return envelopeOfShip(named(theatre.designs, designId), 'any', theatre.rules).bands.flatMap((band) =>
    band.name === 'cross-section' ? { ...band, value: ownDesign.hull.crossSection } : [],
  );
}

function tryDisguise(
  mission: Mission,
  idling: Game,
  order: OrderRequest,
  name: string,
  isChunk: boolean,
): DisguiseTrial[] {
  const disguised = after(idling, order, ...(isChunk ? [SHUT_RADIATORS] : []));
  const { story } = disguised.picture().warfare;
  if (!story) return [];
  const ends = story.told ? (disguised.forecast()?.storyEnds ?? null) : idling.time();
  return [
    {
      name,
      isChunk,
      // A chunk's limits depend on the real ones round her, and there are none here.
      broken:
        isChunk || story.limits.length === 0
          ? []
          : [...story.limits, ...limitOfSize(mission, name)].filter(isBroken),
      mostThrottle: story.mostThrottle,
      seconds: ends === null ? null : ends - idling.time(),
    },
  ];
}

function sensorsOfAircraft({ ownDesign, theatre }: Mission, { aircraft }: OwnShipView): Trial['aircraft'] {
  const [flies] = ownDesign.fit.flatMap(({ gear }) => (gear.kind === 'aircraft' && gear.flies) || []);
  if (!flies) return null;
  const fit = aircraft.some((each) => each.flies && !each.lost)
    ? named(theatre.designs, flies.design).fit
    : [];
  const reachOn = (channel: Channel): number =>
    Math.max(
      0,
      ...fit.map(({ gear }) => (gear.kind === 'sensor' && channelOf(gear) === channel ? gear.reachNm : 0)),
    );
  return { radarNm: reachOn('radar'), sonarNm: reachOn('sonar') };
}

/** `mission` has the fit that is to be tried: see `withCarry`. */
export function trialOf(mission: Mission): Trial {
  const idling = createGame(alone(mission));
  idling.step(secondsToTicks(mission.ownDesign.thermal ? IDLING_S : 1));
  const { ownship: ship, emissions, warfare } = idling.picture();
  return {
    ship,
    emissions,
    aircraft: sensorsOfAircraft(mission, ship),
    plant: ship.plant && tryPlant(idling, ship, ship.plant),
    disguises: warfare.stories.flatMap(({ order, name }) => {
      const { design, allegiance } = (order.payload ?? {}) as { design?: string; allegiance?: string };
      // Each ship is offered once for each side, and the side makes no difference here.
      return allegiance === 'hostile'
        ? []
        : tryDisguise(mission, idling, order, design ?? name, design === undefined);
    }),
  };
}
