/** Loads a bot's module. It is the user's own code, and runs with the user's rights. */
import { existsSync, readdirSync } from 'node:fs';
import { basename, extname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { BotError, type Bot } from '../bots/bot.js';
import { quote, suggest } from '../content/suggest.js';
import { isFolder, packagePath } from './files.js';
import { InputError, warn } from './terminal.js';

export const botNameOf = (file: string): string => basename(file, extname(file));

/** `name` is a path, or the name of a shipped bot. */
export function findBot(name: string): string {
  if (existsSync(name) && !isFolder(name)) return name;
  const shipped = readdirSync(packagePath('examples/bots')).map(botNameOf);
  if (shipped.includes(name)) return packagePath(`examples/bots/${name}.js`);
  throw new InputError([`There is no file or shipped bot ${quote(name)}. ${suggest(name, shipped)}`]);
}

/** The innermost place in that file that a stack names, as `file:line:column`. */
function placeIn(file: string, thrown: unknown): string | undefined {
  const stack = thrown instanceof Error ? (thrown.stack ?? '') : '';
  const names = [pathToFileURL(resolve(file)).href, resolve(file)];
  const [place] = names.flatMap((name) => /^:\d+(:\d+)?/.exec(stack.split(name)[1] ?? '')?.[0] ?? []);
  return place && file + place;
}

/** Bots seldom read their refusals, so a misspelt order would otherwise just do nothing. Each line is reported once. */
function warningOfMalformedOrders(file: string, bot: Bot): Bot {
  const reported = new Set<string>();
  return (seat, tools) => {
    const order: typeof seat.order = (request) => {
      const answer = seat.order(request);
      if (answer.ok || answer.why !== 'malformed') return answer;
      const place = placeIn(file, new Error()) ?? file;
      if (!reported.has(place)) warn([`${place}: warning: This order was not understood. ${answer.reason}`]);
      reported.add(place);
      return answer;
    };
    return bot({ ...seat, order }, tools);
  };
}

async function openBot(file: string): Promise<Bot> {
  const module = (await import(pathToFileURL(resolve(file)).href).catch((thrown: unknown) => {
    const cause = thrown instanceof Error ? thrown.message : String(thrown);
    const hint = thrown instanceof SyntaxError ? [`To see where: node --check ${file}`] : [];
    throw new InputError([`${placeIn(file, thrown) ?? file} does not load: ${cause}`, ...hint]);
  })) as { default?: unknown };
  if (typeof module.default !== 'function')
    throw new InputError([`${file} is not a bot. Its default export must be a function of a seat.`]);
  return warningOfMalformedOrders(file, module.default as Bot);
}

/** Each bot's file, by the name that it plays under. */
export type BotFiles = Readonly<Record<string, string>>;

export async function openBots(files: BotFiles): Promise<Record<string, Bot>> {
  const opened = Object.entries(files).map(async ([name, file]) => [name, await openBot(file)] as const);
  return Object.fromEntries(await Promise.all(opened));
}

/** Runs work that calls these bots, and reports a fault in one as the user's, with its place. */
export function blamingBots<Result>(files: readonly string[], work: () => Result): Result {
  try {
    return work();
  } catch (thrown) {
    if (!(thrown instanceof BotError)) throw thrown;
    const places = files.flatMap((file) => placeIn(file, thrown.cause) ?? []);
    throw new InputError([`${places[0] ?? [...new Set(files)].join(' or ')}: ${thrown.message}`]);
  }
}
