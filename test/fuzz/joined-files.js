// Writes one file again as several that name each other.
import { isDeepStrictEqual } from 'node:util';
import { isCompound } from './mutate.js';

/** The same mission, with its crew and its contacts in a chain of shared files, and each contact made from a template. */
export function takenApart({ speakers, areas, contacts, nodes, ...rest }) {
  const templates = Object.fromEntries(contacts.map(({ id, ...fields }) => [`kind-${id}`, fields]));
  return {
    'mission.json': { ...rest, include: ['crew.shared.json'], contacts: [], nodes: nodes.slice(0, 1) },
    'crew.shared.json': {
      include: ['coast.shared.json'],
      speakers,
      nodes: nodes.slice(1),
      contacts: contacts.map(({ id, pos }) => ({ id, like: `kind-${id}`, pos })),
      groups: { all: contacts.map(({ id }) => id) },
    },
    'coast.shared.json': { areas, templates },
  };
}

const isObject = (value) => isCompound(value) && !Array.isArray(value);

/** What a theatre that extends `before` must say to become `after`. */
export function changesBetween(before, after) {
  if (!isObject(before) || !isObject(after)) return after ?? null;
  const changed = Object.keys({ ...before, ...after }).filter(
    (key) => !isDeepStrictEqual(before[key], after[key]),
  );
  return Object.fromEntries(changed.map((key) => [key, changesBetween(before[key], after[key])]));
}
