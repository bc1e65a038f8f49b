/** Orders to the weapons and the fire director. */
import type { Payloads } from '../../../../content/schema/order.js';
import { formatTrack } from '../../../../math/format.js';
import { distanceNm } from '../../../../math/geometry.js';
import { secondsToTicks, ticksToSeconds } from '../../../../math/units.js';
import { believedMotion, isPlotted, type Track } from '../../../belief/track.js';
import {
  nameOfGear,
  onLiveTrack,
  onTrack,
  withWeapon,
  type Context,
  type Parsed,
  type Readers,
  type RulesFor,
} from '../definition.js';
import { admitEngagement } from '../engagement.js';
import { lockedTrack, refuseAll } from '../gear.js';
import { plannedEngagements } from '../planned.js';
import { noRange, outOfReach, refuse, type Refusal } from '../refusal.js';
import { pendingOf, type Situation } from '../situation.js';

/** A mission cannot know reveal serials, so it names a kind of gear and gets the latest one revealed. */
function readAim({ item, named, ...target }: Payloads['order:aim'], context: Context): Parsed {
  return onTrack(target, context, (track) => {
    if (typeof item !== 'string') return { kind: 'aim', track, item };
    const shown = context.situation.book.tracks.get(track)?.reveals ?? [];
    const [latest] = shown
      .filter(({ kind, name }) => kind === item && name === (named ?? name))
      .sort((a, b) => b.tick - a.tick);
    return latest
      ? { kind: 'aim', track, item: latest.serial }
      : refuse('nothing-to-do', `${formatTrack(track)} has revealed no ${named ?? item}.`);
  });
}

function refuseLock(track: Track, situation: Situation): Refusal | null {
  const label = formatTrack(track.number);
  return refuseAll('director', situation, ({ gear }) => {
    if (!isPlotted(track)) return noRange(track.number);
    if (track.status !== 'held')
      return refuse('no-range', `${label} is lost, and a lock needs a live track.`);
    if (lockedTrack(situation) === track.number) return refuse('done', `The lock is already on ${label}.`);
    const rangeNm = distanceNm(situation.ship, believedMotion(track, situation.tick));
    return outOfReach(track.number, rangeNm, gear.name, gear.kind === 'director' ? gear.reachNm : 0);
  });
}

export const FIRE_READERS = {
  'order:engage': ({ weapon, untilDestroyed = false, ...target }, context) =>
    withWeapon(weapon, context, (named) =>
      onTrack(target, context, (track) => ({ kind: 'engage', track, weapon: named, untilDestroyed })),
    ),
  'order:aim': readAim,
  'order:ceaseFire': (target, context) =>
    target.track === undefined && target.id === undefined
      ? { kind: 'ceaseFire', track: null }
      : onTrack(target, context, (track) => ({ kind: 'ceaseFire', track })),
  'order:abort': ({ id }) => ({ kind: 'abort', shot: id }),
  'order:lock': (target, context) => onTrack(target, context, (track) => ({ kind: 'lock', track })),
  'order:unlock': () => ({ kind: 'lock', track: null }),
} satisfies Partial<Readers<keyof Payloads>>;

export const FIRE_RULES: RulesFor<'engage' | 'aim' | 'ceaseFire' | 'abort' | 'lock'> = {
  engage: {
    admit: onLiveTrack(admitEngagement),
    describe: ({ track, weapon, untilDestroyed }, situation) =>
      `${untilDestroyed ? 'destroy' : 'engage'} ${formatTrack(track)}${weapon === null ? '' : ` with ${nameOfGear(weapon, situation)}`}`,
    write: ({ track, weapon, untilDestroyed }) => [
      'order:engage',
      { track, ...(weapon && { weapon }), ...(untilDestroyed && { untilDestroyed }) },
    ],
  },
  aim: {
    admit: onLiveTrack(({ item }, { number, reveals }) =>
      item === null || reveals.some(({ serial }) => serial === item)
        ? null
        : refuse('nothing-to-do', `${formatTrack(number)} has not revealed that item.`),
    ),
    describe: ({ track }) => `new aim on ${formatTrack(track)}`,
  },
  ceaseFire: {
    admit: ({ track }, situation) => {
      if (plannedEngagements(situation).some((engaged) => track === null || engaged === track)) return null;
      return refuse(
        'nothing-to-do',
        `There is no standing engagement${track === null ? '' : ` on ${formatTrack(track)}`}.`,
      );
    },
    describe: () => 'cease fire',
    write: ({ track }) => ['order:ceaseFire', track === null ? {} : { track }],
  },
  abort: {
    admit: (order, situation) => {
      const shot = situation.command.shots.find(({ id }) => id === order.shot);
      if (!shot?.isGuided)
        return refuse(
          'nothing-to-do',
          shot ? 'That shot cannot be called back.' : 'That shot is not in flight.',
        );
      if (pendingOf(situation, 'abort').some((other) => other.shot === shot.id))
        return refuse('done', 'That shot is already being aborted.');
      const { abortSeconds } = situation.theatre.rules.fire;
      const ageTicks = situation.tick - shot.firedTick;
      if (ageTicks <= secondsToTicks(abortSeconds)) return null;
      return refuse(
        'too-late',
        `A shot can be aborted for ${abortSeconds} s, and this one has flown ${Math.ceil(ticksToSeconds(ageTicks))} s.`,
      );
    },
    describe: (order, situation) => {
      const shot = situation.command.shots.find(({ id }) => id === order.shot);
      return shot?.track ? `abort the shot at ${formatTrack(shot.track)}` : 'abort shot';
    },
    write: ({ shot }) => ['order:abort', { id: shot }],
  },
  lock: {
    admit: ({ track }, situation) => {
      if (track !== null)
        return onLiveTrack((_, found) => refuseLock(found, situation))({ track }, situation);
      return lockedTrack(situation) === null ? refuse('nothing-to-do', 'Nothing is locked.') : null;
    },
    describe: ({ track }) => (track === null ? 'unlock' : `lock ${formatTrack(track)}`),
    write: ({ track }) => (track === null ? ['order:unlock', {}] : ['order:lock', { track }]),
  },
};
