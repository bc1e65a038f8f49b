/** The rungs of the ladder that are ordered and take time. */
import type { Rung } from '../../../content/schema/theatre.js';
import { evaluate } from '../../../content/stat.js';
import { distanceNm } from '../../../math/geometry.js';
import { hoursToSeconds, secondsToTicks } from '../../../math/units.js';
import type { RungUnderway } from '../../belief/book.js';
import { believedMotion, isPlotted } from '../../belief/track.js';
import { isWorking, itemsOf, workingItem } from '../../world/items.js';
import { emit } from '../../world/signature/emissions.js';
import { record, type World } from '../../world/world.js';
import { burnAndShare, warn } from '../deception/illumination.js';
import { gain, ONE_WAY } from '../detect/gain.js';
import { clarityOf } from '../detect/view.js';
import { notice, type Link, type Observer } from '../observer.js';
import type { Senses } from '../senses.js';
import { close } from '../tracks/lifecycle.js';
import { gather } from './evidence.js';
export function startRung(observer: Observer, world: World, rung: Rung, link: Link): void {
  const { ship, book } = observer;
  const { track, subject } = link;
  const receiver = itemsOf(ship, 'instrument').find(({ fitting }) => fitting.gear.serves === rung.id)?.fitting
    .gear;
  if (receiver && rung.probe === 'emitter')
    link.isInEarshot =
      gain(receiver.reachNm, distanceNm(ship, subject), ONE_WAY, clarityOf(world, ship, subject)) >= 1;
  const aircraft = itemsOf(ship, 'aircraft').find(({ fitting }) => fitting.gear.serves === rung.id);
  const speedKt = aircraft?.fitting.gear.speedKt;
  const transitS =
    speedKt && isPlotted(track)
      ? hoursToSeconds(distanceNm(ship, believedMotion(track, world.tick)) / speedKt)
      : 0;
  const doneTick = world.tick + secondsToTicks(transitS + rung.seconds);
  if (aircraft) {
    aircraft.uses++;
    aircraft.readyTick = doneTick + secondsToTicks(transitS + aircraft.fitting.gear.turnaroundSeconds);
  }
  book.underway.push({ rung: rung.id, track: track.number, startTick: world.tick, doneTick });
  notice(observer, { type: 'rung-started', track: track.number, rung: rung.id });
}

function paint(senses: Senses, observer: Observer, world: World, { subject }: Link, rung: Rung): void {
  const { ship } = observer;
  for (const item of itemsOf(ship, 'sensor')) {
    const { ping, domains } = item.fitting.gear;
    if (!ping || !domains.includes(subject.design.domain.id) || !isWorking(ship, item)) continue;
    item.readyTick = world.tick + secondsToTicks(ping.seconds);
    record(world, { type: 'pinged', entity: ship });
  }
  const director = workingItem(ship, 'director') ?? null;
  if (director) emit(world, ship, director);
  if (subject.status !== 'present') return;
  warn(senses, observer, subject, director, 'track', 0);
  const own = director ? evaluate(director.fitting.gear.illumination, director) : 0;
  const power = own > 0 ? own : rung.power;
  burnAndShare(senses, observer, subject, power, director?.fitting.gear.reachNm ?? 0, world);
  record(world, { type: 'painted', by: ship, target: subject });
}

function finish(senses: Senses, observer: Observer, world: World, underway: RungUnderway): void {
  const link = observer.linkByNumber.get(underway.track);
  const rung = world.theatre.ladder.find(({ id }) => id === underway.rung);
  if (!link || !rung || link.track.status === 'destroyed') return;
  notice(observer, {
    type: 'rung-done',
    track: underway.track,
    rung: rung.id,
    answered: gather(observer, link, world, rung),
  });
  if (rung.probe === 'paint') paint(senses, observer, world, link, rung);
  // A death on this very tick is left for the news of it, which knows who caused it.
  const foundWreck = rung.probe === 'look' && link.subject.status === 'gone' && link.track.status === 'stale';
  if (foundWreck) close(observer, link, world);
}

export function finishRungs(senses: Senses, observer: Observer, world: World): void {
  const { book } = observer;
  if (!book.underway.some(({ doneTick }) => doneTick <= world.tick)) return;
  const done = book.underway.filter(({ doneTick }) => doneTick <= world.tick);
  book.underway = book.underway.filter(({ doneTick }) => doneTick > world.tick);
  for (const underway of done) finish(senses, observer, world, underway);
}
