/** When a captain runs its radars and its sonar. */
import { switchWordOf } from '../../../content/model/channels.js';
import { secondsToTicks } from '../../../math/units.js';
import type { Track } from '../../belief/track.js';
import type { Order } from '../orders/order.js';
import type { Situation } from '../orders/situation.js';
import { isEnemy } from './assess.js';
import type { Captain } from './captain-state.js';
import { isCleared } from './identify.js';
import { freshBearing } from './launch.js';

type Word = keyof Captain['emitters'];

const SEARCHING: readonly Captain['doctrine']['task'][] = ['hunt', 'strike', 'shadow'];

export const canRadiate = ({ ship }: Situation): boolean =>
  ship.design.fit.some(
    ({ gear }) => gear.kind === 'pinger' || ['radar', 'sonar'].includes(switchWordOf(gear) ?? ''),
  );

/** It gives orders only when it changes its mind, so a mission's own `on` and `off` stand in between. */
function setEmitters(
  captain: Captain,
  word: Word,
  wanted: boolean | null,
  { ship }: Situation,
): Order<'switch'>[] {
  const emitters = captain.emitters[word];
  if (emitters.wanted === wanted) return [];
  // A sonar that also listens stays on, since it is silent until it is pinged.
  const items = ship.gear.filter(({ gear }) => switchWordOf(gear) === word && !('ping' in gear && gear.ping));
  if (emitters.wanted === null) emitters.usual = items.flatMap(({ id, on }) => (on ? id : []));
  emitters.wanted = wanted;
  return items.flatMap(({ id, on }) =>
    on === (wanted ?? emitters.usual.includes(id)) ? [] : { kind: 'switch', item: id, on: !on },
  );
}

/** For a captain that has just been appointed. */
export function startQuiet(captain: Captain, situation: Situation): Order<'switch'>[] {
  const { temperament, doctrine } = captain;
  if (temperament.radiates === 'freely' && doctrine.task !== 'ambush' && doctrine.task !== 'hide') return [];
  return [
    ...setEmitters(captain, 'radar', false, situation),
    ...setEmitters(captain, 'sonar', false, situation),
  ];
}

function needsRange(captain: Captain, enemy: Track | undefined, situation: Situation): boolean {
  if (!enemy) return SEARCHING.includes(captain.doctrine.task);
  if (enemy.status === 'held') return isPeeking(captain, situation) && !isCleared(enemy, situation);
  return !(
    captain.temperament.firesOn === 'bearing' &&
    freshBearing(enemy, situation) &&
    isCleared(enemy, situation)
  );
}

export const isPeeking = ({ peekEndTick }: Captain, { tick }: Situation): boolean => tick < peekEndTick;

/** Begins a peek when one is due, and ends it as soon as it has served. */
export function planPeek(
  captain: Captain,
  enemy: Track | undefined,
  mayPeek: boolean,
  situation: Situation,
): void {
  const { tick } = situation;
  const { radiates, peekSeconds, pingSeconds } = captain.temperament;
  if (
    !mayPeek ||
    radiates === 'never' ||
    captain.tasking.radiates === false ||
    !needsRange(captain, enemy, situation)
  )
    captain.peekEndTick = 0;
  else if (tick >= captain.nextPeekTick) {
    captain.peekEndTick = tick + secondsToTicks(peekSeconds);
    captain.nextPeekTick = tick + secondsToTicks(pingSeconds);
  }
}

/** A missile has been seen, or an enemy aircraft seen or heard, and she has something to shoot it down with. */
function isUnderAirAttack(captain: Captain, situation: Situation): boolean {
  if (!captain.temperament.intercepts) return false;
  const { book } = situation;
  if (book.inbound.some(({ domain }) => domain.symbol === 'missile')) return true;
  for (const track of book.tracks.values())
    if (
      track.domain.symbol === 'air' &&
      (track.status === 'held' || freshBearing(track, situation)) &&
      isEnemy(track, captain, situation)
    )
      return true;
  return false;
}

/** The flagship's order comes first, then air defence and a peek, and then its temperament. */
export function controlEmissions(
  captain: Captain,
  enemy: Track | undefined,
  isSilent: boolean,
  situation: Situation,
): Order[] {
  const { tasking, temperament, doctrine } = captain;
  const usual = isSilent || temperament.radiates !== 'freely' ? false : null;
  const peeks = isPeeking(captain, situation);
  const isDeep = enemy?.domain.symbol === 'subsurface';
  // A captain that radiates freely has its radars as the mission set them, even in a peek.
  const wantsRadar =
    temperament.radiates === 'briefly' && ((peeks && !isDeep) || isUnderAirAttack(captain, situation));
  const wantsSonar = peeks && (enemy ? isDeep : doctrine.task === 'hunt');
  return [
    ...setEmitters(captain, 'radar', tasking.radiates ?? (wantsRadar || usual), situation),
    ...setEmitters(captain, 'sonar', tasking.radiates ?? (wantsSonar || usual), situation),
  ];
}
