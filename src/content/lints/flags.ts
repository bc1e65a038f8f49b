/** Flags need no declaring, so a misspelt name or value would otherwise go unnoticed. */
import { isCompound } from '../../math/plain-data.js';
import { warning, type Path } from '../diagnostic.js';
import { isCount } from '../model/literals.js';
import { contactNamesOf, holdersOfRoles } from '../model/roles.js';
import type { Theatre } from '../model/theatre.js';
import { allClauses, allEffects, allSpeech, entriesAt } from '../model/walk.js';
import {
  afterPrefix,
  CONTACT_FLAG,
  FLAG,
  LASTING_FLAG,
  RELEASE_FLAG,
  SYSTEM_LOST_FLAG,
} from '../schema/flags.js';
import type { MissionFile } from '../schema/mission.js';
import { placeholdersIn } from '../schema/placeholders.js';
import { MOST_SUGGESTIONS, nearest, quote, suggest } from '../suggest.js';
import type { Lint } from './lint.js';

const MOST_VALUES_LISTED = 6;

const OBJECTIVE_STATUSES = ['pending', 'active', 'complete', 'failed'];

/** Stands among a flag's values for whatever `addToFlag` can make of it. */
const ANY_NUMBER = Symbol('a number');

type Logic = Pick<MissionFile, 'nodes' | 'events' | 'deals' | 'objectives' | 'outcomes'>;

interface FlagUse {
  readonly key: string;
  readonly value: unknown;
  readonly path: Path;
}

export const writesOf = ({ nodes, events, deals }: Logic): FlagUse[] => [
  ...allEffects({ nodes, events }).flatMap(({ value: { name, args }, path }) =>
    name === 'setFlag' || name === 'addToFlag'
      ? { key: args.key, value: 'value' in args ? args.value : ANY_NUMBER, path: [...path, name, 'key'] }
      : [],
  ),
  ...entriesAt(['deals'], deals).flatMap(({ value: { flags }, path }) =>
    [...flags].map(([key, value]) => ({ key, value, path: [...path, 'flags', key] })),
  ),
];

const comparisonsOf = ({ nodes, events, objectives, outcomes }: Logic): FlagUse[] => [
  ...allClauses({ nodes, events, outcomes }).flatMap(({ value, path }) =>
    value.flag === undefined
      ? []
      : { key: value.flag, value: isCount(value) ? ANY_NUMBER : value.is, path: [...path, 'flag'] },
  ),
  ...entriesAt(['objectives'], objectives).flatMap(({ value, path }) =>
    value.type === 'flag' ? { ...value.params, path: [...path, 'params', 'key'] } : [],
  ),
];

/** Every flag that can be set, with the values it can take. */
function flagsOf(mission: MissionFile, theatre: Theatre): Map<string, Set<unknown>> {
  const flags = new Map<string, Set<unknown>>();
  const add = (key: string, value: unknown): unknown =>
    flags.set(key, (flags.get(key) ?? new Set()).add(value));
  for (const { key, value } of writesOf(mission)) add(key, value);
  for (const { id } of mission.objectives) for (const status of OBJECTIVE_STATUSES) add(id, status);
  for (const key of Object.values(FLAG)) add(key, true);
  for (const system of theatre.vocabulary.system) add(SYSTEM_LOST_FLAG + system, true);
  for (const id of contactNamesOf(mission))
    for (const prefix of Object.values(CONTACT_FLAG)) add(prefix + id, true);
  return flags;
}

const debriefsOf = ({ outcomes }: Logic): { value: string; path: Path }[] =>
  entriesAt(['outcomes'], outcomes).map(({ value, path }) => ({
    value: value.debrief,
    path: [...path, 'debrief'],
  }));

export const readsOf = (mission: Logic): Omit<FlagUse, 'value'>[] => [
  ...comparisonsOf(mission),
  ...[...allSpeech(mission.nodes), ...debriefsOf(mission)].flatMap(({ value, path }) =>
    placeholdersIn(value).flatMap(({ kind, argument }) => (kind === 'flag' ? { key: argument, path } : [])),
  ),
];

export const unreadFlags: Lint = (mission) => {
  const known = new Set([...readsOf(mission).map(({ key }) => key), ...holdersOfRoles(mission.deals).keys()]);
  return writesOf(mission).flatMap(({ key, path }) => {
    if (known.has(key) || key.startsWith(RELEASE_FLAG) || key.startsWith(LASTING_FLAG)) return [];
    known.add(key);
    return warning(
      'unreadFlag',
      path,
      `Nothing reads the flag ${quote(key)}, so setting it changes nothing. Test it in a condition, or remove this.`,
    );
  });
};

export const unsetFlags: Lint = (mission, { theatre }) => {
  const flags = flagsOf(mission, theatre);
  const known = [...flags.keys()];
  return readsOf(mission)
    .filter(({ key }) => !flags.has(key) && !key.startsWith(LASTING_FLAG))
    .map(({ key, path }, index) => {
      const guess = index < MOST_SUGGESTIONS ? nearest(key, known) : undefined;
      const advice =
        guess === undefined
          ? 'Set it with setFlag or addToFlag. A node that only queueNode should fire needs no trigger.'
          : `Did you mean ${quote(guess)}?`;
      return warning('unsetFlag', path, `Nothing sets the flag ${quote(key)}. ${advice}`);
    });
};

const isNumber = (value: unknown): boolean => value === ANY_NUMBER || typeof value === 'number';

function spell(value: unknown): string {
  if (value === ANY_NUMBER) return 'a number';
  if (isCompound(value)) return 'a list or an object';
  return typeof value === 'string' ? quote(value) : String(value);
}

/** Values are compared strictly, so "true" is not true and "Complete" is not "complete". */
export const impossibleFlagValues: Lint = (mission, { theatre }) => {
  const flags = flagsOf(mission, theatre);
  return comparisonsOf(mission).flatMap(({ key, value, path }) => {
    const values = flags.get(key);
    if (!values || values.has(value) || value === false || key.startsWith(LASTING_FLAG)) return [];
    if (isNumber(value) && (values.has(ANY_NUMBER) || (value === ANY_NUMBER && [...values].some(isNumber))))
      return [];
    if (key === FLAG.missionTime) {
      const message = `${quote(key)} holds a number of seconds. Use timeAfter or timeBefore.`;
      return isNumber(value) ? [] : warning('flagValue', path, message);
    }
    const listed = values.size > MOST_VALUES_LISTED ? [] : [...values];
    const advice = isCompound(value)
      ? 'Compare it with text, a number, true or false.'
      : `Compare it with ${listed.map(spell).join(' or ') || 'a value that it is given'}, exactly.`;
    return warning('flagValue', path, `The flag ${quote(key)} never equals ${spell(value)}. ${advice}`);
  });
};

export const releaseOfUnknownContact: Lint = (mission) => {
  const ids = new Set([...contactNamesOf(mission), ...mission.groups.keys()]);
  return writesOf(mission)
    .map(({ key, path }) => ({ id: afterPrefix(key, RELEASE_FLAG), path }))
    .flatMap(({ id, path }) => (id === undefined || ids.has(id) ? [] : { id, path }))
    .map(({ id, path }, index) => {
      const advice = index < MOST_SUGGESTIONS ? suggest(id, [...ids]) : 'Check the spelling.';
      return warning(
        'unknownContact',
        path,
        `This authorises fire on ${quote(id)}, which is not a contact or a group. ${advice}`,
      );
    });
};
