import { existsSync } from 'node:fs';
import { loadScript } from '../content/load-script.js';
import type { Mission } from '../content/mission.js';
import type { Script } from '../content/schema/script.js';
import { quote, suggest } from '../content/suggest.js';
import { createGame, type Game, type GameOptions } from '../game/game.js';
import { formatClock } from '../math/format.js';
import { secondsToTicks } from '../math/units.js';
import { formatDiagnostics } from './diagnostics.js';
import { isFolder, jsonFilesAt, kindOf, loadFile, loadMissionFile, packagePath, stemOf } from './files.js';
import { InputError, print, printJson, warn } from './terminal.js';
import { summaryOf, timelineOf } from './timeline.js';

export interface RunOptions {
  readonly script?: string;
  readonly seed: string;
  readonly deal?: string;
  readonly seconds?: number;
  readonly json?: boolean;
}

/** A day of events is stepped in pieces, so that it is never all in memory. */
const TICKS_PER_PIECE = 6000;

function findMission(name: string): string {
  if ((existsSync(name) && !isFolder(name)) || /[\\/]|\.jsonc?$/i.test(name)) return name;
  const shipped = jsonFilesAt(packagePath('missions')).filter((file) => kindOf(file) === 'mission');
  const found = shipped.find((file) => stemOf(file) === name);
  if (!found)
    throw new InputError([
      `There is no file or shipped mission ${quote(name)}. ${suggest(name, shipped.map(stemOf))}`,
    ]);
  return found;
}

function openMission(name: string): Mission {
  const file = findMission(name);
  const { mission, text, diagnostics } = loadMissionFile(file);
  if (!mission) throw new InputError(formatDiagnostics(file, text, diagnostics));
  if (diagnostics.length > 0) warn([`${file} has warnings. To see them: horizon validate ${file}`]);
  return mission;
}

function openScript(file: string, mission: Mission): Script {
  const { script, text, diagnostics } = loadFile(file, (source) => loadScript(source, mission));
  if (!script) throw new InputError(formatDiagnostics(file, text, diagnostics));
  return script;
}

function start(mission: Mission, options: GameOptions): Game {
  try {
    return createGame(mission, options);
  } catch (thrown) {
    throw thrown instanceof RangeError ? new InputError([thrown.message]) : thrown;
  }
}

export function run(name: string, { script, seed, deal, seconds = Infinity, json }: RunOptions): void {
  const mission = openMission(name);
  const game = start(mission, {
    seed,
    deal,
    script: script === undefined ? undefined : openScript(script, mission),
  });
  let timeS = -1;
  // A piece that moves the clock no further has met the end, or a choice that the script does not answer.
  for (
    let left = secondsToTicks(seconds);
    left > 0 && game.time() > timeS;
    left = secondsToTicks(seconds) - secondsToTicks(game.time())
  ) {
    timeS = game.time();
    const events = game.step(Math.min(left, TICKS_PER_PIECE));
    if (!json) print(timelineOf(events));
  }

  const result = game.result();
  if (json) printJson(result);
  else print(summaryOf(result, game.debrief()));
  if (!result.waitingOn) return;
  const { node, options } = result.waitingOn;
  const answer = { whenNodeActive: node, intent: 'dialogue:choose', payload: { optionId: options[0] } };
  warn([
    `Stopped at ${formatClock(result.time)}: the choice ${quote(node)} has no timeout, and nothing answered it. Its options are ${options.map(quote).join(', ')}.`,
    `Answer it in a --script, with an entry like ${JSON.stringify(answer)}`,
  ]);
}
