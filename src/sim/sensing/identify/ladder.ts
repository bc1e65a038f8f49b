/** The rungs of the ladder that are ordered and take time. */
import type { Rung } from '../../../content/schema/rung.js';
import type { RungUnderway } from '../../belief/book.js';
import { rangeBetweenNm, type Entity } from '../../world/entity.js';
import { itemsOf, workingItem } from '../../world/items.js';
import type { World } from '../../world/world.js';
import { paintSubject } from '../deception/illumination.js';
import { isInEarshot } from '../detect/hearing.js';
import { notice, type Association, type Observer } from '../observer.js';
import type { Senses } from '../senses.js';
import { dropTrack, markDestroyed, remember } from '../tracks/lifecycle.js';
import { gather } from './evidence.js';

export function startRung(
  observer: Observer,
  world: World,
  rung: Rung,
  association: Association,
  doneTick: number,
): void {
  const { ship, book } = observer;
  const { track, subject } = association;
  const receiver = itemsOf(ship, 'instrument').find(({ fitting }) => fitting.gear.serves === rung.id);
  if (receiver && rung.probe === 'emitter')
    association.isInEarshot = isInEarshot(receiver.fitting.gear.reachNm, ship, subject, world);
  book.underway.push({ rung: rung.id, track: track.number, startTick: world.tick, doneTick });
  if (rung.probe === 'look' && track.status === 'stale' && track.fix) remember(observer, association, world);
  notice(observer, { type: 'rung-started', track: track.number, rung: rung.id });
}

/** An aircraft that really flies finds only what is near the place to which she was sent. */
function isInSearch({ ship, aircraft }: Observer, rung: Rung, subject: Entity): boolean {
  const flies = itemsOf(ship, 'aircraft').find(({ fitting }) => fitting.gear.serves === rung.id)?.fitting.gear
    .flies;
  return !flies || aircraft.some((each) => rangeBetweenNm(each, subject) <= flies.searchNm);
}

/** For a rung that waits on an aircraft. A null `doneTick` calls it off. */
export function rescheduleRung(
  { book }: Observer,
  rung: string,
  track: number,
  doneTick: number | null,
): void {
  book.underway = book.underway.flatMap((each) => {
    if (each.rung !== rung || each.track !== track) return each;
    return doneTick === null ? [] : { ...each, doneTick };
  });
}

function finish(senses: Senses, observer: Observer, world: World, underway: RungUnderway): void {
  const association = observer.byNumber.get(underway.track);
  const rung = world.theatre.rungs.get(underway.rung)?.rung;
  if (!association || !rung || association.track.status === 'destroyed') return;
  const { subject, track } = association;
  const isThere = isInSearch(observer, rung, subject);
  notice(observer, {
    type: 'rung-done',
    track: underway.track,
    rung: rung.id,
    answered: gather(observer, association, world, rung, 1, isThere),
  });
  if (rung.probe === 'paint' && association.subject.status === 'present') {
    const director = workingItem(observer.ship, 'director') ?? null;
    paintSubject(senses, observer, association.subject, director, 0, world, rung.power);
  }
  // A ship destroyed on this tick is left to `perceiveDeath`, which knows who killed her.
  if (rung.probe === 'look' && isThere && subject.status === 'gone' && track.status === 'stale')
    (subject.hasLeft ? dropTrack : markDestroyed)(observer, association, world);
}

export function finishRungs(senses: Senses, observer: Observer, world: World): void {
  const { book } = observer;
  if (!book.underway.some(({ doneTick }) => doneTick <= world.tick)) return;
  const done = book.underway.filter(({ doneTick }) => doneTick <= world.tick);
  book.underway = book.underway.filter(({ doneTick }) => doneTick > world.tick);
  for (const underway of done) finish(senses, observer, world, underway);
}
