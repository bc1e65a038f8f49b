/** Plays a drawn mission, to show that it is fair. The games that are likeliest to fail it come first. */
import type { Mission } from '../content/model/mission.js';
import type { Script } from '../content/schema/script.js';
import { countHabits, habit } from '../explore/blind.js';
import type { AutoPlayer, Pilot } from '../explore/players/controls.js';
import { PLAYERS } from '../explore/players/index.js';
import { reader } from '../explore/players/reader.js';
import { begin, controlsOf, hasWon, playOut, type Run } from '../explore/run.js';
import { trackOfContact } from '../narrative/state.js';
import { surroundingsOf } from '../narrative/tells.js';
import { tellsOn } from '../sim/belief/tells.js';
import { testForDisarmed } from './disarmed.js';
import { testForLoss } from './lost.js';

/** Why a draw is not offered. */
export type Flaw = 'disarmed' | 'reader-loses' | 'no-tell' | 'idle-wins' | 'reckless-wins' | 'habit-wins';

export function playAs(player: AutoPlayer | null, mission: Mission, seed: string): Run {
  const run = begin(mission, { seed, deal: null });
  return playOut(run, player && player(controlsOf(run, '')));
}

/** The same game, stopped as soon as it cannot be won. Its run may therefore have no ending. */
export function tryToWin(player: AutoPlayer | null, mission: Mission, seed: string): Run {
  const run = begin(mission, { seed, deal: null });
  return playOut(run, player && player(controlsOf(run, '')), testForLoss(mission));
}

/** Also gives the ids of the liars that showed no tell before their disguises ended. */
function playReader(mission: Mission, seed: string): { run: Run; untold: Set<string>; isDisarmed: boolean } {
  const run = begin(mission, { seed, deal: null });
  const { state } = run;
  const untold = new Set(
    mission.contacts.flatMap(({ id, deception, truth }) =>
      deception && truth.allegiance === 'hostile' ? id : [],
    ),
  );
  const pilot = reader(controlsOf(run, ''));
  const watched: Pilot = (glance) => {
    for (const id of untold) {
      const track = trackOfContact(state, id);
      if (!track) continue;
      // A mask that fails by itself, from heat or a hard burn, is as good as a tell.
      const isPlain =
        track.brokenBy !== null && !['close-look', 'hostile-act', 'burn-through'].includes(track.brokenBy);
      if (isPlain || tellsOn(track, surroundingsOf(state)).length > 0) untold.delete(id);
    }
    pilot(glance);
  };
  const isLost = testForLoss(mission);
  // That test can be wrong, so it is kept from the missions that a seed alone names.
  const isDisarmed = mission.carry ? testForDisarmed(mission) : () => false;
  playOut(run, watched, () => isLost(state) || isDisarmed(state));
  return { run, untold, isDisarmed: isDisarmed(state) };
}

/** The winning orders, or else the flaw. */
export function prove(mission: Mission, seed: string): Script | Flaw {
  const { run, untold, isDisarmed } = playReader(mission, seed);
  if (!hasWon(run)) return isDisarmed ? 'disarmed' : 'reader-loses';
  if (untold.size > 0) return 'no-tell';
  const wins = (player: AutoPlayer | null): boolean => hasWon(tryToWin(player, mission, seed));
  if (wins(PLAYERS.reckless)) return 'reckless-wins';
  for (let place = 0; place < countHabits(mission); place++) if (wins(habit(place))) return 'habit-wins';
  return wins(PLAYERS.idle) ? 'idle-wins' : run.trace.script;
}
