/** What the debrief says of how the player's disguise failed. */
import { formatClock } from '../math/format.js';
import { ticksToSeconds } from '../math/units.js';
import type { GameState } from '../narrative/state.js';
import { describeBreak } from '../picture/words.js';
import { trackOf } from '../sim/sensing/observer.js';
import { areAllies } from '../sim/sensing/sides.js';
import type { Seat } from '../sim/state.js';
import type { Entity } from '../sim/world/entity.js';

export interface Exposure {
  /** Call this about once a second, while the ship has a disguise. */
  watch(): void;
  /** Who first saw through it and why, after the launch that drew that enemy, if one did. */
  describe(): string | undefined;
}

export function createExposure(state: GameState): Exposure {
  const finds = new Map<Entity, string>();
  let seenThrough: string | undefined;

  function watchFrom({ ship: enemy, observer }: Seat): void {
    const { world, player } = state;
    const who = `At ${formatClock(ticksToSeconds(world.tick))}, ${enemy.truth.name}`;
    const found =
      player.observer.book.slips.some(({ why }) => why === 'launch') &&
      world.bodies.find(({ body }) => body.launchedBy === player.ship && trackOf(observer, body));
    if (found && !finds.has(enemy))
      finds.set(enemy, `${who} found your ${found.body.truth.type}, which did not fit your disguise.`);
    const why = trackOf(observer, player.ship)?.brokenBy;
    if (!why) return;
    const sentence = `${who} saw through your disguise. You were given away by ${describeBreak(why, 'your')}.`;
    seenThrough ??= [finds.get(enemy), sentence].filter(Boolean).join(' ');
  }

  return {
    watch() {
      if (seenThrough) return;
      for (const seat of state.seats)
        if (seat.ship.truth.allegiance === 'hostile' && !areAllies(seat.ship, state.player.ship))
          watchFrom(seat);
    },
    describe: () => seenThrough ?? finds.values().next().value,
  };
}
