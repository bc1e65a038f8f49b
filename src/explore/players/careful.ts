/** Pursues the objectives, works the ladder, spends its sorties on what it doubts, and fires only on what it has reason to. */
import type { OptionView, Picture, PlottedView } from '../../picture/types.js';
import { doubtsIn, isEnemy } from './doubt.js';
import { escort, pursueObjectives } from './helm.js';
import { answer, bestBy, isHostileOrder, isLive, openOptions, order, type Player } from './seat.js';
import { manageSignature } from './signature.js';
/** It works on this many tracks at a look, which bounds its cost in a crowd. */
const MOST_WORKED = 6;
const RETRY_S = 12;
/** Among this many neutral ships, a paint on one of them is likelier to frighten than to unmask. */
const CROWD = 3;

type Doubts = ReturnType<typeof doubtsIn>;

export const careful: Player = (seat) => {
  const { chart, roll } = seat;
  const rungs = chart.ladder.filter(({ automatic }) => !automatic);
  const signature = manageSignature(seat);
  const triedAt = new Map<string, number>();

  /** An order that is allowed is given once, and one that is refused is tried again now and then. */
  function attempt(
    { time }: Picture,
    name: string,
    track: number,
    payload: object = {},
    repeatS = Infinity,
  ): boolean {
    const key = `${name} ${track}`;
    if (time < (triedAt.get(key) ?? 0)) return false;
    const isGiven = order(seat, name, { track, ...payload });
    triedAt.set(key, time + (isGiven ? repeatS : RETRY_S));
    return isGiven;
  }

  const hasAsked = ({ underway, evidence }: PlottedView): boolean =>
    underway.length === 0 && evidence.length > 1;
  const hasPainted = ({ number }: PlottedView): boolean =>
    rungs.every(({ id, provokes }) => !provokes || triedAt.has(`${id} ${number}`));
  const isCertain = (track: PlottedView): boolean =>
    isEnemy(track) &&
    (track.aggressor ||
      track.munition ||
      track.confidence >= chart.confirmedFrom ||
      (track.released && hasAsked(track) && hasPainted(track)));

  function weigh({ orders, isGated, isDefault }: OptionView, { tracks }: Picture, doubts: Doubts): number {
    const worths = orders.map(({ intent, track: number }) => {
      const track = tracks.find((other) => other.number === number);
      const doubt = doubts.find((other) => other.track === track)?.doubt ?? 0;
      const rung = rungs.find(({ id }) => intent === `order:${id}`);
      if (isHostileOrder({ intent })) return track && isLive(track) && isCertain(track) ? 9 : -9;
      if (rung?.provokes) return track && isEnemy(track) ? 1 : -2;
      return rung?.settles ? doubt - 1 : rung ? doubt : 0;
    });
    return Math.min(...worths, Infinity) < -1
      ? -9
      : Math.max(...worths, worths.length > 0 ? -1 : 0) +
          Number(isGated) +
          0.2 * Number(isDefault) +
          0.5 * roll();
  }

  function resolve(picture: Picture, doubts: Doubts): void {
    const isDark = picture.ownship.plant?.radiators?.open === false || picture.warfare.story !== null;
    const neutrals = picture.tracks.filter(
      ({ allegiance, background }) => allegiance === 'neutral' && background === null,
    );
    const crowd = neutrals.length >= CROWD ? neutrals : [];
    for (const [place, { track, doubt }] of doubts.slice(0, MOST_WORKED).entries())
      for (const { id, settles, provokes } of rungs) {
        const isStranger =
          hasAsked(track) && track.allegiance !== 'neutral' && track.allegiance !== 'friendly';
        // A paint can break a lie only where there is a director to burn through with.
        const mayBurn = picture.rail.lock !== null && !crowd.includes(track);
        const mayPaint = !isDark && (track.released || (doubt >= 1 && (isStranger || mayBurn)));
        const isWanted = settles
          ? place === 0 && doubt >= 1 && (hasAsked(track) || track.background !== null)
          : provokes
            ? mayPaint
            : track.background === null;
        if (isWanted) attempt(picture, id, track.number);
      }
  }

  function fight(picture: Picture, hasHelm: boolean): void {
    const enemies = picture.tracks
      .filter(isLive)
      .filter(isCertain)
      .sort((a, b) => a.range - b.range);
    const isToKill = picture.objectives.some(({ type, status }) => type === 'destroy' && status === 'active');
    const isSlipping =
      (picture.ownship.plant?.radiators?.open === false || picture.warfare.story !== null) && !isToKill;
    for (const { number, engaging, munition, aggressor, displayedClass } of enemies.slice(0, MOST_WORKED)) {
      if (isSlipping && !aggressor && !munition) continue;
      if (!munition && displayedClass !== 'declared-hostile') attempt(picture, 'declare', number);
      if (!engaging) attempt(picture, 'engage', number, { untilDestroyed: true }, RETRY_S);
    }
    const quarry = enemies.find(({ munition, symbol }) => !munition && symbol !== 'air');
    if (hasHelm || isSlipping) return;
    if (
      quarry &&
      (isToKill || picture.rail.engage.keepInArc) &&
      picture.ownship.station?.track !== quarry.number
    )
      attempt(picture, 'keepInArc', quarry.number, {}, RETRY_S);
    else if (!picture.ownship.station) escort(seat, picture);
  }

  return (picture) => {
    const doubts = doubtsIn(picture);
    answer(
      seat,
      bestBy(openOptions(picture), (option) => weigh(option, picture, doubts)),
    );
    resolve(picture, doubts);
    fight(picture, pursueObjectives(seat, picture));
    signature(picture);
    const { zones } = picture.ownship;
    const hurt = zones.some(({ repairing }) => repairing)
      ? undefined
      : zones.find(({ hp, fullHp }) => hp > 0 && hp < 0.9 * fullHp);
    if (hurt) seat.give(hurt.repair.order);
  };
};
