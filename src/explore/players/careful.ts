/** The careful player: it pursues objectives, identifies doubtful tracks, and fires only on sure enemies. */
import type { TellKind } from '../../content/schema/tell.js';
import type { OptionView } from '../../picture/types.js';
import type { Glance, GlancedPlot } from '../../picture/glance.js';
import { requestFor } from '../../sim/command/orders/gate.js';
import { flyingGear } from '../../sim/command/orders/kinds/group.js';
import type { Order } from '../../sim/command/orders/order.js';
import { keepInArc, openFire } from '../../sim/command/tactics/attack.js';
import { createTactician } from '../../sim/command/tactics/captain-state.js';
import { answerBest, isHostileOrder } from './answers.js';
import { isLive, isTasked, type AutoPlayer, type Controls, type Pilot } from './controls.js';
import { doubtsIn, isEnemy, type Doubt } from './doubt.js';
import { gunInstead, isFouled } from './fouled.js';
import { escort, pursueObjectives } from './helm.js';
import { createSeamanship } from './seamanship.js';
import { manageWarfare } from './warfare.js';
/** The most tracks that the player handles in one look, which bounds its cost in a crowd. */
const MOST_WORKED = 6;
const RETRY_S = 12;
/** With this many neutrals in view, painting one is likelier to frighten it than to expose a disguise. */
const CROWD = 3;

/** It takes no notice of the lesser tells, which honest ships often show. */
const PLAIN_TELLS: readonly TellKind[] = ['drift', 'lights', 'emitter', 'size'];

type Doubts = readonly Doubt[];

/** What sets one careful player apart from another. */
export interface Judgement {
  /** The tells that it notices. */
  readonly heeds: readonly TellKind[];
  /** Whether a track's tells are enough to attack it without a close look. */
  readonly condemns?: (doubt: Doubt) => boolean;
  /** Whether a track is worth one of its few close looks. By default, any doubtful one is. */
  readonly looksAt?: (doubt: Doubt, glance: Glance) => boolean;
  /** The same, for a probe, which does not come back. */
  readonly probes?: (doubt: Doubt) => boolean;
}

const isDark = ({ areRadiatorsShut, isDisguised }: Glance): boolean => areRadiatorsShut || isDisguised;

