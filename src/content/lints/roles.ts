/** Roles share their names with contacts and with flags, so the reader alone cannot tell when one is misused. */
import { error, type Problem } from '../diagnostic.js';
import { holdersOfRoles } from '../model/roles.js';
import { OWNSHIP } from '../schema/common.js';
import { quote } from '../suggest.js';
import { allContacts, allEffects, entriesAt } from '../model/walk.js';
import type { Lint } from './lint.js';

export const misusedRoles: Lint = ({ contacts, nodes, events, objectives, deals }) => {
  const roles = holdersOfRoles(deals);
  if (roles.size === 0) return [];
  const ids = new Set(allContacts({ contacts, nodes, events }).map(({ value }) => value.id));
  const taken = new Set([OWNSHIP, ...ids, ...objectives.map(({ id }) => id)]);
  const isRole = (name: string): boolean => roles.has(name) && !taken.has(name);

  const problems: Problem[] = [];
  const report = (path: Problem['path'], message: string): number =>
    problems.push(error('deal', path, message));
  for (const { value: deal, path } of entriesAt(['deals'], deals)) {
    for (const [role, id] of deal.roles ?? []) {
      const here = [...path, 'roles', role];
      if (taken.has(role))
        report(here, `${quote(role)} is already a contact or an objective. Rename the role.`);
      if (!ids.has(id)) report(here, `${quote(id)} is a role. Give the id of the contact that has it.`);
      if (deal.flags.get(role) !== id)
        report(
          [...path, 'flags', role],
          `The flag ${quote(role)} holds the id in that role. Rename one of them.`,
        );
    }
    for (const id of deal.contacts?.keys() ?? [])
      if (isRole(id))
        report([...path, 'contacts', id], `${quote(id)} is a role. Change the contact by its own id.`);
  }
  for (const { value, path } of allEffects({ nodes, events }))
    if ((value.name === 'setFlag' || value.name === 'addToFlag') && isRole(value.args.key))
      report(
        [...path, value.name, 'key'],
        `${quote(value.args.key)} is a role, which only a deal can give. Rename the flag.`,
      );
  return problems;
};
