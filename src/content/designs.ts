/** Turns what a mission says about a ship into a design. */
import { deepFreeze } from '../math/plain-data.js';
import { createDesign, createFitting, type Design } from './design.js';
import type { Contact } from './schema/contact.js';
import type { Gear, Weapon } from './schema/gear.js';
import { PLAIN_GEAR } from './schema/gear/base.js';
import type { MissionFile } from './schema/mission.js';
import { named, type Theatre } from './theatre.js';

function baseDesign({ design, domain: domainId, sensor }: Contact, theatre: Theatre): Design {
  const domain = named(theatre.domains, domainId);
  const designId = design ?? domain.design;
  if (designId !== undefined) return { ...named(theatre.designs, designId), domain };
  const hull = theatre.contactHulls[sensor.rcs];
  return {
    ...createDesign(hull, domain, [createFitting('weapon', domain.weapon)], theatre.rules),
    size: sensor.rcs,
  };
}

/** A contact always carries a disguise, switched off or not, since an effect may give it a story later. */
export function designOfContact(contact: Contact, theatre: Theatre): Design {
  const { hp, sensor } = contact;
  const base = baseDesign(contact, theatre);
  const extras: Gear[] = [theatre.disguise, { kind: 'radio', ...PLAIN_GEAR }];
  if (sensor.iffMode !== 'none') extras.push({ kind: 'transponder', mode: sensor.iffMode, ...PLAIN_GEAR });
  if (sensor.emitting) extras.push({ kind: 'emitter', ...PLAIN_GEAR });
  const missing = extras.filter(({ kind }) => !base.fit.some((fitting) => fitting.kind === kind));
  const fit = [...base.fit, ...missing.map((gear) => createFitting(gear.kind, gear))];
  return deepFreeze({ ...base, durability: hp ?? base.durability, fit });
}

export function designOfProjectile(projectile: NonNullable<Weapon['projectile']>, theatre: Theatre): Design {
  const hull = theatre.contactHulls.small;
  const domain = named(theatre.domains, projectile.domain);
  // Any hit destroys a munition, whatever is usual for ships of its domain.
  return deepFreeze({
    hull,
    domain,
    size: hull.size ?? null,
    durability: Number.MIN_VALUE,
    fit: [],
    mass: 0,
    thermal: null,
  });
}

/** The theatre's ship, with the mission's figures for its sensors and its helicopter. */
export function designOfOwnship({ sensors, helicopter }: MissionFile['ownship'], theatre: Theatre): Design {
  const reset = <Reach extends { reachNm: number; setting?: string }>(part: Reach): Reach => ({
    ...part,
    reachNm: sensors?.get(part.setting ?? '') ?? part.reachNm,
  });
  const adjust = (gear: Gear): Gear => {
    if (gear.kind === 'sensor') return { ...reset(gear), ping: gear.ping && reset(gear.ping) };
    if (gear.kind === 'instrument') return reset(gear);
    return gear.kind === 'aircraft' ? { ...gear, ...helicopter } : gear;
  };
  const { design } = theatre.ownship;
  return {
    ...design,
    fit: design.fit.map((fitting) => createFitting(fitting.id, adjust(fitting.gear), fitting)),
  };
}