export function playCarefully(controls: Controls, { heeds, condemns, looksAt, probes }: Judgement): Pilot {
  const { chart, roll } = controls;
  const rungs = chart.ladder.filter(({ automatic }) => !automatic);
  const hails = controls.situation().theatre.ladder.flatMap(({ id, probe }) => (probe === 'radio' ? id : []));
  const tactician = createTactician(controls.situation().theatre.rules);
  const warfare = manageWarfare(controls, tactician);
  const seamanship = createSeamanship(controls);
  const { gear, mounts } = controls.situation().ship;
  const hasDirector = gear.some(({ kind }) => kind === 'director');
  const hasBlindArcs = mounts.some(({ arcDeg }) => arcDeg < 360);
  const triedAt = new Map<string, number>();
  const condemned = new Set<number>();

  /** An order that was allowed is not repeated for `repeatS`, and one that was refused for `RETRY_S`. */
  function attempt({ time }: Glance, order: Order, repeatS = Infinity): void {
    const key = `${order.kind === 'rung' ? order.rung : order.kind} ${'track' in order ? order.track : ''}`;
    if (time >= (triedAt.get(key) ?? 0))
      triedAt.set(key, time + (controls.give(requestFor(order)) ? repeatS : RETRY_S));
  }

  const hasAsked = ({ underway, evidence }: GlancedPlot): boolean =>
    underway.length === 0 && evidence.length > 1;
  const hasPainted = ({ number }: GlancedPlot): boolean =>
    rungs.every(({ id, provokes }) => !provokes || triedAt.has(`${id} ${number}`));
  const isCertain = (track: GlancedPlot): boolean =>
    (condemned.has(track.number) && !track.seenThrough) ||
    (isEnemy(track) &&
      (track.aggressor ||
        track.munition ||
        track.confidence >= chart.confirmedFrom ||
        (track.released && hasAsked(track) && hasPainted(track))));

  function weigh({ orders, isGated, isDefault }: OptionView, { tracks }: Glance, doubts: Doubts): number {
    const worths = orders.map(({ intent, track: number }) => {
      const track = tracks.find((other) => other.number === number);
      const doubt = doubts.find((other) => other.track === track)?.doubt ?? 0;
      const rung = rungs.find(({ id }) => intent === `order:${id}`);
      if (isHostileOrder({ intent })) return track && isLive(track) && isCertain(track) ? 9 : -9;
      if (rung?.provokes) return track && isEnemy(track) ? 1 : -2;
      return rung?.settles ? doubt - 1 : rung ? doubt : 0;
    });
    if (worths.some((worth) => worth < -1)) return -9;
    const best = worths.length > 0 ? Math.max(...worths) : 0;
    return best + Number(isGated) + 0.2 * Number(isDefault) + 0.5 * roll();
  }

  function workLadder(glance: Glance, doubts: Doubts): void {
    const neutrals = glance.tracks.filter(
      ({ allegiance, background }) => allegiance === 'neutral' && background === null,
    );
    const crowd = neutrals.length >= CROWD ? neutrals : [];
    const isFlownBySearch = seamanship !== null && flyingGear(controls.situation()) !== undefined;
    const isSilent = seamanship?.isSilent() ?? false;
    const toProbe = doubts.find((doubt) => probes?.(doubt) ?? true)?.track;
    for (const { track, doubt } of doubts.slice(0, MOST_WORKED))
      for (const { id, settles, provokes } of rungs) {
        if (settles && isFlownBySearch) continue;
        // A silent ship is heard only for an enemy that she has to confirm before she can destroy it.
        const isLoud = provokes || hails.includes(id);
        if (isSilent && isLoud && !(provokes && isEnemy(track) && isTasked(glance, 'destroy'))) continue;
        const isStranger =
          hasAsked(track) && track.allegiance !== 'neutral' && track.allegiance !== 'friendly';
        // A paint burns through a disguise only if the ship has a fire director.
        const mayBurn = hasDirector && !crowd.includes(track);
        const mayPaint = !isDark(glance) && (track.released || (doubt >= 1 && (isStranger || mayBurn)));
        const isWanted = settles
          ? track === toProbe && doubt >= 1 && (hasAsked(track) || track.background !== null)
          : provokes
            ? mayPaint
            : track.background === null;
        if (isWanted) attempt(glance, { kind: 'rung', rung: id, track: track.number });
      }
  }

  function fight(glance: Glance, enemies: readonly GlancedPlot[], hasHelm: boolean): void {
    const situation = controls.situation();
    /** Names the gun in an order, if a missile might take a bystander for that enemy. */
    function sparing(order: Order, enemy: GlancedPlot): Order {
      if (order.kind !== 'engage' && order.kind !== 'keepInArc') return order;
      const track = situation.book.tracks.get(enemy.number);
      const gun = track && gunInstead(track, situation);
      return gun && isFouled(enemy, glance) ? { ...order, weapon: gun } : order;
    }
    const mustDestroy = isTasked(glance, 'destroy');
    const isSneaking = (isDark(glance) || !!seamanship?.isSilent()) && !mustDestroy;
    for (const enemy of enemies.slice(0, MOST_WORKED)) {
      const { number, munition, aggressor, displayedClass } = enemy;
      const track = situation.book.tracks.get(number);
      if (!track || (isSneaking && !aggressor && !munition)) continue;
      if (!munition && displayedClass !== 'declared-hostile')
        attempt(glance, { kind: 'declare', track: number });
      for (const order of openFire(tactician, track, situation))
        attempt(glance, sparing(order, enemy), RETRY_S);
    }
    const quarry = enemies.find(({ munition, symbol }) => !munition && symbol !== 'air');
    if (hasHelm || (isSneaking && isDark(glance))) return;
    if (quarry && !isSneaking && (mustDestroy || hasBlindArcs))
      for (const order of keepInArc(tactician, quarry.number, situation))
        attempt(glance, sparing(order, quarry), RETRY_S);
    else if (!seamanship?.chase(glance) && !glance.ownship.station) escort(controls, glance);
  }

  return (glance) => {
    const doubts = doubtsIn(glance, controls, heeds);
    for (const doubt of doubts) if (condemns?.(doubt)) condemned.add(doubt.track.number);
    answerBest(controls, glance, (option) => weigh(option, glance, doubts));
    const enemies = glance.tracks
      .filter(isLive)
      .filter((track) => isCertain(track) && !(track.munition && seamanship?.isPassingOver(track.number)))
      .sort((a, b) => a.range - b.range);
    const isEvading = seamanship?.keepWatch(
      glance,
      enemies.map(({ number }) => number),
      looksAt ? doubts.filter((doubt) => looksAt(doubt, glance)) : doubts,
    );
    workLadder(glance, doubts);
    fight(glance, enemies, isEvading === true || pursueObjectives(controls, glance));
    warfare(glance);
    const hurt = glance.zones.find(({ hp, fullHp }) => hp > 0 && hp < 0.9 * fullHp);
    if (hurt && glance.repairing === null) controls.give(requestFor({ kind: 'repair', zone: hurt.id }));
  };
}

export const careful: AutoPlayer = (controls) => playCarefully(controls, { heeds: PLAIN_TELLS });
