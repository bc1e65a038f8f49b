/** Turns what a mission says about a ship into a design. */
import { deepFreeze } from '../../math/plain-data.js';
import type { Contact } from '../schema/contact.js';
import type { Gear } from '../schema/gear.js';
import type { Projectile } from '../schema/gear/arms.js';
import { PLAIN_GEAR } from '../schema/gear/base.js';
import type { MissionFile } from '../schema/mission.js';
import { createDesign, createFitting, refit, type Design } from './design.js';
import { generateLoadout, type LoadoutRequest } from './loadout.js';
import { named, type Theatre } from './theatre.js';

function baseDesign(contact: Contact, theatre: Theatre, { seed, sellers }: LoadoutRequest): Design {
  const { design, hull: hullId, favours, sensor } = contact;
  const domain = named(theatre.domains, contact.domain);
  if (hullId !== undefined && design === undefined)
    return generateLoadout(theatre, named(theatre.hulls, hullId), domain, {
      seed,
      sellers,
      favours,
    }).design;
  const designId = design ?? domain.design;
  if (designId !== undefined) return refit(named(theatre.designs, designId), { domain });
  const hull = domain.hulls
    ? named(theatre.hulls, domain.hulls[sensor.rcs])
    : theatre.contactHulls[sensor.rcs];
  const fit = [domain.weapon, theatre.contactTargeting].flatMap((gear) =>
    gear ? createFitting(gear.kind, gear) : [],
  );
  return refit(createDesign(hull, domain, fit, theatre.rules), { size: sensor.rcs });
}

/**
 * A contact is issued disguise gear if she has none, since an effect may give her a disguise later. That gear costs
 * nothing to run, so a ship that a program commands is issued it only for a `deception` that she starts with.
 */
export function designOfContact(
  contact: Contact,
  theatre: Theatre,
  request: LoadoutRequest,
  isGuest = false,
): Design {
  const { hp, sensor } = contact;
  const base = baseDesign(contact, theatre, request);
  const extras: Gear[] = [
    ...(isGuest && !contact.deception ? [] : [theatre.disguise]),
    { kind: 'radio', heardAtNm: 0, ...PLAIN_GEAR },
  ];
  if (sensor.iffMode !== 'none') extras.push({ kind: 'transponder', mode: sensor.iffMode, ...PLAIN_GEAR });
  if (sensor.emitting) extras.push({ kind: 'emitter', heardAtNm: 0, ...PLAIN_GEAR });
  const standard = base.domain.standardGear.map((id) => named(theatre.gear, id));
  const isFor = (extra: Gear, gear: Gear): boolean =>
    gear.kind === extra.kind && (gear.kind !== 'transponder' || gear.mode === sensor.iffMode);
  const issued = [
    ...extras.map((extra) => standard.find((gear) => isFor(extra, gear)) ?? extra),
    ...standard.filter(({ kind }) => !['disguise', 'radio', 'transponder', 'emitter'].includes(kind)),
  ];
  const carried = (contact.carries ?? []).map((id) => createFitting(id, named(theatre.gear, id)));
  const missing = issued.filter(
    ({ kind }) => ![...base.fit, ...carried].some((fitting) => fitting.kind === kind),
  );
  const fit = [...base.fit, ...carried, ...missing.map((gear) => createFitting(gear.kind, gear))];
  return refit(base, { durability: hp ?? base.durability, fit });
}

export function designOfProjectile(projectile: Projectile, theatre: Theatre): Design {
  const { small } = theatre.contactHulls;
  const { crossSection = small.crossSection, noise = small.noise } = projectile;
  const hull =
    crossSection === small.crossSection && noise === small.noise ? small : { ...small, crossSection, noise };
  const domain = named(theatre.domains, projectile.domain);

  return deepFreeze({
    hull,
    domain,
    size: hull.size ?? null,
    durability: projectile.durability ?? Number.MIN_VALUE,
    fit: [],
    mass: 0,
    thermal: null,
  });
}

export const withHelicopterLimits = (gear: Gear, limits: MissionFile['ownship']['helicopter']): Gear =>
  gear.kind === 'aircraft' ? { ...gear, ...limits } : gear;

/** The theatre's ship, with the mission's figures for its sensors and its helicopter. */
export function designOfOwnship({ sensors, helicopter }: MissionFile['ownship'], theatre: Theatre): Design {
  const reset = <Reach extends { reachNm: number; setting?: string }>(part: Reach): Reach => ({
    ...part,
    reachNm: sensors?.get(part.setting ?? '') ?? part.reachNm,
  });
  const adjust = (gear: Gear): Gear => {
    if (gear.kind === 'sensor') return { ...reset(gear), ping: gear.ping && reset(gear.ping) };
    if (gear.kind === 'instrument') return reset(gear);
    return withHelicopterLimits(gear, helicopter);
  };
  const { design } = theatre.ownship;
  const fit = design.fit.map((fitting) => createFitting(fitting.id, adjust(fitting.gear), fitting));
  return refit(design, { fit });
}
