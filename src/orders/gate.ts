/**
 * The one gate. The player, the crew, scripts and dialogue all give their orders through it; it both
 * greys a button and refuses the order. It reads belief alone, so a refusal can never detect a lie.
 */
import { isPlotted, type Track } from '../belief/track.js';
import { formatTrack } from '../math/format.js';
import { secondsToTicks, ticksToSeconds } from '../math/units.js';
import { admitEngagement, mountToBear, refuseClutter } from './engagement.js';
import { lockedTrack, refuseLock, refusePing, refuseSwitch, refuseVent } from './gear.js';
import type { Order, OrderKind } from './order.js';
import { plannedEngagements, willBeIgnored } from './planned.js';
import { noRange, noSuchTrack, refuse, type Refusal } from './refusal.js';
import { refuseRung } from './rungs.js';
import { isDeclared, pendingOf, type Situation } from './situation.js';
import { refuseClaim, refuseDeploy, refuseJam, refuseStation } from './warfare.js';

/** Null admits the order as it is. */
type Verdict = Order | Refusal | null;
type Rule<Kind extends OrderKind> = (order: Order<Kind>, situation: Situation) => Verdict;

const onLiveTrack =
  <Given extends { readonly track: number }>(
    rule: (order: Given, track: Track, situation: Situation) => Verdict,
  ) =>
  (order: Given, situation: Situation): Verdict => {
    const track = situation.book.tracks.get(order.track);
    if (!track) return noSuchTrack(order.track);
    return track.status === 'destroyed'
      ? refuse('destroyed', `${formatTrack(track.number)} is destroyed.`)
      : rule(order, track, situation);
  };

const RULES: { [Kind in OrderKind]: Rule<Kind> } = {
  select: ({ track }, { book }) => (book.tracks.has(track) ? null : noSuchTrack(track)),
  deselect: () => null,
  route: () => null,
  course: () => null,
  speed: () => null,
  shadow: onLiveTrack((_, track) => (isPlotted(track) ? null : noRange(track.number))),
  switch: refuseSwitch,
  claim: refuseClaim,
  jam: refuseJam,
  deploy: refuseDeploy,
  throttle: (_, { ship }) =>
    ship.gear.some(({ gear }) => gear.kind === 'thruster')
      ? null
      : refuse('out-of-action', 'The ship has no thrusters.'),
  station: onLiveTrack((_, track) => refuseStation(track)),
  ping: (_, situation) => refusePing(situation),
  vent: (_, situation) => refuseVent(situation),
  lock: ({ track }, situation) => {
    if (track !== null) return onLiveTrack((_, found) => refuseLock(found, situation))({ track }, situation);
    return lockedTrack(situation) === null ? refuse('nothing-to-do', 'Nothing is locked.') : null;
  },
  engage: onLiveTrack(admitEngagement),

  aim: onLiveTrack(({ item }, { number, reveals }) =>
    item === null || reveals.some(({ serial }) => serial === item)
      ? null
      : refuse('nothing-to-do', `${formatTrack(number)} has not revealed that item.`),
  ),

  keepInArc: onLiveTrack(({ weapon }, track, situation) => {
    if (!isPlotted(track)) return noRange(track.number);
    return mountToBear(track, weapon, situation)
      ? null
      : refuse(
          'wrong-domain',
          `No ${weapon === null ? '' : 'such '}weapon aboard can still engage ${formatTrack(track.number)}.`,
        );
  }),

  rung: onLiveTrack((order, track, situation) => {
    const rung = situation.theatre.ladder.find(({ id }) => id === order.rung);
    return rung ? refuseRung(rung, track, situation) : refuse('malformed', 'There is no such rung.');
  }),

  declare: onLiveTrack((_, track, situation) => {
    const { number, confidence } = track;
    if (track.background !== null) return refuseClutter(track);
    const neededConfidence = situation.theatre.rules.probableFrom;
    if (isDeclared(situation, number))
      return refuse('done', `${formatTrack(number)} is already declared hostile.`);
    if (confidence >= neededConfidence) return null;
    return refuse(
      'confidence',
      `Declaring needs ${neededConfidence}% confidence, and ${formatTrack(number)} is at ${confidence}%.`,
      { confidence, neededConfidence },
    );
  }),

  ignore: onLiveTrack((_, { number }, situation) =>
    willBeIgnored(number, situation) ? refuse('done', `${formatTrack(number)} is already ignored.`) : null,
  ),

  close: onLiveTrack((_, track, { theatre }) => {
    const canBeSeen = theatre.ladder.some(
      ({ automatic, probe, blindTo }) => automatic && probe === 'look' && !blindTo.includes(track.domain.id),
    );
    if (!canBeSeen)
      return refuse(
        'wrong-domain',
        `Lookouts cannot identify a ${track.domain.id} contact, however near it is.`,
      );
    if (!isPlotted(track)) return noRange(track.number);
    return track.seenThrough
      ? refuse('done', `${formatTrack(track.number)} is already identified for certain.`)
      : null;
  }),

  ceaseFire: ({ track }, situation) => {
    if (plannedEngagements(situation).some((engaged) => track === null || engaged === track)) return null;
    return refuse(
      'nothing-to-do',
      `There is no standing engagement${track === null ? '' : ` on ${formatTrack(track)}`}.`,
    );
  },

  abort: (order, situation) => {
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

  repair: (order, { ship }) => {
    const zone = ship.zones.find(({ id }) => id === order.zone);
    if (!zone) return refuse('malformed', 'There is no such zone.');
    if (zone.hp === 0)
      return refuse('destroyed', `${zone.name} is wrecked, and cannot be repaired under way.`);
    return zone.hp < zone.fullHp ? null : refuse('nothing-to-do', `${zone.name} is undamaged.`);
  },

  choose: ({ optionId }, situation) =>
    pendingOf(situation, 'choose').length > 0
      ? refuse('done', 'That choice has been answered.')
      : situation.refuseOption(optionId),

  withdraw: ({ waiting }, { command }) =>
    command.pending.some(({ id }) => id === waiting)
      ? null
      : refuse('too-late', 'No such order is waiting. It may have been carried out already.'),
};

/** The order as it will be carried out, or why it will not be. */
export function admit<Kind extends OrderKind>(order: Order<Kind>, situation: Situation): Order | Refusal {
  const rule: Rule<Kind> = RULES[order.kind];
  return rule(order, situation) ?? (order as Order);
}
