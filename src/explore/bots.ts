/** The user's own players. Their runs are kept as scripts, so a witness or a shard needs no bot to play it again. */
import { BotError, playBots, type Bot } from '../bots/bot.js';
import type { Mission } from '../content/model/mission.js';
import { OWNSHIP } from '../content/schema/common.js';
import { quote } from '../content/suggest.js';
import { seedAndDealOf } from './goals.js';
import { PLAYER_NAMES } from './players/names.js';
import { begin } from './run.js';
import { addRun, countsOf, emptyTally, type Tally } from './tally.js';

export type Bots = Readonly<Record<string, Bot>>;

/** After every other run, so that a bot's long list of orders is a witness only when nothing else is. */
const BOT_RANK = 6e12;

/** The other sources of runs in a tally. */
const TAKEN_NAMES: readonly string[] = [...PLAYER_NAMES, 'pinned', 'search'];

export const isFreeBotName = (name: string): boolean => !TAKEN_NAMES.includes(name);

/** In the order in which a report lists them. Throws if one is not a bot, or has a built-in player's name. */
export function namesOf(bots: Bots): string[] {
  for (const [name, bot] of Object.entries(bots)) {
    if (!isFreeBotName(name)) throw new RangeError(`The explorer already uses the name ${quote(name)}.`);
    if (typeof bot !== 'function') throw new TypeError(`The player ${quote(name)} is not a function.`);
  }
  return Object.keys(bots).sort();
}

export const botsIn = (tally: Tally): string[] =>
  [...new Set(countsOf(tally, 'runs').map(({ parts }) => String(parts[0])))].filter(isFreeBotName).sort();

/** Plays the `nth` seed and deal, which are those of the automatic players' `nth` run. */
export function playBot(mission: Mission, { name, nth }: { name: string; nth: number }, bots: Bots): Tally {
  const names = namesOf(bots);
  const bot = bots[name];
  if (!bot) throw new BotError(`No player is named ${quote(name)} on this thread.`);
  const [tally, start] = [emptyTally(), seedAndDealOf(mission, nth)];
  const run = begin(mission, start);
  playBots(run.game, { [OWNSHIP]: bot });
  const rank = BOT_RANK + nth * names.length + names.indexOf(name);
  addRun(tally, run, name, { rank, plan: { ...start, script: run.trace.script } });
  return tally;
}
