#!/usr/bin/env node
// Each command is loaded when it is run, so that none pays for the others. Import only types and small lists here.
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { version } from '../../package.json' with { type: 'json' };
import { DUEL_DEFAULTS } from '../bots/duel-defaults.js';
import { DIFFICULTIES } from '../content/schema/difficulty.js';
import { PLAYER_NAMES } from '../explore/players/names.js';
import type { LatLon } from '../math/globe.js';
import type { RunCampaignOptions } from './campaign/run-campaign.js';
import type { DuelOptions } from './duel.js';
import type { ExploreOptions, MergeOptions } from './explore/explore.js';
import type { RegressOptions } from './explore/regress.js';
import { findCampaign } from './files.js';
import type { GenerateCommandOptions } from './generate.js';
import type { LoadoutOptions } from './loadout.js';
import type { NewOptions } from './new.js';
import type { ServeOptions } from './play.js';
import type { ReplayOptions } from './replay.js';
import type { RunOptions } from './run.js';
import { InputError, surviveFailedPrinting, warn } from './terminal.js';

const EXIT = { inputAtFault: 1, wrongUsage: 2 };

function parseSeconds(text: string): number {
  if (!/^\d+(\.\d+)?$/.test(text)) throw new InvalidArgumentError('Give a number of seconds, such as 600.');
  return Number(text);
}

const wholeNumber =
  (least: number, most: number) =>
  (text: string): number => {
    if (!/^\d+$/.test(text) || Number(text) < least || Number(text) > most)
      throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
    return Number(text);
  };

function parseShard(text: string): { index: number; of: number } {
  const [index = 0, of = 0] = /^(\d{1,4})\/(\d{1,4})$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index < 1 || index > of)
    throw new InvalidArgumentError('Give its number, from 1, and how many there are, such as 2/4.');
  return { index, of };
}

function addSeat(text: string, earlier: [string, string][] = []): [string, string][] {
  const [, id, bot] = /^([^=]+)=(.+)$/.exec(text) ?? [];
  if (id === undefined || bot === undefined)
    throw new InvalidArgumentError('Give a contact’s id and a bot, such as rival=mine.js.');
  if (earlier.some(([taken]) => taken === id)) throw new InvalidArgumentError('That seat already has a bot.');
  return [...earlier, [id, bot]];
}

const parseChoices = (text: string): number[] =>
  text.split(',').map((each) => wholeNumber(1, 9)(each.trim()));

function refuseOptions(command: Command, names: readonly string[], subject: string): void {
  const given = names.find((name) => command.getOptionValueSource(name) === 'cli');
  if (given !== undefined) command.error(`error: option '--${given}' cannot be used with ${subject}`);
}

function parsePlace(text: string): LatLon {
  const angle = String.raw`([-+−]?\d+(?:\.\d+)?)°?\s*`;
  const [, lat, northOrSouth, lon, eastOrWest] =
    new RegExp(String.raw`^\s*${angle}([NS])?\s*[,\s]\s*${angle}([EW])?\s*$`, 'i').exec(text) ?? [];
  // A sign and a letter together could mean either side.
  const degrees = (digits = 'none', side?: string): number =>
    side && !/^\d/.test(digits)
      ? NaN
      : Number(digits.replace('−', '-')) * (/[SW]/i.test(side ?? '') ? -1 : 1);
  const place = { lat: degrees(lat, northOrSouth), lon: degrees(lon, eastOrWest) };
  if (!(Math.abs(place.lat) <= 85 && Math.abs(place.lon) <= 180))
    throw new InvalidArgumentError(
      'Give a latitude up to 85 and a longitude up to 180 in decimal degrees, such as 26.6,56.5 or 33.9S,18.2E.',
    );
  return place;
}

const program = new Command('horizon')
  .description('Play, run and check Horizon Command missions.')
  .version(version)
  .configureOutput({ writeErr: (text) => warn(text.trimEnd().split('\n')) })
  .exitOverride();

const serving = (command: Command): Command =>
  command
    .option('--port <n>', 'the port to listen on; 0 picks a free one', wholeNumber(0, 65_535))
    .option('--no-open', 'do not start a browser');

serving(program.command('play'))
  .description('serve the game on 127.0.0.1 and open it in a browser')
  .argument('[path]', 'a mission or a campaign, or a folder of them, to add to the shipped ones')
  .action(async (path: string | undefined, options: ServeOptions) =>
    (await import('./play.js')).play(path, options),
  );

