/** Contacts that are put where they make no sense, or from where they can never fire. */
import { formatNm } from '../../math/format.js';
import { isAshore, shoreDistanceNm } from '../../math/land/shore.js';
import { distanceOutsideNm } from '../../math/shapes.js';
import { warning } from '../diagnostic.js';
import { versionsIn } from '../model/deals.js';
import type { Domain } from '../model/design.js';
import { createNameResolver } from '../model/roles.js';
import { crossesLand, hasLand, isAfloat, isBehindLand, landOf, type Viewed } from '../model/terrain.js';
import { named, type Theatre } from '../model/theatre.js';
import { allContacts, allEffects } from '../model/walk.js';
import { OWNSHIP } from '../schema/common.js';
import type { Contact } from '../schema/contact.js';
import { quote } from '../suggest.js';
import { createPilot } from './land.js';
import type { Lint } from './lint.js';
import { helmOrders } from './routes.js';

/** Beyond any real aircraft or submarine, so that a figure past either is a slip. */
const [CEILING_FT, FLOOR_FT] = [100_000, -5000];

/** A mission that draws no coast leaves the land to the imagination. */
export const offLand: Lint = (mission, { theatre }) => {
  const coasts = mission.areas.filter(({ kind }) => kind === 'coast');
  if (coasts.length === 0) return [];
  const versionsOf = versionsIn(mission);
  const offNm = ({ pos }: Contact): number =>
    coasts.reduce((least, { shape }) => Math.min(least, distanceOutsideNm(shape, pos)), Infinity);
  return allContacts(mission).flatMap(({ value, path }) => {
    if (named(theatre.domains, value.domain).symbol !== 'land') return [];
    const nm = versionsOf(value).reduce((most, version) => Math.max(most, version ? offNm(version) : 0), 0);
    return nm > theatre.rules.land.clearanceNm
      ? warning(
          'offLand',
          [...path, 'id'],
          `${quote(value.id)} belongs on land, but stands ${formatNm(nm)} out to sea. Move it ashore, or draw a coast round it.`,
        )
      : [];
  });
};

function faultInAltitude({ symbol }: Domain, altitudeFt: number): string | undefined {
  if (symbol === 'air' && altitudeFt <= 0)
    return 'is an aircraft, and would not be above the sea. Give it an "alt" above zero';
  if (symbol === 'air' && altitudeFt > CEILING_FT)
    return 'would be higher than any aircraft flies. Lower its "alt", which is in feet';
  if (symbol === 'subsurface' && altitudeFt > 0)
    return `is a submarine, and would be in the air. A depth is below zero, so write ${-altitudeFt}`;
  if (symbol === 'subsurface' && altitudeFt < FLOOR_FT)
    return 'would be deeper than any submarine dives. Raise its "alt", which is in feet';
  return symbol === 'surface' && altitudeFt !== 0
    ? `is a ship, and would be ${altitudeFt > 0 ? 'in the air' : 'under water'}. Remove "alt", since her hull gives the height of her mast`
    : undefined;
}

/** Without a horizon, a wrong altitude is only a wrong figure in the readout. */
export const oddAltitude: Lint = (mission, { theatre }) => {
  if (theatre.rules.sensing.horizon.radar === undefined) return [];
  const contacts = allContacts(mission);
  const domains = new Map(contacts.map(({ value }) => [value.id, named(theatre.domains, value.domain)]));
  const [versionsOf, idsFor] = [versionsIn(mission), createNameResolver(mission)];
  const given = [
    ...contacts.map(({ value, path }) => ({
      path: [...path, value.alt === undefined ? 'id' : 'alt'],
      altitudes: versionsOf(value).map((version) => ({ id: value.id, alt: version?.alt })),
    })),
    ...allEffects(mission).flatMap(({ value: { name, args }, path }) =>
      name === 'orderContact'
        ? { path: [...path, name, 'alt'], altitudes: idsFor(args.id).map((id) => ({ id, alt: args.alt })) }
        : [],
    ),
  ];
  return given.flatMap(({ path, altitudes }) =>
    altitudes
      .flatMap(({ id, alt }) => {
        const domain = domains.get(id);
        const fault = domain && alt !== undefined && faultInAltitude(domain, alt);
        return fault ? warning('oddAltitude', path, `${quote(id)} ${fault}.`) : [];
      })
      .slice(0, 1),
  );
};

