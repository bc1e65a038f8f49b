/** Every order that the gate would allow now. */
import { allegiance } from '../../../content/schema/common.js';
import { LIMITS } from '../../../content/schema/limits.js';
import { rungIntent, type OrderRequest, type Payloads } from '../../../content/schema/order.js';
import { courseOf } from '../../../math/angles.js';
import { wrapDegrees } from '../../../math/geometry.js';
import type { OwnGear } from '../../belief/own-ship.js';
import { writeDegrees, type Parsed } from './definition.js';
import { admit } from './gate.js';
import { readOwn } from './parse.js';
import { isRefusal } from './refusal.js';
import type { Situation } from './situation.js';

/** What one key of a payload may hold: a number within bounds, any point on the chart, any text, or one of a list. */
export type Range =
  | { readonly min: number; readonly max: number }
  | { readonly oneOf: readonly string[] }
  | 'point'
  | 'points'
  | 'text';

export interface LegalOrder extends OrderRequest {
  readonly payload: object;
  /** Keys that can take other values, or can be added. The payload as it stands is allowed, but each other value must pass the gate. */
  readonly ranges?: Readonly<Record<string, Range>>;
}

/** Orders to try, whether or not they will be allowed. */
type Lister<Intent extends keyof Payloads> = (
  situation: Situation,
) => readonly (readonly [payload: Payloads[Intent], ranges?: LegalOrder['ranges']])[];

const DEGREES = { min: 0, max: 360 };
const DISTANCE = { min: LIMITS.smallest, max: LIMITS.magnitude };
const BOTH = [true, false];

const numbersOf = ({ book }: Situation): number[] => [...book.tracks.keys()];
const consortsOf = ({ book }: Situation): number[] =>
  [...book.tracks.values()].flatMap(({ takesStation, number }) => (takesStation ? number : []));
const gearOfKind = ({ ship }: Situation, kind: OwnGear['kind']): OwnGear[] =>
  ship.gear.filter((item) => item.kind === kind);
const headingDeg = ({ ship }: Situation): number => writeDegrees(ship.orderedHeading);

const once = (): [[Record<string, never>]] => [[{}]];
const eachTrack = (situation: Situation): [{ track: number }][] =>
  numbersOf(situation).map((track) => [{ track }]);
const eachWeaponOnEachTrack = (situation: Situation): { track: number; weapon: string }[] =>
  numbersOf(situation).flatMap((track) =>
    situation.ship.partNames.weapon.map((weapon) => ({ track, weapon })),
  );

function listTasks(situation: Situation): Payloads['order:task'][] {
  const changes = [
    ...(['hold', 'defend', 'free'] as const).map((posture) => ({ posture })),
    ...[...BOTH, null].map((radiates) => ({ radiates })),
    ...numbersOf(situation).flatMap((other) => [{ attack: other }, { look: other }]),
    { attack: null },
  ];
  return consortsOf(situation).flatMap((track) => changes.map((change) => ({ track, ...change })));
}

const listMasks: Lister<'order:masquerade'> = (situation) => {
  const { vocabulary } = situation.theatre;
  const ranges = {
    name: 'text',
    item: { oneOf: situation.ship.partNames.ownItem },
    as: { oneOf: vocabulary.gear },
  } as const;
  return (gearOfKind(situation, 'disguise').length > 0 ? vocabulary.design : []).flatMap((design) =>
    allegiance.options.map((side) => [{ design, allegiance: side }, ranges] as const),
  );
};

