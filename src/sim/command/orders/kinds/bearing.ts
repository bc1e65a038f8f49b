/** Fire down a bearing, for a ship that knows which way her enemy lies but not how far. */
import { named } from '../../../../content/model/theatre.js';
import type { Weapon } from '../../../../content/schema/gear.js';
import type { Payloads } from '../../../../content/schema/order.js';
import { courseOf, headingOf } from '../../../../math/angles.js';
import { formatBearing } from '../../../../math/format.js';
import { pointAlong, type Point } from '../../../../math/geometry.js';
import type { Mount } from '../../../belief/own-ship.js';
import type { Track } from '../../../belief/track.js';
import {
  nameOfGear,
  onLiveTrack,
  onTrack,
  withBeam,
  withWeapon,
  writeDegrees,
  type Parsed,
  type Readers,
  type RulesFor,
} from '../definition.js';
import {
  isCandidate,
  refuseArc,
  refuseByRoe,
  refuseOutright,
  refuseReloading,
  refuseUnpowered,
} from '../engagement.js';
import type { Order } from '../order.js';
import { plannedMount } from '../planned.js';
import { isRefusal, refuse, type Refusal } from '../refusal.js';
import type { Situation } from '../situation.js';

/** Only what runs under its own power can go looking for a target. */
const runsDownBearing = ({ projectile, needsLock, pointDefence }: Weapon): boolean =>
  !!projectile?.speedKt && !needsLock && !pointDefence;

const describeBearing = ({ x, y }: Point): string => `bearing ${formatBearing(courseOf(x, y))}`;

/** With no track there is nothing to clear, so only rules that leave the choice of target to the ship allow it. */
function refuseBlindFire({ theatre, roe }: Situation): Refusal | null {
  const { name, clears } = named(theatre.roe, roe);
  return clears.includes('declared')
    ? null
    : refuse('roe', `${name}: fire only down the bearing of a track that may be engaged.`, { roe });
}

function refuseMount(
  mount: Mount,
  toward: Point,
  track: Track | undefined,
  situation: Situation,
): Refusal | null {
  const { ship } = situation;
  if (!runsDownBearing(mount.weapon))
    return refuse('no-range', `${mount.name} cannot be fired without a range.`);
  return (
    refuseOutright(mount, track) ??
    refuseArc(mount, ship, pointAlong(ship, toward, 1), 'The line of fire') ??
    refuseUnpowered(mount, situation) ??
    refuseReloading(mount, situation)
  );
}

function admitFire(order: Order<'fireOnBearing'>, track: Track | undefined, situation: Situation): Parsed {
  const byRoe = track ? refuseByRoe(track, situation) : refuseBlindFire(situation);
  if (byRoe) return byRoe;
  const answers = situation.ship.mounts
    .filter((mount) =>
      track && order.weapon === null
        ? isCandidate(mount, track, null) && runsDownBearing(mount.weapon)
        : mount.id === order.weapon,
    )
    .map(
      (mount) =>
        refuseMount(plannedMount(mount, situation), order.toward, track, situation) ?? {
          ...order,
          weapon: mount.id,
        },
    );
  return (
    answers.find((answer) => !isRefusal(answer)) ??
    answers[0] ??
    refuse('wrong-domain', 'No weapon aboard can be fired down that bearing.')
  );
}

export const BEARING_READERS = {
  'order:fireOnBearing': ({ weapon: name, bearing, ...target }, context) =>
    withWeapon(name, context, (weapon) => {
      const fire = (toward: Point, track: number | null): Parsed => ({
        kind: 'fireOnBearing',
        toward,
        track,
        weapon,
      });
      if (bearing === undefined)
        return onTrack(target, context, (track) =>
          withBeam({ track }, context, (toward) => fire(toward, track)),
        );
      if ((target.track ?? target.id) !== undefined)
        return refuse('malformed', 'Give a "bearing" or a track, and not both.');
      return weapon === null
        ? refuse('malformed', 'With a "bearing", name the "weapon".')
        : fire(headingOf(bearing), null);
    }),
} satisfies Partial<Readers<keyof Payloads>>;

export const BEARING_RULES: RulesFor<'fireOnBearing'> = {
  fireOnBearing: {
    admit: (order, situation) =>
      order.track === null
        ? admitFire(order, undefined, situation)
        : onLiveTrack((_, track) => admitFire(order, track, situation))({ track: order.track }, situation),
    describe: ({ toward, weapon }, situation) =>
      `fire ${weapon === null ? '' : `${nameOfGear(weapon, situation)} `}down ${describeBearing(toward)}`,
    write: ({ toward, track, weapon }) => [
      'order:fireOnBearing',
      { ...(track === null ? { bearing: writeDegrees(toward) } : { track }), ...(weapon && { weapon }) },
    ],
  },
};
