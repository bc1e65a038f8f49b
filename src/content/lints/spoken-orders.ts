/** A node's effects wait their turn to be spoken, which may be minutes behind an open choice. The enemy should not. */
import { warning } from '../diagnostic.js';
import { versionsIn } from '../model/deals.js';
import { createNameResolver } from '../model/roles.js';
import { allContacts, entriesAt } from '../model/walk.js';
import { quote } from '../suggest.js';
import type { Lint } from './lint.js';

export const spokenOrders: Lint = (mission) => {
  const [idsFor, versionsOf] = [createNameResolver(mission), versionsIn(mission)];
  const enemies = new Set(
    allContacts(mission).flatMap(({ value }) =>
      versionsOf(value).some((version) => version?.truth.allegiance === 'hostile') ? value.id : [],
    ),
  );
  return entriesAt(['nodes'], mission.nodes).flatMap(({ value: { effects }, path }) => {
    const [first] = effects.flatMap(({ name, args }, index) =>
      name === 'orderContact' && idsFor(args.id).some((id) => enemies.has(id)) ? { id: args.id, index } : [],
    );
    return first
      ? warning(
          'spokenOrder',
          [...path, 'effects', first.index, 'orderContact'],
          `${quote(first.id)} gets this order only when the node is spoken, which may be long after its trigger. Move it to "events".`,
        )
      : [];
  });
};