/** An order that names nothing, or leaves the choice of weapon to the crew, does what one of these does. */
const LISTERS: { readonly [Intent in Exclude<keyof Payloads, 'dialogue:choose'>]: Lister<Intent> } = {
  'order:select': eachTrack,
  'order:deselect': once,
  'order:declare': eachTrack,
  'order:ignore': eachTrack,
  'order:close': eachTrack,
  'order:shadow': (situation) =>
    numbersOf(situation).map((track) => [{ track }, { nm: DISTANCE, offBow: DEGREES }]),
  'order:engage': (situation) =>
    eachWeaponOnEachTrack(situation).flatMap((shot) =>
      BOTH.map((untilDestroyed) => [{ ...shot, untilDestroyed }] as const),
    ),
  'order:fireOnBearing': (situation) => [
    ...eachWeaponOnEachTrack(situation).map((shot) => [shot] as const),
    ...situation.ship.mounts.map(
      ({ id, rotationDeg }) =>
        [
          {
            weapon: id,
            bearing: wrapDegrees(courseOf(situation.ship.headingX, situation.ship.headingY) + rotationDeg),
          },
          { bearing: DEGREES },
        ] as const,
    ),
  ],
  'order:aim': ({ book }) =>
    [...book.tracks.values()].flatMap(({ number: track, reveals }) =>
      [null, ...reveals.map(({ serial }) => serial)].map((item) => [{ track, item }] as const),
    ),
  'order:keepInArc': (situation) => eachWeaponOnEachTrack(situation).map((shot) => [shot]),
  'order:ceaseFire': (situation) => [[{}], ...eachTrack(situation)],
  'order:abort': ({ command }) => command.shots.map(({ id }) => [{ id }]),
  'order:lock': eachTrack,
  'order:unlock': once,
  'order:setCourse': (situation) => [
    [{ course: headingDeg(situation) }, { course: DEGREES, waypoint: 'point', waypoints: 'points' }],
  ],
  'order:setSpeed': ({ ship }) => [
    [{ speed: ship.orderedSpeedKt }, { speed: { min: 0, max: ship.topSpeedKt } }],
  ],
  'order:setAltitude': ({ ship: { orderedAltitudeFt: alt } }) => [
    [{ alt }, { alt: alt > 0 ? { min: 1, max: LIMITS.magnitude } : { min: -LIMITS.magnitude, max: -1 } }],
  ],
  'order:setThrottle': ({ ship }) => [
    [{ throttle: ship.orderedThrottle }, { throttle: { min: 0.01, max: 1 } }],
  ],
  'order:damageControl': ({ ship }) => ship.partNames.zone.map((zone) => [{ zone }]),
  'order:switch': ({ ship }) =>
    ship.partNames.ownItem.flatMap((item) => BOTH.map((on) => [{ item, on }] as const)),
  'order:radiators': () => BOTH.map((open) => [{ open }]),
  'order:vent': once,
  'order:ping': (situation) => [
    [{ bearing: headingDeg(situation) }, { bearing: DEGREES }],
    ...eachTrack(situation),
  ],
  'order:jam': (situation) => [
    [{ on: false }],
    [{ on: true, bearing: headingDeg(situation) }, { bearing: DEGREES }],
    ...numbersOf(situation).map((track) => [{ on: true, track }] as const),
  ],
  'order:deploy': (situation) => gearOfKind(situation, 'deployer').map(({ id }) => [{ item: id }]),
  'order:masquerade': listMasks,
  'order:blend': ({ theatre }) => theatre.vocabulary.background.map((background) => [{ background }]),
  'order:unmask': once,
  'order:station': (situation) =>
    consortsOf(situation).map((track) => [{ track }, { pos: 'point', bearing: DEGREES, nm: DISTANCE }]),
  'order:task': (situation) => listTasks(situation).map((task) => [task]),
  'order:fly': ({ ship: { x, y } }) => [
    [{ pos: { x, y } }, { pos: 'point' }],
    [{ home: true }],
    ...BOTH.map((radar) => [{ radar }] as const),
  ],
  'order:withdraw': ({ command }) => command.pending.map(({ id }) => [{ id }]),
};

const isAllowed = (read: Parsed, situation: Situation): boolean =>
  !isRefusal(read) && !isRefusal(admit(read, situation));

function legalOfIntent<Intent extends keyof typeof LISTERS>(
  intent: Intent,
  situation: Situation,
): LegalOrder[] {
  return LISTERS[intent](situation).flatMap(([payload, ranges]) =>
    isAllowed(readOwn(intent, payload, situation), situation)
      ? { intent, payload, ...(ranges && { ranges: structuredClone(ranges) }) }
      : [],
  );
}

/** Answers to a choice are left to the narrative, which knows what is being asked. */
export function legalOrdersIn(situation: Situation): LegalOrder[] {
  const rungs = situation.theatre.ladder.flatMap(({ id: rung, automatic }) =>
    numbersOf(situation).flatMap((track) =>
      !automatic && isAllowed({ kind: 'rung', rung, track }, situation)
        ? { intent: rungIntent(rung), payload: { track } }
        : [],
    ),
  );
  const intents = Object.keys(LISTERS) as (keyof typeof LISTERS)[];
  return [...rungs, ...intents.flatMap((intent) => legalOfIntent(intent, situation))];
}