/** Whether the named weapon, or any that the contact might have, flies over land to such a target. */
function mayFireOverLand(
  shooter: Contact,
  weapon: string | undefined,
  target: Domain,
  theatre: Theatre,
): boolean {
  const design = theatre.designs.get(shooter.design ?? named(theatre.domains, shooter.domain).design ?? '');
  const chosen = theatre.gear.get(weapon ?? '');
  const aboard = design && [
    ...design.fit.map(({ gear }) => gear),
    ...(shooter.carries ?? []).map((id) => named(theatre.gear, id)),
  ];
  return (chosen ? [chosen] : (aboard ?? [...theatre.gear.values()])).some(
    (gear) => gear.kind === 'weapon' && crossesLand(gear, target, theatre.rules),
  );
}

/** It speaks only where no move by either ship could open the line. */
export const noLineOfFire: Lint = (mission, { theatre }) => {
  const { rules } = theatre;
  const contacts = allContacts(mission);
  if (!contacts.some(({ value }) => value.behavior.kind === 'attack')) return [];
  const land = landOf(mission.areas, rules);
  if (!hasLand(land)) return [];
  const [pilot, versionsOf, idsFor] = [createPilot(land), versionsIn(mission), createNameResolver(mission)];
  const steered = new Set(helmOrders(mission).map(({ id }) => id));
  const byId = new Map(contacts.map(({ value }) => [value.id, value]));

  type End = Viewed & { readonly isFixed: boolean };
  const endOf = ({ id, pos, alt = 0, domain, speed, behavior, doctrine, design }: Contact): End => ({
    ...pos,
    altitudeFt: alt,
    design: { domain: named(theatre.domains, domain) },
    isFixed:
      !steered.has(id) &&
      !doctrine &&
      (behavior.kind === 'static' ||
        (speed === 0 && (!design || named(theatre.domains, domain).symbol === 'land'))),
  });
  const ownship: End = {
    ...mission.ownship.pos,
    altitudeFt: 0,
    design: theatre.ownship.design,
    isFixed: false,
  };
  const isOnWater = (end: End): boolean => isAfloat(end.design.domain) && !isAshore(land, end);

  function obstacle(shooter: Contact, to: End): string | undefined {
    const { behavior } = shooter;
    if (behavior.kind !== 'attack') return undefined;
    const from = endOf(shooter);
    const inlandNm = from.isFixed && isOnWater(to) && isAshore(land, from) ? shoreDistanceNm(land, from) : 0;
    if (inlandNm > behavior.firesAt)
      return `It stands ${formatNm(inlandNm)} from the water, and fires only within ${formatNm(behavior.firesAt)}. Move it, or raise "firesAt"`;
    const isScreened =
      from.isFixed && to.isFixed
        ? isBehindLand(land, rules, from, to)
        : isOnWater(from) && isOnWater(to) && pilot.toPointNm(from, to) === Infinity;
    return isScreened && !mayFireOverLand(shooter, behavior.weapon, to.design.domain, theatre)
      ? 'Land will always lie between them. Move one of them, or name a "weapon" that flies over land'
      : undefined;
  }

  return contacts.flatMap(({ value, path }) => {
    if (value.behavior.kind !== 'attack') return [];
    const { targetId } = value.behavior;
    const others = idsFor(targetId)
      .flatMap((id) => (id === value.id ? [] : (byId.get(id) ?? [])))
      .flatMap(versionsOf)
      .flatMap((version) => (version ? endOf(version) : []));
    const ends = targetId === OWNSHIP ? [ownship] : others;
    const causes = versionsOf(value).flatMap((version) =>
      version ? ends.map((end) => obstacle(version, end)) : [],
    );
    return causes.length > 0 && causes.every(Boolean)
      ? warning(
          'noLineOfFire',
          [...path, 'id'],
          `${quote(value.id)} can never fire on ${quote(targetId)}. ${causes[0]}.`,
        )
      : [];
  });
};
