import { warning, type Path } from '../diagnostic.js';
import { CONTACT_FLAG, FLAG, SYSTEM_LOST_FLAG } from '../flags.js';
import { nearest, quote } from '../suggest.js';
import { placeholdersIn } from '../template.js';
import { allClauses, allContacts, allEffects, entriesAt } from '../walk.js';
import type { Lint } from './lint.js';

const MOST_SUGGESTIONS = 100;

export const unsetFlags: Lint = ({ contacts, nodes, objectives, outcomes, deals }, { theatre }) => {
  const contactIds = allContacts(contacts, nodes).map(({ value }) => value.id);
  const set = new Set([
    ...allEffects(nodes).flatMap(({ value }) => (value.name === 'setFlag' ? value.args.key : [])),
    ...deals.flatMap(({ flags }) => [...(flags?.keys() ?? [])]),
    ...objectives.map(({ id }) => id),
    ...Object.values(FLAG),
    ...theatre.vocabulary.system.map((system) => SYSTEM_LOST_FLAG + system),
    ...Object.values(CONTACT_FLAG).flatMap((prefix) => contactIds.map((id) => prefix + id)),
  ]);

  const inText = (text: string, path: Path): { key: string; path: Path }[] =>
    placeholdersIn(text).flatMap(({ kind, argument }) => (kind === 'flag' ? { key: argument, path } : []));
  const reads = [
    ...allClauses(nodes, outcomes).flatMap(({ value, path }) =>
      value.flag === undefined ? [] : { key: value.flag, path: [...path, 'flag'] },
    ),
    ...entriesAt(['objectives'], objectives).flatMap(({ value, path }) =>
      value.type === 'flag' ? { key: value.params.key, path: [...path, 'params', 'key'] } : [],
    ),
    ...entriesAt(['nodes'], nodes).flatMap(({ value, path }) => [
      ...inText(value.text, [...path, 'text']),
      ...value.options.flatMap(({ text }, index) => inText(text, [...path, 'options', index, 'text'])),
    ]),
  ];

  const known = [...set];
  return reads
    .filter(({ key }) => !set.has(key))
    .map(({ key, path }, index) => {
      const guess = index < MOST_SUGGESTIONS ? nearest(key, known) : undefined;
      const advice =
        guess === undefined
          ? 'Set it with setFlag. A node that only queueNode should fire needs no trigger.'
          : `Did you mean ${quote(guess)}?`;
      return warning('unsetFlag', path, `Nothing sets the flag ${quote(key)}. ${advice}`);
    });
};
