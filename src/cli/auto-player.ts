/** `horizon run --auto`. It is loaded only for that option, or for a campaign. */
import type { Mission } from '../content/model/mission.js';
import type { Script } from '../content/schema/script.js';
import type { PlayerName } from '../explore/players/names.js';
import { play, type Plan } from '../explore/run.js';
import { createGame } from '../game/game.js';
import type { GameOptions } from '../game/prepare.js';
import { scriptOfSolution } from '../game/solution.js';
import { blamingInput } from './terminal.js';

export type AutoName = PlayerName | 'solution';

export function planOf(auto: AutoName, mission: Mission): Pick<Plan, 'player' | 'script'> {
  if (auto !== 'solution') return { player: auto };
  const script = scriptOfSolution(mission);
  return script ? { script } : { player: 'careful' };
}

/** The orders that this player gives in that game, so that it can be printed and recorded like any scripted one. */
export function scriptOf(
  auto: AutoName,
  mission: Mission,
  options: Pick<GameOptions, 'seed' | 'deal'>,
): Script {
  const { seed } = blamingInput(() => createGame(mission, options)).result();
  return play(mission, { seed, deal: options.deal ?? null, ...planOf(auto, mission) }).trace.script;
}
