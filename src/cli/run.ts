import { playBots, type PlayBotsOptions } from '../bots/bot.js';
import type { Mission } from '../content/model/mission.js';
import { loadScript } from '../content/read/load-script.js';
import { OWNSHIP } from '../content/schema/common.js';
import type { Difficulty } from '../content/schema/difficulty.js';
import type { Script } from '../content/schema/script.js';
import { quote } from '../content/suggest.js';
import { createGame, type Game } from '../game/game.js';
import { formatClock } from '../math/format.js';
import { secondsToTicks } from '../math/units.js';
import type { PlayerEvent } from '../picture/types.js';
import type { AutoName } from './auto-player.js';
import { formatDiagnostics } from './diagnostics.js';
import { loadFile } from './files.js';
import { blamingBots, findBot, openBots } from './open-bot.js';
import { openMission } from './open-mission.js';
import { blamingInput, InputError, print, printJson, warn } from './terminal.js';
import { summaryOf, timelineOf } from './timeline.js';

export interface RunOptions {
  readonly script?: string;
  readonly player?: string;
  readonly auto?: AutoName;
  /** Each is a contact's id, and the bot that commands her. */
  readonly seat?: readonly (readonly [string, string])[];
  readonly seed?: string;
  readonly deal?: string;
  readonly difficulty: Difficulty;
  readonly carry?: string;
  readonly seconds?: number;
  readonly record?: string;
  readonly json?: boolean;
}

/** A day of events is stepped in pieces, so that it is never all in memory. */
const TICKS_PER_PIECE = 6000;

export function openScript(file: string, mission: Mission): Script {
  const { script, text, diagnostics } = loadFile(file, (source) => loadScript(source, mission));
  if (!script) throw new InputError(formatDiagnostics(file, text, diagnostics));
  return script;
}

function playAlone(game: Game, seconds: number, onEvents: PlayBotsOptions['onEvents']): void {
  let timeS = -1;
  // The clock stops when the mission ends, or at a choice that the script does not answer.
  for (
    let left = secondsToTicks(seconds);
    left > 0 && game.time() > timeS;
    left = secondsToTicks(seconds) - secondsToTicks(game.time())
  ) {
    timeS = game.time();
    const events = game.step(Math.min(left, TICKS_PER_PIECE));
    onEvents?.(events);
  }
}

async function scriptToPlay(
  mission: Mission,
  { script, auto, seed, deal }: RunOptions,
): Promise<Script | undefined> {
  if (auto !== undefined) return (await import('./auto-player.js')).scriptOf(auto, mission, { seed, deal });
  return script === undefined ? undefined : openScript(script, mission);
}

export async function run(name: string, options: RunOptions): Promise<void> {
  const {
    script,
    player,
    seat = [],
    seed,
    deal,
    difficulty,
    carry,
    seconds = Infinity,
    record,
    json,
  } = options;
  const { mission, files } = openMission(name, carry);
  const botFiles = Object.fromEntries(
    [...(player === undefined ? [] : [[OWNSHIP, player] as const]), ...seat].map(([id, bot]) => [
      id,
      findBot(bot),
    ]),
  );
  const setup = {
    seed,
    deal,
    difficulty,
    seats: seat.map(([id]) => id),
    script: await scriptToPlay(mission, options),
  };
  const inputs = files.concat(script ?? [], Object.values(botFiles));
  const recorded =
    record === undefined ? null : (await import('./record-run.js')).recordRun(mission, setup, record, inputs);
  const game = recorded?.game ?? blamingInput(() => createGame(mission, setup));
  const onEvents = json ? undefined : (events: readonly PlayerEvent[]): void => print(timelineOf(events));
  const bots = await openBots(botFiles);
  if (Object.keys(bots).length === 0) playAlone(game, seconds, onEvents);
  else blamingBots(Object.values(botFiles), () => playBots(game, bots, { until: seconds, onEvents }));

  await recorded?.save();
  const result = game.result();
  if (json) printJson(result);
  else print(summaryOf(result, game.debrief()));
  if (!result.waitingOn) return;
  const { node, options: answers } = result.waitingOn;
  const answer = { whenNodeActive: node, intent: 'dialogue:choose', payload: { optionId: answers[0] } };
  warn([
    `Stopped at ${formatClock(result.time)}: the choice ${quote(node)} has no timeout, and nothing answered it. Its options are ${answers.map(quote).join(', ')}.`,
    `Answer it in a --script, with an entry like ${JSON.stringify(answer)}`,
  ]);
}
