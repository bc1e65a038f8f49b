/** Finding an enemy by pinging, closing it, and opening fire. */
import { secondsToTicks } from '../../../math/units.js';
import { believedDirection, isPlotted, type Track } from '../../belief/track.js';
import { refuseByRoe } from '../orders/engagement.js';
import type { Order } from '../orders/order.js';
import type { Situation } from '../orders/situation.js';
import { aimedAt } from '../orders/solution.js';
import type { Tactician } from './captain-state.js';

export const firstBearing = ({ book }: Situation, skipsNeutrals = false): Track | undefined =>
  [...book.tracks.values()].find(
    (track) => !isPlotted(track) && !(skipsNeutrals && track.allegiance === 'neutral'),
  );

/** Toward the track, or ahead if there is none, and at most once in `pingSeconds`. */
export function ping(tactician: Tactician, track: Track | undefined, { ship, tick }: Situation): Order[] {
  if (tick < tactician.pingTick) return [];
  tactician.pingTick = tick + secondsToTicks(tactician.temperament.pingSeconds);
  const toward = track ? believedDirection(track, ship, tick) : { x: ship.headingX, y: ship.headingY };
  return [{ kind: 'ping', toward }];
}

export const keepInArc = ({ temperament }: Tactician, track: number, { command }: Situation): Order[] =>
  command.station?.kind === 'arc' && command.station.track === track
    ? []
    : [{ kind: 'keepInArc', track, weapon: null, standOff: temperament.standOff }];

/** Aims, declares the track if the rules of engagement need that, and engages it. It gives no helm order. */
export function openFire({ temperament }: Tactician, track: Track, situation: Situation): Order[] {
  const { leastOdds, aimsAt, splitsFire } = temperament;
  const { number } = track;
  const orders: Order[] = [];
  const [wanted] = aimsAt.flatMap((kind) => track.reveals.filter((reveal) => reveal.kind === kind));
  if (wanted && !aimedAt(track, situation)) orders.push({ kind: 'aim', track: number, item: wanted.serial });
  if (situation.command.engagements.some((engagement) => engagement.track === number)) return orders;
  if (refuseByRoe(track, situation)) orders.push({ kind: 'declare', track: number });
  if (!splitsFire && situation.book.lock?.track !== number) orders.push({ kind: 'lock', track: null });
  if (!splitsFire) orders.push({ kind: 'ceaseFire', track: null });
  return [...orders, { kind: 'engage', track: number, weapon: null, untilDestroyed: true, leastOdds }];
}