program
  .command('new')
  .description('write a small mission to start from')
  .argument('<file>', 'a file that does not exist yet')
  .option('--theatre <theatre>', 'ocean, sea or space', 'ocean')
  .option('--at <lat,lon>', 'chart the real coast around this place', parsePlace)
  .action(async (file: string, options: NewOptions) => (await import('./new.js')).create(file, options));

program
  .command('generate')
  .description('write a mission that is drawn from a seed, and proved fair')
  .argument('<file>', 'a file that does not exist yet')
  .option('--theatre <theatre>', 'ocean, which is the default, or space')
  .option('--seed <text>', 'the same seed gives the same mission; by default, any')
  .option('--difficulty <n>', 'from 1 to 5; by default 3', wholeNumber(1, 5))
  .option('--situation <id>', 'the kind of mission; by default the seed picks one')
  .option('--generator <file>', 'draw from your own data')
  .option('--carry <file>', 'prove it with the ship as an earlier run --json left her')
  .option('--verbose', 'say why each unfair draw was thrown away')
  .action(async (file: string, options: GenerateCommandOptions) =>
    (await import('./generate.js')).generate(file, options),
  );

program
  .command('coast')
  .description('write the real coast around a place, as a file that missions can include')
  .argument('<file>', 'a new file, named NAME.shared.json')
  .requiredOption('--at <lat,lon>', 'the place that becomes 0, 0', parsePlace)
  .action(async (file: string, options: Required<Pick<NewOptions, 'at'>>) =>
    (await import('./coast-file.js')).writeCoast(file, options),
  );

serving(program.command('edit'))
  .description('open a mission in the editor, which saves to that file')
  .argument('<file>', 'a mission')
  .action(async (file: string, options: ServeOptions) => (await import('./play.js')).edit(file, options));

program
  .command('site')
  .description('write a static site with your own missions')
  .argument('<path>', 'a mission or a campaign, or a folder of them')
  .requiredOption('--out <folder>', 'an empty folder, or one that this command wrote before')
  .action(async (path: string, options: { out: string }) => (await import('./site.js')).site(path, options));

program
  .command('validate')
  .description('check missions, campaigns, theatres and shared files')
  .argument('<path...>', 'files or folders')
  .option('--json', 'print the diagnostics as JSON')
  .option('--strict', 'fail on warnings too')
  .action(
    async (paths: string[], options: { json?: boolean; strict?: boolean }) =>
      void (process.exitCode = await (await import('./validate.js')).validate(paths, options)),
  );

program
  .command('run')
  .description('play a mission or a campaign without a console, and print what happened')
  .argument('<mission>', 'a file, or the name of a shipped mission or campaign')
  .option('--script <file>', 'the orders to give; for a campaign, a folder of them')
  .option('--player <bot>', 'a bot to command the player’s ship: a file, or the name of a shipped one')
  .option('--seat <id=bot>', 'a bot to command that contact; may be repeated', addSeat)
  .option('--seed <text>', 'the seed for the dice and the deal; by default its solution’s, or else 1')
  .option('--deal <id>', 'play this deal, whatever the seed')
  .addOption(
    new Option('--difficulty <level>', 'how much the crew helps, and how long a choice waits')
      .choices(DIFFICULTIES)
      .default('normal'),
  )
  .option('--carry <file>', 'start from what an earlier run --json handed on')
  .option('--seconds <n>', 'stop after this much mission time', parseSeconds)
  .option('--record <file>', 'write a recording of the game')
  .option(
    '--choose <list>',
    'for a campaign: which mission to take at each step, such as 1,2,1',
    parseChoices,
  )
  .addOption(
    new Option('--auto <name>', 'an automatic player to command the player’s ship')
      .choices([...PLAYER_NAMES, 'solution'])
      .conflicts('player'),
  )
  .option('--json', 'print only the result, as JSON')
  .action(async (name: string, options: RunOptions & RunCampaignOptions, command: Command) => {
    const campaign = findCampaign(name);
    if (campaign === undefined) {
      refuseOptions(command, ['choose'], 'a mission');
      if (options.auto) refuseOptions(command, ['script', 'seat', 'difficulty'], "option '--auto'");
      return (await import('./run.js')).run(name, options);
    }
    refuseOptions(command, ['seat', 'deal', 'difficulty', 'carry', 'seconds', 'record'], 'a campaign');
    return (await import('./campaign/run-campaign.js')).runCampaign(campaign, options);
  });

program
  .command('replay')
  .description('play a recording again, and check that it goes the same way')
  .argument('<file>', 'a recording')
  .option('--acmi <file>', 'also export it for Tacview')
  .addOption(new Option('--acmi-view <view>', 'what to export').choices(['truth', 'belief']).default('truth'))
  .option('--json', 'print only the result, as JSON')
  .action(async (file: string, options: ReplayOptions) =>
    (await import('./replay.js')).replay(file, options),
  );

