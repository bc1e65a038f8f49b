/** An attack ends when its `stock` is spent, so a contact whose magazine empties first chases her target for ever. */
import { warning, type Path } from '../diagnostic.js';
import { versionsIn } from '../model/deals.js';
import { createNameResolver } from '../model/roles.js';
import { named, type Theatre } from '../model/theatre.js';
import { allContacts, allEffects } from '../model/walk.js';
import type { Behavior } from '../schema/behavior.js';
import type { Contact } from '../schema/contact.js';
import { quote } from '../suggest.js';
import type { Lint } from './lint.js';

/** The most times that she can fire that weapon, or without a name all of hers. Infinity if that cannot be told. */
function mostShots({ design, carries = [] }: Contact, name: string | undefined, theatre: Theatre): number {
  if (design === undefined) return Infinity;
  const wanted = theatre.gear.get(name ?? '');
  const weapons = [
    ...named(theatre.designs, design).fit,
    ...carries.map((id) => ({ id, gear: named(theatre.gear, id) })),
  ].flatMap(({ id, gear }) =>
    gear.kind === 'weapon' && (name === undefined ? !gear.pointDefence : id === name || gear === wanted)
      ? gear
      : [],
  );
  const shots = weapons.map(({ magazine, rounds }) =>
    magazine === undefined ? Infinity : Math.floor(named(theatre.magazines, magazine).stock / rounds),
  );
  return shots.length === 0 ? Infinity : shots.reduce((sum, each) => sum + each);
}

export const shortOfRounds: Lint = (mission, { theatre }) => {
  const contacts = allContacts(mission);
  const byId = new Map(contacts.map(({ value }) => [value.id, value]));
  const [versionsOf, idsFor] = [versionsIn(mission), createNameResolver(mission)];
  const attacks: { name: string; behavior: Behavior | undefined; path: Path }[] = [
    ...contacts.map(({ value: { id, behavior }, path }) => ({ name: id, behavior, path: [...path, 'id'] })),
    ...allEffects(mission).flatMap(({ value: { name, args }, path }) =>
      name === 'orderContact'
        ? { name: args.id, behavior: args.behavior, path: [...path, name, 'behavior', 'stock'] }
        : [],
    ),
  ];
  return attacks.flatMap(({ name, behavior, path }) => {
    if (behavior?.kind !== 'attack' || behavior.stock === undefined) return [];
    const { stock, weapon } = behavior;
    for (const contact of idsFor(name).flatMap((id) => byId.get(id) ?? [])) {
      const versions = versionsOf(contact).flatMap((version) => version ?? []);
      const shots = Math.max(...versions.map((version) => mostShots(version, weapon, theatre)));
      if (versions.length > 0 && shots < stock)
        return warning(
          'shortOfRounds',
          path,
          `${quote(contact.id)} has rounds for ${shots} of the ${stock} shots in her "stock", so she will never break off her attack. Lower "stock", or name a "weapon" that has no magazine.`,
        );
    }
    return [];
  });
};
