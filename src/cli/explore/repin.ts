/** `regress --update`: finds a playthrough for each outcome that has none, and brings the list of pins up to date. */
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Pin } from '../../content/read/load-pins.js';
import type { Mission } from '../../content/model/mission.js';
import { quote } from '../../content/suggest.js';
import { explore } from '../../explore/explore.js';
import type { Witness } from '../../explore/report.js';
import { playScript, type Plan } from '../../explore/run.js';
import { readText } from '../files.js';
import { EDITED_FILE, makeFolder, writeOutputs, type FilledOutput } from '../output.js';
import { InputError, print } from '../terminal.js';
import { editedPinList } from './pin-list.js';
import {
  needsMending,
  pinFolderOf,
  pinListIn,
  plansOf,
  readPins,
  unpinnedOutcomes,
  type OpenPin,
} from './pins.js';
import { withWorkers } from '../pool.js';
import { EXPLORER_SCRIPT, isScriptNameFor, scriptNameFor, scriptText } from './script-file.js';

const UPDATE_RUNS = 12;

const nodesOf = (mission: Mission, plan: Plan): string =>
  playScript(mission, plan).game.result().nodes.join(' ');

/** A playthrough for each outcome in `missing` that the explorer reaches, by outcome id. */
async function findWitnesses(
  file: string,
  mission: Mission,
  missing: readonly string[],
  pins: Plan[],
  workers: number | undefined,
): Promise<[string, Witness][]> {
  if (missing.length === 0) return [];
  const { outcomes, interrupted } = await withWorkers(mission, workers, (host) =>
    explore(mission, {
      ...host,
      runs: UPDATE_RUNS,
      pins,
      wanted: (goal) => goal.kind === 'outcome' && missing.includes(goal.id),
    }),
  );
  if (interrupted) throw new InputError([`Stopped. The pins of ${file} are as they were.`]);
  return missing.flatMap((id) => (outcomes[id]?.witness ? [[id, outcomes[id].witness]] : []));
}

/** Whether the explorer wrote this pin's script for that outcome, and no other pin uses it. */
const isReplaceable = ({ pin, file }: OpenPin, outcome: string, opened: readonly OpenPin[]): boolean =>
  pin.outcome === outcome &&
  isScriptNameFor(outcome, pin.script) &&
  opened.every((other) => other.pin === pin || other.file !== file) &&
  (!existsSync(file) || EXPLORER_SCRIPT.isAt(file));

function save(
  folder: string,
  before: readonly Pin[],
  after: readonly (Pin | null)[],
  scripts: readonly FilledOutput[],
): void {
  const path = pinListIn(folder);
  if (!isDeepStrictEqual(readPins(folder), before))
    throw new InputError([`${path} has changed while this ran, so nothing was written. Run it again.`]);
  const text = existsSync(path) ? readText(path, { keepsBom: true }) : '[]\n';
  const content = editedPinList(text, before, after);
  const outputs = content === text ? scripts : [...scripts, { path, kind: EDITED_FILE, content }];
  if (outputs.length > 0) makeFolder(folder);
  writeOutputs(outputs);
}

/** A failed pin is taken off the list. Its script stays on disk, unless a newly found playthrough overwrites it. */
export async function repin(
  file: string,
  mission: Mission,
  opened: readonly OpenPin[],
  sound: readonly OpenPin[],
  workers: number | undefined,
): Promise<void> {
  const folder = pinFolderOf(file);
  const before = opened.map(({ pin }) => pin);
  const after = opened.map((each): Pin | null => {
    if ('plan' in each && sound.includes(each)) return { ...each.pin, nodes: nodesOf(mission, each.plan) };
    return needsMending(each) ? each.pin : null;
  });
  const missing = unpinnedOutcomes(
    mission,
    after.filter((pin) => pin !== null),
  );
  const witnesses = await findWitnesses(file, mission, missing, plansOf(opened), workers);

  const names = [...(existsSync(folder) ? readdirSync(folder) : []), ...before.map(({ script }) => script)];
  const taken = new Set(names.map((name) => name.toLowerCase()));
  const scripts: FilledOutput[] = [];
  const news: string[] = [];
  for (const [outcome, witness] of witnesses) {
    const place = opened.findIndex((each) => isReplaceable(each, outcome, opened));
    const script = before[place]?.script ?? scriptNameFor(outcome, taken);
    const { seed, deal } = witness;
    after[place < 0 ? after.length : place] = {
      outcome,
      script,
      seed,
      deal: deal ?? undefined,
      nodes: nodesOf(mission, witness),
    };
    scripts.push({ path: join(folder, script), kind: EXPLORER_SCRIPT, content: scriptText(witness.script) });
    news.push(`${file}: pinned ${quote(outcome)} with ${script}.`);
  }
  for (const { script, outcome, seed, deal } of before.filter((_, place) => !after[place]))
    news.push(
      `${file}: unpinned ${script}, which no longer reached ${quote(outcome)} on seed ${quote(seed)}${deal === undefined ? '' : ` and deal ${quote(deal)}`}.`,
    );
  save(folder, before, after, scripts);
  print(news);
}
