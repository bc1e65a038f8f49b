/** The rules that keep a player's eyes on the scope. An author may break them, but never by accident. */
import { createNameResolver } from '../model/roles.js';
import { warning } from '../diagnostic.js';
import { OWNSHIP } from '../schema/common.js';
import { quote } from '../suggest.js';
import {
  allClauses,
  contactOfObjective,
  contactsNamedBy,
  entriesAt,
  groupOfObjective,
} from '../model/walk.js';
import type { Lint } from './lint.js';

export const choiceWithoutFocus: Lint = ({ nodes }) =>
  entriesAt(['nodes'], nodes)
    .filter(({ value }) => value.options.length > 0 && value.focus.length === 0)
    .map(({ path }) =>
      warning(
        'coupling.focus',
        [...path, 'id'],
        'This choice points at nothing on the scope. Add a "focus" list.',
      ),
    );

export const choiceWithoutGate: Lint = ({ nodes }) =>
  entriesAt(['nodes'], nodes)
    // An option that gives an order is gated by the order.
    .filter(
      ({ value: { options } }) =>
        options.length > 0 &&
        !options.some(({ requires, effects }) => requires ?? effects.some(({ name }) => name === 'order')),
    )
    .map(({ path }) =>
      warning(
        'coupling.requires',
        [...path, 'id'],
        'No option here depends on the picture, so the text alone answers it. Give one a "requires" or an order.',
      ),
    );

export const unspokenContact: Lint = ({ nodes, objectives, outcomes, deals, groups }) => {
  const idsFor = createNameResolver({ deals, groups });
  const spoken = new Set([
    OWNSHIP,
    ...nodes.flatMap(({ focus }) => focus),
    ...allClauses({ nodes }).flatMap(({ value }) => [value.contactDetected, value.contactWithin?.id]),
  ]);
  const mentions = [
    ...entriesAt(['objectives'], objectives).map(({ value, path }) => ({
      id: contactOfObjective(value) ?? groupOfObjective(value),
      path: [...path, 'params', groupOfObjective(value) === undefined ? 'contactId' : 'groupId'],
    })),
    ...allClauses({ outcomes }).flatMap(({ value, path }) =>
      contactsNamedBy(value).map((id) => ({ id, path })),
    ),
  ];
  return mentions.flatMap(({ id, path }) => {
    if (id === undefined || spoken.has(id) || idsFor(id).every((holder) => spoken.has(holder))) return [];
    // To speak of one of a group is to speak of it.
    if (groups.get(id)?.some((member) => spoken.has(member))) return [];
    spoken.add(id);
    return warning(
      'coupling.spoken',
      path,
      `${quote(id)} can change the outcome, but nobody speaks of it. Put ${groups.has(id) ? 'one of its members' : 'it'} in a node’s "focus".`,
    );
  });
};

export const noGeometry: Lint = ({ objectives }) =>
  objectives.some(({ type, optional }) => !optional && ['reach', 'hold', 'protect'].includes(type))
    ? []
    : [
        warning(
          'geometryObjective',
          ['objectives'],
          'No objective makes the ship’s position matter. Add a required reach, hold or protect.',
        ),
      ];
