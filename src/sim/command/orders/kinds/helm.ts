/** Orders that move the ship, or a consort. */
import { routeThrough } from '../../../../content/model/routes.js';
import { hasLand, isAfloat } from '../../../../content/model/terrain.js';
import type { Theatre } from '../../../../content/model/theatre.js';
import type { Payloads } from '../../../../content/schema/order.js';
import { courseOf, headingOf } from '../../../../math/angles.js';
import { formatBearing, formatPercent, formatTrack } from '../../../../math/format.js';
import { isAshore } from '../../../../math/land/shore.js';
import { isPlotted, type Track } from '../../../belief/track.js';
import {
  describeOnTrack,
  onLiveTrack,
  onTrack,
  withWeapon,
  writeDegrees,
  type Context,
  type Parsed,
  type Readers,
  type RulesFor,
} from '../definition.js';
import { mountToBear } from '../engagement.js';
import type { Order } from '../order.js';
import { plannedHelm } from '../planned.js';
import { noRange, refuse, type Refusal } from '../refusal.js';
import type { Situation } from '../situation.js';
import { refuseConsort } from './group.js';

function readStation({ pos, bearing, nm, ...target }: Payloads['order:station'], context: Context): Parsed {
  if ((bearing === undefined) !== (nm === undefined) || (pos && nm !== undefined))
    return refuse('malformed', 'Give "pos", or "bearing" with "nm", or nothing to let her go.');
  const place = pos ? { pos } : bearing !== undefined && nm !== undefined ? { bearing, nm } : null;
  return onTrack(target, context, (track) => ({ kind: 'station', track, place }));
}

function admitRoute(order: Order<'route'>, situation: Situation): Parsed | null {
  const { land, ship } = situation;
  if (!hasLand(land) || !isAfloat(ship.design.domain)) return null;
  const from = (order.append ? plannedHelm(situation).waypoints.at(-1) : undefined) ?? ship;
  const waypoints = routeThrough(land, from, order.waypoints);
  if (!waypoints) return refuse('land', 'There is no way there by water.');
  const isMoved = order.isMoved === true || order.waypoints.some((point) => isAshore(land, point));
  return { ...order, waypoints, isMoved };
}

function refuseAltitude({ altitudeFt }: Order<'altitude'>, { ship }: Situation): Refusal | null {
  const { symbol } = ship.design.domain;
  if (symbol === 'air')
    return altitudeFt > 0 ? null : refuse('malformed', 'An aircraft needs an altitude above zero.');
  if (symbol !== 'subsurface') return refuse('wrong-domain', 'The ship can neither climb nor dive.');
  return altitudeFt < 0 ? null : refuse('malformed', 'A depth is an altitude below zero.');
}

function canBeSeen({ domain }: Track, { rungs }: Theatre): boolean {
  for (const { rung } of rungs.values())
    if (rung.automatic && rung.probe === 'look' && !rung.blindTo.includes(domain.id)) return true;
  return false;
}

export const HELM_READERS = {
  'order:setCourse': ({ waypoints, waypoint, append = false, course = 0 }) => {
    if (waypoints) return { kind: 'route', waypoints, append: false };
    return waypoint
      ? { kind: 'route', waypoints: [waypoint], append }
      : { kind: 'course', heading: headingOf(course) };
  },
  'order:setSpeed': ({ speed }) => ({ kind: 'speed', speedKt: speed }),
  'order:setAltitude': ({ alt }) => ({ kind: 'altitude', altitudeFt: alt }),
  'order:setThrottle': ({ throttle }) => ({ kind: 'throttle', share: throttle }),
  'order:shadow': (target, context) =>
    onTrack(target, context, (track) => ({
      kind: 'shadow',
      track,
      nm: target.nm ?? context.situation.theatre.rules.stationNm,
      offBowDeg: target.offBow ?? null,
    })),
  'order:close': (target, context) => onTrack(target, context, (track) => ({ kind: 'close', track })),
  'order:keepInArc': ({ weapon, ...target }, context) =>
    withWeapon(weapon, context, (named) =>
      onTrack(target, context, (track) => ({
        kind: 'keepInArc',
        track,
        weapon: named,
        standOff: context.situation.theatre.rules.fire.standOff,
      })),
    ),
  'order:station': readStation,
} satisfies Partial<Readers<keyof Payloads>>;

export const HELM_RULES: RulesFor<
  'route' | 'course' | 'speed' | 'altitude' | 'throttle' | 'shadow' | 'close' | 'keepInArc' | 'station'
> = {
  route: {
    admit: admitRoute,
    describe: ({ append, isMoved }) =>
      `${append ? 'another leg' : 'new course'}${isMoved ? ', to the nearest water' : ''}`,
    write: ({ waypoints, append }) => [
      'order:setCourse',
      append ? { waypoint: waypoints.at(-1), append } : { waypoints },
    ],
  },
  course: {
    admit: () => null,
    describe: ({ heading }) => `course ${formatBearing(courseOf(heading.x, heading.y))}`,
    write: ({ heading }) => ['order:setCourse', { course: writeDegrees(heading) }],
  },
  speed: {
    admit: () => null,
    describe: ({ speedKt }) => `speed ${Math.round(speedKt)} kt`,
    write: ({ speedKt }) => ['order:setSpeed', { speed: speedKt }],
  },
  altitude: {
    admit: refuseAltitude,
    describe: ({ altitudeFt }) =>
      `${altitudeFt < 0 ? 'depth' : 'altitude'} ${Math.abs(Math.round(altitudeFt))} ft`,
    write: ({ altitudeFt }) => ['order:setAltitude', { alt: altitudeFt }],
  },
  throttle: {
    admit: (_, { ship }) =>
      ship.gear.some(({ kind }) => kind === 'thruster')
        ? null
        : refuse('out-of-action', 'The ship has no thrusters.'),
    describe: ({ share }) => `thrust ${formatPercent(share)}`,
    write: ({ share }) => ['order:setThrottle', { throttle: share }],
  },
  shadow: {
    admit: onLiveTrack((_, track) => (isPlotted(track) ? null : noRange(track.number))),
    describe: describeOnTrack,
    write: ({ track, nm, offBowDeg }) => [
      'order:shadow',
      { track, nm, ...(offBowDeg !== null && { offBow: offBowDeg }) },
    ],
  },
  close: {
    admit: onLiveTrack((_, track, { theatre }) => {
      if (!canBeSeen(track, theatre))
        return refuse(
          'wrong-domain',
          `Lookouts cannot identify a ${track.domain.id} contact, however near it is.`,
        );
      if (!isPlotted(track)) return noRange(track.number);
      return track.seenThrough
        ? refuse('done', `${formatTrack(track.number)} is already identified for certain.`)
        : null;
    }),
    describe: describeOnTrack,
  },
  keepInArc: {
    admit: onLiveTrack(({ weapon }, track, situation) => {
      if (!isPlotted(track)) return noRange(track.number);
      return mountToBear(track, weapon, situation)
        ? null
        : refuse(
            'wrong-domain',
            `No ${weapon === null ? '' : 'such '}weapon aboard can still engage ${formatTrack(track.number)}.`,
          );
    }),
    describe: ({ track }) => `keep ${formatTrack(track)} in arc`,
    write: ({ track, weapon }) => ['order:keepInArc', { track, ...(weapon && { weapon }) }],
  },
  station: {
    admit: onLiveTrack((_, track, situation) => refuseConsort(track, situation)),
    describe: ({ track, place }) => `${place ? 'station' : 'release'} ${formatTrack(track)}`,
    write: ({ track, place }) => ['order:station', { track, ...place }],
  },
};
