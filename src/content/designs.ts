/** Turns what a mission says about a ship into a design: a hull grid with gear in it. */
import { deepFreeze } from '../math/plain-data.js';
import type { Contact } from './schema/contact.js';
import type { Gear, Weapon } from './schema/gear.js';
import type { MissionFile } from './schema/mission.js';
import { named, type Design, type Fitting, type Theatre } from './theatre.js';

const fitted = (gear: Gear): Fitting => ({ id: gear.kind, gear, cells: [] });

/** A contact always carries a disguise, switched off or not, since an effect may give it a story later. */
export function designOfContact({ domain: domainId, hp, sensor }: Contact, theatre: Theatre): Design {
  const domain = named(theatre.domains, domainId);
  const basic = { name: '', needsAny: [] };
  const gear: Gear[] = [domain.weapon, theatre.disguise, { kind: 'radio', ...basic }];
  if (sensor.iffMode !== 'none') gear.push({ kind: 'transponder', mode: sensor.iffMode, ...basic });
  if (sensor.emitting) gear.push({ kind: 'emitter', ...basic });
  return deepFreeze({
    hull: theatre.contactHulls[sensor.rcs],
    domain,
    size: sensor.rcs,
    durability: hp ?? domain.durability,
    fit: gear.map(fitted),
  });
}

export function designOfProjectile(projectile: NonNullable<Weapon['projectile']>, theatre: Theatre): Design {
  const domain = named(theatre.domains, projectile.domain);
  // Any hit destroys a munition, whatever is usual for ships of its domain.
  return deepFreeze({
    hull: theatre.contactHulls.small,
    domain,
    size: 'small',
    durability: Number.MIN_VALUE,
    fit: [],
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
  return { ...design, fit: design.fit.map((fitting) => ({ ...fitting, gear: adjust(fitting.gear) })) };
}
