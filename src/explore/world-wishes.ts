/** The wishes that could make a fact about the world true or false: a death, a range or a track. */
import { afterPrefix, CONDUCT_FLAGS, CONTACT_FLAG, FLAG } from '../content/schema/flags.js';
import type { Literal } from '../content/model/literals.js';
import type { Mission } from '../content/model/mission.js';
import { OWNSHIP } from '../content/schema/common.js';
import type { Condition } from '../content/schema/condition.js';
import { headingOf } from '../math/angles.js';
import { pickFrom, type Dice } from '../math/dice.js';
import type { Point } from '../math/geometry.js';
import { act, ANYONE, give, spare, TAKE_HITS, type Wish } from './wish.js';
const FAR_NM = 1000;
const HARMING = { firedOn: 'fire', hit: 'wound', killed: 'kill' };

function forDeath(id: string, holds: boolean, roll: Dice): Wish[] {
  if (!holds) return [spare({ id }, 'engage')];
  return id === OWNSHIP
    ? TAKE_HITS
    : roll() < 0.7
      ? [act('kill', { id })]
      : [spare(ANYONE, 'engage', 'deploy')];
}

const forDeclaration = (id: string, holds: boolean): Wish[] => [
  holds ? act('declare', { id }) : spare({ id }, 'declare'),
];

export function forEngineFlag(key: string, holds: boolean, roll: Dice): Wish[] {
  const dead = afterPrefix(key, CONTACT_FLAG.contactDestroyed);
  if (dead) return forDeath(dead, holds, roll);
  const declared = afterPrefix(key, CONTACT_FLAG.declaredHostile);
  if (declared) return forDeclaration(declared, holds);
  const attacker = afterPrefix(key, CONTACT_FLAG.hostileAct);
  if (attacker) return holds ? [spare({ id: attacker }, 'engage')] : [act('kill', { id: attacker })];
  const conduct = CONDUCT_FLAGS.find((flag) => flag.key === key);
  if (conduct) return holds ? [act(HARMING[conduct.harm], { side: conduct.side })] : [];
  if (key === FLAG.weaponReleased || key === FLAG.lowConfidenceEngagement)
    return holds ? [act('fire', ANYONE)] : key === FLAG.weaponReleased ? [spare(ANYONE, 'engage')] : [];
  if (key === FLAG.vented) return holds ? [give('vent')] : [spare(ANYONE, 'vent')];
  if (key === FLAG.illuminatedNeutral || key === FLAG.wentActive)
    return holds
      ? [act('paint', key === FLAG.wentActive ? ANYONE : { side: 'neutral' }), give('ping')]
      : [spare(ANYONE, 'illuminate', 'ping')];
  return holds ? TAKE_HITS : [];
}

const looksIn = ({ theatre }: Mission): string[] => [
  'close',
  ...theatre.ladder.flatMap(({ id, probe }) => (probe === 'look' ? id : [])),
];

function farOff({ ownship: { pos } }: Mission, roll: Dice): Point {
  const { x, y } = headingOf(360 * roll());
  return { x: pos.x + FAR_NM * x, y: pos.y + FAR_NM * y };
}

/** Null if the clause does not ask for the ship to be near anything. */
function forNearness(clause: Condition, { areas }: Mission, roll: Dice): Wish[] | null {
  const near =
    clause.contactWithin ??
    clause.ownshipWithin ??
    (clause.contactsWithin?.of === OWNSHIP ? clause.contactsWithin : undefined);
  const sought = clause.contactDetected ?? clause.contactTracked ?? clause.paintedBy ?? clause.seenBy?.id;
  const area =
    clause.contactInArea?.id === OWNSHIP
      ? areas.find(({ id }) => id === clause.contactInArea?.area)?.shape.points
      : undefined;
  const place = clause.ownshipWithin?.pos ??
    (area && pickFrom(area, roll)) ?? { id: near?.id ?? sought ?? '' };
  if (!(near ?? sought ?? area)) return null;
  // A contact often comes of its own accord, and chasing it may spoil the rest.
  return [
    ...('id' in place && roll() < 0.6 ? [] : [{ to: 'go', place, nm: near?.nm ?? 1 } as const]),
    ...(near?.id ? [spare({ id: near.id }, 'engage')].filter(() => roll() < 0.5) : []),
    ...(clause.seenBy ? [give('radiators', { open: true })] : []),
  ];
}

/** Where there is a horizon, whether the ship radiates decides who finds whom. */
const hasHorizon = ({ theatre }: Mission): boolean => theatre.rules.sensing.horizon.radio !== undefined;

const radiate = (on: boolean): Wish[] => [
  give('switch', { item: 'radar', on }),
  give('switch', { item: 'sonar', on }),
  spare(ANYONE, 'switch', ...(on ? [] : ['illuminate', 'hail'])),
];

/** Any goal may turn on being heard or not, in ways that no condition spells out. */
export function withEmissions(wishes: Wish[], mission: Mission, roll: Dice): Wish[] {
  if (!hasHorizon(mission) || wishes.some((wish) => wish.to === 'order' && wish.intent === 'order:switch'))
    return wishes;
  return roll() < 0.3 ? [...wishes, ...radiate(roll() < 0.5)] : wishes;
}

export function forFact({ clause, holds }: Literal, mission: Mission, roll: Dice): Wish[] {
  const { contactDestroyed, contactDeclared, contactSelected, rungDone, gearOn, timeAfter } = clause;
  if (contactDestroyed !== undefined) return forDeath(contactDestroyed, holds, roll);
  if (contactDeclared !== undefined) return forDeclaration(contactDeclared, holds);
  if (rungDone) return [holds ? act(rungDone.rung, rungDone) : spare(rungDone, rungDone.rung)];
  if (gearOn !== undefined)
    return [
      give('switch', { item: gearOn, on: holds }),
      ...(hasHorizon(mission) ? [spare(ANYONE, 'switch')] : []),
    ];
  const looked = clause.contactSeenThrough ?? clause.contactIdentified;
  const known = looked ?? (clause.contactClassified ?? clause.contactBelieved)?.id;
  if (known !== undefined && !holds)
    return [spare({ id: known }, ...(looked === undefined ? [] : looksIn(mission)))];
  if (known !== undefined)
    return [act(looked === undefined && roll() < 0.7 ? 'know' : 'look', { id: known })];
  if (hasHorizon(mission) && (clause.seenBy ?? clause.paintedBy) && roll() < 0.7)
    return [...radiate(holds), ...((holds && forNearness(clause, mission, roll)) || [])];
  if (!holds)
    return (clause.contactWithin ?? clause.ownshipWithin) && roll() < 0.5
      ? [{ to: 'go', place: farOff(mission, roll), nm: 1 }]
      : [];
  const approach = forNearness(clause, mission, roll);
  if (approach) return approach;
  if (clause.contactLocked !== undefined) return [give('lock', { id: clause.contactLocked })];
  if (contactSelected !== undefined) return [act('select', { id: contactSelected })];
  if (clause.temperatureAbove !== undefined)
    return [give('radiators', { open: false }), spare(ANYONE, 'radiators', 'vent', 'deploy')];
  if (clause.speedBelow !== undefined) return [give('setSpeed', { speed: 0 })];
  if (clause.magazineBelow) return [act('kill', ANYONE), act('kill', ANYONE)];
  return clause.integrityBelow !== undefined
    ? TAKE_HITS
    : timeAfter !== undefined && roll() < 0.3
      ? [{ to: 'linger' }]
      : [];
}