const reporting = (command: Command): Command =>
  command
    .option('--workers <n>', 'how many threads to use; by default, one for each core', wholeNumber(1, 256))
    .option('--witnesses <folder>', 'write a script there for each outcome that was reached')
    .option('--html <file>', 'write the report as a page')
    .option('--json', 'print the report as JSON')
    .option('--strict', 'fail on findings');

reporting(program.command('explore'))
  .description('play a mission or a campaign many ways, and report what was and was not reached')
  .argument('<mission>', 'a file, or the name of a shipped mission or campaign')
  .option('--runs <n>', 'runs for each player', wholeNumber(1, 1e7), 100)
  .option(
    '--player <bot>',
    'a bot to play beside the automatic players; may be repeated',
    (bot, earlier: string[] | undefined) => [...(earlier ?? []), bot],
  )
  .option('--carry <file>', 'start every game from what an earlier run --json handed on')
  .addOption(
    new Option('--shard <i/n>', 'play one share of the runs, and print it as JSON for merge')
      .argParser(parseShard)
      .conflicts(['witnesses', 'html', 'strict']),
  )
  .action(async (name: string, options: ExploreOptions, command: Command) => {
    const campaign = findCampaign(name);
    if (campaign === undefined) return (await import('./explore/explore.js')).explore(name, options);
    refuseOptions(command, ['player', 'carry', 'shard', 'witnesses', 'html'], 'a campaign');
    return (await import('./campaign/explore-campaign.js')).exploreCampaignFile(campaign, options);
  });

reporting(program.command('merge'))
  .description('join shards into the report that one explore would give')
  .argument('<file...>', 'the output of every shard')
  .action(async (files: string[], options: MergeOptions) =>
    (await import('./explore/explore.js')).merge(files, options),
  );

program
  .command('duel')
  .description('play two bots against each other, with the sides swapped on each seed')
  .argument('<a>', 'a bot’s file, or the name of a shipped one')
  .argument('<b>', 'its opponent')
  .option('--mission <mission>', 'a file, or the id of a shipped mission', 'duel-ocean')
  .option('--seat <id>', 'the contact that is the second seat', DUEL_DEFAULTS.seat)
  .option('--seeds <n>', 'how many seeds to play', wholeNumber(1, 1e6), DUEL_DEFAULTS.seeds)
  .option('--first-seed <n>', 'the seed to start from', wholeNumber(0, 1e12), DUEL_DEFAULTS.firstSeed)
  .option('--workers <n>', 'how many threads to use; by default, one for each core', wholeNumber(1, 256))
  .option('--json', 'print the result and every game as JSON')
  .action(async (a: string, b: string, options: DuelOptions) =>
    (await import('./duel.js')).duel(a, b, options),
  );

program
  .command('regress')
  .description('check that every outcome has a pinned playthrough that still reaches it')
  .argument('[folder]', 'missions, or one mission; by default ./missions, or else the shipped ones')
  .option('--update', 'find and pin those that are missing')
  .option(
    '--workers <n>',
    'how many threads --update uses; by default, one for each core',
    wholeNumber(1, 256),
  )
  .action(async (folder: string | undefined, options: RegressOptions) =>
    (await import('./explore/regress.js')).regress(folder, options),
  );

program
  .command('loadout')
  .description('fit every hull from the catalog, and print each as a grid')
  .option('--theatre <theatre>', 'an id, or a theatre file; by default the first that has makers')
  .option('--seed <text>', 'the seed for the picks', '1')
  .option('--exclude-sellers <makers>', 'makers whose gear cannot be had, with commas between')
  .option('--json', 'print the fits as JSON')
  .action(async (options: LoadoutOptions) => (await import('./loadout.js')).loadout(options));

program
  .command('agent')
  .description('let a program in any language play, by lines of JSON on the standard input and output')
  .action(async () => (await import('./agent/agent.js')).agent());

surviveFailedPrinting(EXIT.inputAtFault);

program.parseAsync().catch((thrown: unknown) => {
  if (thrown instanceof CommanderError) {
    process.exitCode = thrown.exitCode === 0 ? 0 : EXIT.wrongUsage;
    return;
  }
  const isSystemError = thrown instanceof Error && 'syscall' in thrown;
  if (!(thrown instanceof InputError) && !isSystemError) throw thrown;
  warn(thrown instanceof InputError ? thrown.lines : [thrown.message]);
  process.exitCode = EXIT.inputAtFault;
});
