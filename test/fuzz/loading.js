// What the properties share: the shipped files, and the way from an original to a mutant that loads.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { loadMission } from '../../src/index.js';
import { carryOf, prepare } from '../support/engine.js';
import { scene } from '../support/scene.js';
import { edits, mutate, nth, scar, scarred } from './mutate.js';
import { captain } from './play.js';

export const read = (path) => JSON.parse(readFileSync(path, 'utf8'));
export const filesIn = (folder, pattern, recursive = false) =>
  readdirSync(folder, { recursive })
    .filter((name) => pattern.test(name))
    .sort()
    .map((name) => `${folder}/${name}`);

export const MISSIONS = ['missions', 'examples'].flatMap((folder) => filesIn(folder, /\.json$/));
export const shipped = (path) => loadMission(readFileSync(path, 'utf8')).mission;

/** A carry for that mission, with something in every field. */
export function fullCarry(mission) {
  const carry = carryOf(prepare(mission, {})[0]);
  const { theatre, contacts } = mission;
  const items = carry.fit.map(({ id }) => id);
  const wear = { damage: { hull: 0.2, [items.at(-1)]: 0.5 }, launched: { [items.at(-1)]: 1 } };
  return {
    ...carry,
    ...wear,
    consort: [...theatre.yard.consorts.keys()][0],
    survivors: Object.fromEntries(
      contacts.slice(1, 4).map(({ id }) => [id, { ...carry.survivors[id], ...wear }]),
    ),
    absent: contacts.slice(0, 1).map(({ id }) => id),
    flags: { 'campaign.days': 2, 'campaign.hurt': true, 'campaign.port': 'Bandar' },
    conduct: [{ name: 'DHOW', allegiance: 'neutral', harm: 'hit' }],
  };
}

export const file = (paths) => fc.noBias(fc.constantFrom(...paths));
export const generated = (fields) => fields.map((picked) => JSON.parse(JSON.stringify(scene(picked))));
export const MUTANT = { edits: edits(6), scar, captain };

/** Returns what loaded, if anything did. */
export function judged({ diagnostics, mission, theatre, script, carry, opened }) {
  const loaded = mission ?? theatre ?? script ?? carry ?? opened;
  const hasError = diagnostics.some(({ severity }) => severity === 'error');
  assert.equal(hasError, !loaded, 'there is an error if and only if nothing loads');
  for (const { code, message, line } of diagnostics)
    assert(code && message && line >= 1, 'a diagnostic is bare');
  return loaded;
}

/** Makes a loader of a check that gives only diagnostics. What it loads is the text. */
export const loaderOf = (check) => (text) => {
  const { diagnostics } = check(text);
  return {
    diagnostics,
    opened: diagnostics.every(({ severity }) => severity !== 'error') ? text : undefined,
  };
};

/** A mutant that is refused is tried again with half of its edits, so that one bad edit does not waste the rest. */
export function loadMutant(original, { edits, scar }, load, tally, matters) {
  judged(load(scarred(JSON.stringify(original), scar)));
  for (let count = edits.length; count > 0; count >>= 1) {
    const loaded = judged(load(JSON.stringify(mutate(original, edits.slice(0, count), matters), null, 1)));
    tally.add(loaded ? 'loaded' : 'refused');
    if (loaded) return loaded;
  }
  return undefined;
}

/** Reads a folder whose files are given as data, by name. */
export const readerOf = (files) => (name) => {
  if (!Object.hasOwn(files, name)) throw new Error('It is missing.');
  return JSON.stringify(files[name]);
};

/** Mutates one of such a folder's files. `load` is given a reader of the folder. */
export function loadFolder(files, given, load, tally) {
  const mutated = nth(Object.keys(files), given.which);
  const readerWith = (text) => (name) => (name === mutated ? text : readerOf(files)(name));
  return loadMutant(files[mutated], given, (text) => load(readerWith(text)), tally);
}
