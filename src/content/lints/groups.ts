/** Groups that clash with a contact's name, or are asked for more members than they have. */
import { error, warning, type Path } from '../diagnostic.js';
import { dealGroups } from '../model/groups.js';
import { contactNamesOf } from '../model/roles.js';
import { allClauses, entriesAt } from '../model/walk.js';
import { OWNSHIP } from '../schema/common.js';
import { quote } from '../suggest.js';
import type { Lint } from './lint.js';

export const groupNamedAsContact: Lint = (mission) => {
  if (mission.groups.size === 0) return [];
  const taken = new Set([OWNSHIP, ...contactNamesOf(mission)]);
  return [...mission.groups.keys()]
    .filter((name) => taken.has(name))
    .map((name) =>
      error(
        'duplicateId',
        ['groups', name],
        `${quote(name)} is already a contact or a role. Rename the group.`,
      ),
    );
};

export const groupTooSmall: Lint = (mission) => {
  if (mission.groups.size === 0) return [];
  const dealt = (mission.deals.length > 0 ? mission.deals : [undefined]).map((deal) =>
    dealGroups(mission, deal),
  );
  /** A condition may be meant for one deal alone, but an objective is set in them all. */
  function check(pick: typeof Math.min, path: Path, id?: string, atLeast = 0): ReturnType<Lint> {
    if (id === undefined) return [];
    const sizes = dealt.map((groups) => groups.get(id)?.length ?? 0);
    const size = sizes.reduce((one, other) => pick(one, other));
    const where = sizes.some((other) => other !== size)
      ? ` in the deal ${quote(mission.deals[sizes.indexOf(size)]?.id ?? '')}`
      : '';
    return atLeast > size
      ? [
          warning(
            'groupSize',
            [...path, 'atLeast'],
            `${quote(id)} has only ${size}${where}. Lower this, or add to the group.`,
          ),
        ]
      : [];
  }
  return [
    ...allClauses(mission).flatMap(({ value, path }) =>
      (['groupDestroyed', 'groupGone'] as const).flatMap((name) =>
        check(Math.max, [...path, name], value[name]?.id, value[name]?.atLeast),
      ),
    ),
    ...entriesAt(['objectives'], mission.objectives).flatMap(({ value: { params }, path }) =>
      'groupId' in params ? check(Math.min, [...path, 'params'], params.groupId, params.atLeast) : [],
    ),
  ];
};
