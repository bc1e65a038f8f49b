/** Which of the things that happened an observer could perceive, and what it makes of them. */
import { fixOf, type Entity } from '../world/entity.js';
import { claimedClass } from '../world/signature/disguise.js';
import type { Happening, World } from '../world/world.js';
import { checkAct } from './deception/slips.js';
import { attends } from './detect/attention.js';
import { infoOn, isInView } from './detect/hold.js';
import { isRevealing } from './detect/light.js';
import { seeAttack } from './identify/hostile-act.js';
import { dropWreckedReveals, reveal } from './identify/reveals.js';
import { notice, trackOf, type Association, type Observer } from './observer.js';
import type { Senses } from './senses.js';
import { areAllies } from './sides.js';
import { dropTrack, loseTrack, markDestroyed } from './tracks/lifecycle.js';

type Of<Type extends Happening['type']> = Extract<Happening, { type: Type }>;

/** The association to an entity, if it is in view. */
function watching(observer: Observer, entity: Entity | null): Association | undefined {
  // Most of a fleet does not have it in view, and the pair table is faster to check than the book.
  return entity && isInView(observer, entity) ? observer.bySubject.get(entity) : undefined;
}

/** A weapon that has a flash is seen to fire only by that, so a launch can be hidden from somebody who has the ship in view. */
function seeFire(observer: Observer, world: World, { shooter, item }: Of<'fired'>): Association | undefined {
  if (!item.fitting.gear.flash || observer.sensors.light.length === 0) return watching(observer, shooter);
  if (!attends(observer, shooter)) return undefined;
  const flash = shooter.signature.lights.find((light) => light.item === item && light.channel === 'flash');
  if (!flash?.claimed || !isRevealing(observer, shooter, flash, world)) return undefined;
  return reveal(observer, shooter, item, flash.claimed, 'flash', world);
}

/** A consort reports each launch by datalink. */
function hearOfLaunch(observer: Observer, { shooter, item, target }: Of<'fired'>): void {
  const consort = trackOf(observer, shooter);
  if (!consort?.takesStation) return;
  const aimedAt = trackOf(observer, target ?? undefined)?.number ?? null;
  notice(observer, {
    type: 'consort-fired',
    track: consort.number,
    gear: item.fitting.gear.name,
    target: aimedAt,
  });
}

function perceiveFire(observer: Observer, world: World, fired: Of<'fired'>): void {
  const { shooter, item, isDefensive } = fired;
  // A shot with a flash is checked by its light.
  if (shooter === observer.ship && observer.log && !isDefensive && !item.fitting.gear.flash)
    checkAct(observer, world, claimedClass(shooter, item), null);
  if (observer.log && item.fitting.gear.projectile && !isDefensive) hearOfLaunch(observer, fired);
  if (isDefensive || shooter === observer.ship || areAllies(observer.ship, shooter)) return;
  const association = seeFire(observer, world, fired);
  if (association) seeAttack(observer, association, item, world);
}

function perceiveLanding(
  observer: Observer,
  { shooter, target, body, weapon, mount, serial, hit }: Of<'landed'>,
): void {
  const seen = watching(observer, target)?.track;
  const track = seen?.number;
  if (seen && hit) seen.hits++;
  const munition = watching(observer, body);
  if (munition) munition.isAccountedFor = !hit || target === observer.ship || seen !== undefined;
  if (shooter === observer.ship) {
    if (track === undefined) return;
    if (!weapon.pointDefence) observer.book.landed.push(serial);
    if (weapon.pointDefence) notice(observer, { type: 'point-defence', track, weapon: mount, hit });
    else notice(observer, { type: 'shot-landed', track, shot: serial, weapon: mount, hit });
  } else if (hit) {
    if (track !== undefined) notice(observer, { type: 'track-hit', track });
  } else if (munition) notice(observer, { type: 'inbound-missed', track: munition.track.number });
}

function perceiveDeath(observer: Observer, world: World, { entity, by, spent }: Of<'destroyed'>): void {
  const association = watching(observer, entity);
  if (!association) return;
  if (entity.hasLeft) return dropTrack(observer, association, world);
  // An expired decoy is only lost, so that it cannot be told from a ship going dark.
  if (spent && !association.track.munition) {
    loseTrack(observer, association, world);
    return;
  }
  markDestroyed(observer, association, world);
  if (!spent)
    notice(observer, {
      type: 'track-destroyed',
      track: association.track.number,
      byOwnFire: by === observer.ship,
    });
  // The munition chased a decoy or ran out of fuel, so report it as a miss.
  else if (!association.isAccountedFor)
    notice(observer, { type: 'inbound-missed', track: association.track.number });
}

function perceiveDamage(observer: Observer, world: World, { entity }: Of<'damaged'>): void {
  const association = watching(observer, entity);
  if (
    association?.track.reveals.length &&
    infoOn(observer, entity, world) >= world.theatre.rules.sensing.identifiedFrom
  )
    dropWreckedReveals(observer, association);
}

function perceiveCloud(observer: Observer, world: World, { entity, cloud }: Of<'vented'>): void {
  const { book, ship } = observer;
  if (entity !== ship && !isInView(observer, entity)) return;
  book.clouds = [...book.clouds.filter(({ endTick }) => endTick > world.tick), cloud];
  if (entity === ship) notice(observer, { type: 'vented' });
}

function perceiveItem(observer: Observer, { entity, item: { fitting }, change }: Of<'item'>): void {
  if (entity === observer.ship && change !== 'switched')
    notice(observer, { type: `item-${change}`, item: fitting.id });
  if (entity !== observer.ship && fitting.kind === 'transponder')
    observer.inbox.push({ says: 'beacon', subject: entity });
}

function noteBody(
  observer: Observer,
  { tick }: World,
  { item: { fitting }, body, spentTick }: Of<'deployed'>,
): void {
  const { book } = observer;
  book.bodies = [
    ...book.bodies.filter((other) => other.spentTick > tick),
    { name: fitting.name, fix: fixOf(body, tick), spentTick },
  ];
  notice(observer, { type: 'deployed', item: fitting.id });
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
      else perceiveDamage(observer, world, happening);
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
    case 'disguise':
      if (isOwn) notice(observer, { type: happening.isActive ? 'story-resumed' : 'story-stopped' });
      return;
    case 'deployed':
      if (isOwn) noteBody(observer, world, happening);
      return;
    case 'shield':
      if (isOwn) notice(observer, { type: `shield-${happening.change}` });
      return;
    case 'vented':
      return perceiveCloud(observer, world, happening);
    case 'item':
      return perceiveItem(observer, happening);
    case 'painted':
    case 'fled':
      return;
  }
}

/** The observers to tell. Most happenings go only to those with a log, and to the shooter. */
export function audienceOf(
  happening: Happening,
  { observers, uncrowded, byShip, logging }: Senses,
): readonly Observer[] {
  const { type } = happening;
  const isPublic =
    type === 'destroyed' ||
    (type === 'fired' && !happening.isDefensive) ||
    (type === 'item' && happening.item.fitting.kind === 'transponder') ||
    (type === 'damaged' &&
      happening.entity.items.some(({ fitting, hp }) => hp === 0 && fitting.id === happening.zone));
  // A ship in a crowd sees a flash when she next looks round.
  if (isPublic && type === 'fired' && happening.item.fitting.gear.flash) return uncrowded;
  if (isPublic) return observers;
  const shooter = type === 'landed' ? byShip.get(happening.shooter) : undefined;
  return shooter && !shooter.log ? [...logging, shooter] : logging;
}
