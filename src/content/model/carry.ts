/** Starts a mission from what an earlier game handed on. */
import type * as z from 'zod';
import { deepFreeze } from '../../math/plain-data.js';
import { CARRY_FORMAT, CARRY_VERSION, carryFile, type Carry } from '../schema/carry.js';
import { LASTING_FLAG } from '../schema/flags.js';
import type { FittingData } from '../schema/hull.js';
import { describeIssueAndValue } from '../schema/issues.js';
import { quote, suggest } from '../suggest.js';
import { createDesign } from './design.js';
import { withConsort } from './hired-consort.js';
import type { Mission } from './mission.js';
import { placeGear } from './place-gear.js';
import { designOfOwnship } from './ship-designs.js';
import { HULL_ZONE, type Theatre } from './theatre.js';
import { withOwnDesign } from './vocabulary.js';

type Place = readonly PropertyKey[];

const fault = (why: string, path: Place = []): RangeError =>
  new RangeError(`This carry cannot be used. ${why}`, { cause: path });

/** Where in the carry the fault is that `checkCarry` threw. */
export const pathOfFault = ({ cause }: RangeError): Place => (cause as Place | undefined) ?? [];

/** Throws a RangeError that names the cause. */
export function checkCarry(value: unknown): Carry {
  const { format, version } = (value ?? {}) as { format?: unknown; version?: unknown };
  if (format !== CARRY_FORMAT) throw fault('It is not the "carry" of a finished game’s result.');
  if (typeof version === 'number' && version > CARRY_VERSION)
    throw fault(`It is of version ${version}, and this release reads up to version ${CARRY_VERSION}.`);
  const { data, error } = carryFile.safeParse(value, { reportInput: true });
  if (!data) throw faultInShape(error);
  const stray = Object.keys(data.flags ?? {}).find((key) => !key.startsWith(LASTING_FLAG));
  if (stray !== undefined)
    throw fault(`The flag ${quote(stray)} does not start with "${LASTING_FLAG}".`, ['flags', stray]);
  return data;
}

function faultInShape({ issues: [issue] }: z.ZodError): RangeError {
  if (issue?.code === 'unrecognized_keys') {
    const path = [...issue.path, ...issue.keys.slice(0, 1)];
    return fault(`It has an unknown key, ${quote(path.join('.'))}.`, path);
  }
  const path = issue?.path ?? [];
  return fault(`Its ${quote(path.join('.'))} ${issue ? describeIssueAndValue(issue) : 'is faulty'}.`, path);
}

function withFit(theatre: Theatre, fit: readonly FittingData[]): Theatre {
  const unknown = fit.find(({ gear }) => !theatre.gear.has(gear));
  if (unknown)
    throw fault(
      `The theatre has no gear ${quote(unknown.gear)}. ${suggest(unknown.gear, theatre.vocabulary.gear)}`,
    );
  const { hull, domain } = theatre.ownship.design;
  const placed = placeGear(fit, hull, theatre, (_, message) => {
    throw fault(message);
  });
  return withOwnDesign(theatre, createDesign(hull, domain, placed, theatre.rules));
}

function checkShip(
  { damage = {}, magazines = {}, launched = {} }: Carry,
  { ownship, vocabulary }: Theatre,
): void {
  const { fit } = ownship.design;
  const items = fit.map(({ id }) => id);
  const checkNames = (what: string, given: object, known: readonly string[]): void => {
    const name = Object.keys(given).find((each) => !known.includes(each));
    if (name !== undefined) throw fault(`The ship has no ${what} ${quote(name)}. ${suggest(name, known)}`);
  };
  checkNames('zone', damage, [HULL_ZONE, ...items]);
  checkNames('magazine', magazines, vocabulary.magazine);
  checkNames('launcher', launched, items);
  const vital = [HULL_ZONE, ...fit.filter(({ gear }) => gear.vital).map(({ id }) => id)];
  if (vital.some((zone) => damage[zone] === 1)) throw fault('Its ship was lost.');
}

/** The mission, as it starts from that carry. Throws a RangeError if the carry does not suit it. */
export function withCarry(mission: Mission, given: unknown): Mission {
  const carry = checkCarry(given);
  const { hull } = mission.ownDesign;
  if (carry.hull !== undefined && carry.hull !== hull.id)
    throw fault(`It is for the hull ${quote(carry.hull)}, and this mission’s ship is a ${quote(hull.id)}.`);
  const theatre = carry.fit ? withFit(mission.theatre, carry.fit) : mission.theatre;
  checkShip(carry, theatre);
  const { consorts } = theatre.yard;
  if (carry.consort !== undefined && !consorts.has(carry.consort))
    throw fault(
      `The theatre has no consort ${quote(carry.consort)}. ${suggest(carry.consort, [...consorts.keys()])}`,
    );
  return deepFreeze({
    ...mission,
    ...withConsort(mission, carry.consort),
    theatre,
    ownDesign: designOfOwnship(mission.ownship, theatre),
    carry: structuredClone(carry),
  });
}
