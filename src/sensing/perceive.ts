/** Which of the things that happened an observer could perceive, and what it makes of them. */
import { HOSTILE_ACT } from '../belief/track.js';
import type { Entity } from '../world/entity.js';
import type { Happening, World } from '../world/world.js';
import { scrutinise } from './evidence.js';
import { notice, type Link, type Observer } from './observer.js';
import { close, isInView, lose, recogniseMunition } from './tracking.js';

type Of<Type extends Happening['type']> = Extract<Happening, { type: Type }>;

/** The link to an entity, if it is in view. */
function watching(observer: Observer, entity: Entity | null): Link | undefined {
  const link = entity && observer.linkBySubject.get(entity);
  return link?.track.number && isInView(observer, link) ? link : undefined;
}

function perceiveFire(observer: Observer, world: World, { shooter }: Of<'fired'>): void {
  const link = watching(observer, shooter);
  if (!link) return;
  recogniseMunition(observer, link, world);
  if (link.track.aggressor) return;
  link.track.aggressor = true;
  scrutinise(observer, link, world, HOSTILE_ACT, { hostileAct: true });
  notice(observer, { type: 'hostile-act', track: link.track.number });
}

function perceiveLanding(
  observer: Observer,
  { shooter, target, body, weapon, mount, serial, hit }: Of<'landed'>,
): void {
  const seen = watching(observer, target)?.track;
  const track = seen?.number;
  if (seen && hit) seen.hits++;
  if (shooter === observer.ship) {
    if (track === undefined) return;
    if (weapon.pointDefence) notice(observer, { type: 'point-defence', track, weapon: mount, hit });
    else notice(observer, { type: 'shot-landed', track, shot: serial, weapon: mount, hit });
  } else if (hit) {
    if (track !== undefined) notice(observer, { type: 'track-hit', track });
  } else {
    const munition = watching(observer, body);
    if (munition) notice(observer, { type: 'inbound-missed', track: munition.track.number });
  }
}

function perceiveDeath(observer: Observer, world: World, { entity, by, spent }: Of<'destroyed'>): void {
  const link = observer.linkBySubject.get(entity);
  if (!link?.track.number) return;
  if (!isInView(observer, link)) {
    lose(observer, link, world);
    return;
  }
  close(observer, link, world);
  link.track.killedByOwnFire = by === observer.ship;
  if (!spent)
    notice(observer, { type: 'track-destroyed', track: link.track.number, byOwnFire: by === observer.ship });
}

export function perceive(observer: Observer, world: World, happening: Happening): void {
  const isOwn = 'entity' in happening && happening.entity === observer.ship;
  switch (happening.type) {
    case 'fired':
      return perceiveFire(observer, world, happening);
    case 'landed':
      return perceiveLanding(observer, happening);
    case 'destroyed':
      return perceiveDeath(observer, world, happening);
    case 'damaged':
      if (isOwn) notice(observer, { type: 'damaged', zone: happening.zone, amount: happening.amount });
      return;
    case 'systemLost':
      if (isOwn) notice(observer, { type: 'system-lost', zone: happening.zone });
      return;
    case 'repaired':
      if (isOwn) notice(observer, { type: 'repaired', zone: happening.zone });
      return;
    case 'pinged':
      if (isOwn) notice(observer, { type: 'ping' });
      return;
    case 'painted':
      return;
  }
}
