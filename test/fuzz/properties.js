// Whatever is given to a loader is refused with a reason, or else can be played.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import * as horizon from '../../src/index.js';
import * as any from '../properties/generators.js';
import * as space from '../properties/space-generators.js';
import { craft, inLab } from '../support/lab.js';
import { scene } from '../support/scene.js';
import { assertFinite, checkPicture } from './invariants.js';
import { edits, index, mutate, nth, scar, scarred } from './mutate.js';
import { captain, play } from './play.js';

const read = (path) => JSON.parse(readFileSync(path, 'utf8'));
const filesIn = (folder, pattern, recursive = false) =>
  readdirSync(folder, { recursive })
    .filter((name) => pattern.test(name))
    .sort()
    .map((name) => `${folder}/${name}`);

const MISSIONS = ['missions', 'examples'].flatMap((folder) => filesIn(folder, /\.json$/));
const SCRIPTS = ['missions', 'examples'].flatMap((folder) => filesIn(folder, /\.script\.json$/, true));
const missionOfScript = (path) => path.replace(/playthroughs\/([^/]+)\/.*/, '$1.json');
const shipped = (path) => horizon.loadMission(readFileSync(path, 'utf8')).mission;

/** Returns what loaded, if anything did. */
function judged({ diagnostics, mission, theatre, script }) {
  const loaded = mission ?? theatre ?? script;
  const hasError = diagnostics.some(({ severity }) => severity === 'error');
  assert.equal(hasError, !loaded, 'there is an error if and only if nothing loads');
  for (const { code, message, line } of diagnostics)
    assert(code && message && line >= 1, 'a diagnostic is bare');
  return loaded;
}

/** A mutant that is refused is tried again with half of its edits, so that one bad edit does not waste the rest. */
function loadMutant(original, { edits, scar }, load, tally, matters) {
  judged(load(scarred(JSON.stringify(original), scar)));
  for (let count = edits.length; count > 0; count >>= 1) {
    const loaded = judged(load(JSON.stringify(mutate(original, edits.slice(0, count), matters), null, 1)));
    tally.add(loaded ? 'loaded' : 'refused');
    if (loaded) return loaded;
  }
  return undefined;
}

async function playMutant(original, given, tally) {
  const mission = loadMutant(original, given, horizon.loadMission, tally);
  if (mission) await play(mission, given.captain, tally);
}

/** Leaves out the designs, hulls and gear that the mission never meets. */
function usedBy(mission, theatre) {
  const names = (text, table) => Object.keys(table).filter((id) => text.includes(`"${id}"`));
  const cast = JSON.stringify([mission, theatre.ownship, theatre.contacts, theatre.domains]);
  const fits = cast + JSON.stringify(names(cast, theatre.designs).map((id) => theatre.designs[id]));
  return ([section, id]) => !['designs', 'hulls', 'gear'].includes(section) || fits.includes(`"${id}"`);
}

const wildScene = fc
  .tuple(space.wildVessel, space.wildVessel, space.wildRules, space.wildSuns, any.position(0, 30))
  .map(([own, other, rules, suns, pos]) =>
    inLab({ own, rules, suns, contacts: [craft('alpha', other, pos, { pingSeconds: 7 })] }),
  );
const generated = (fields) => fields.map((picked) => JSON.parse(JSON.stringify(scene(picked))));
const file = (paths) => fc.noBias(fc.constantFrom(...paths));
const MUTANT = { edits: edits(6), scar, captain };

async function openRecording(bytes, tally) {
  try {
    const recording = await horizon.unpackRecording(new Uint8Array(bytes));
    const { log } = recording;
    for (const time of [0, log.time / 2, log.time])
      assertFinite(
        horizon.momentOf(log, time).map(({ truth, believed }) => [truth, believed?.place]),
        'moment',
      );
    for (const view of ['truth', 'belief']) assertFinite([horizon.toAcmi(log, view)], 'ACMI');
    const { game } = horizon.replay(recording, { until: 1000 });
    game.step(100);
    checkPicture(game.picture());
    tally.add('loaded');
  } catch (error) {
    if (!(error instanceof horizon.RecordingError)) throw error;
    tally.add('refused');
  }
}

const SMALL_SCRIPTS = SCRIPTS.filter((path) => path.includes('00-first-watch'));

/** Each has its generators and what must hold of them. `cheap` replaces some generators in the short run. */
export const PROPERTIES = {
  'shipped missions': {
    cheap: { path: file(['missions/00-first-watch.json']) },
    cases: { path: file(MISSIONS), ...MUTANT },
    holds: (given, tally) => playMutant(read(given.path), given, tally),
  },
  'generated missions at sea': {
    cases: { mission: generated(any.eventfulMission), ...MUTANT },
    holds: (given, tally) => playMutant(given.mission, given, tally),
  },
  'generated missions and theatres in space': {
    cases: { mission: generated(fc.oneof(wildScene, space.skirmish.map(inLab))), ...MUTANT },
    holds: (given, tally) => playMutant(given.mission, given, tally),
  },
  'shipped theatres': {
    cheap: { path: file(['examples/illumination.json']) },
    cases: { path: file(MISSIONS), ...MUTANT, edits: edits(12) },
    async holds(given, tally) {
      const data = read(given.path);
      const original = read(`theatres/${data.meta.theatre ?? 'sea'}.json`);
      const theatre = loadMutant(original, given, horizon.loadTheatre, tally, usedBy(data, original));
      const mission = theatre && judged(horizon.loadMission(JSON.stringify(data), { theatres: [theatre] }));
      if (mission) await play(mission, given.captain, tally);
    },
  },
  'shipped scripts': {
    cheap: { path: file(SMALL_SCRIPTS) },
    cases: { path: file(SCRIPTS), ...MUTANT },
    async holds(given, tally) {
      const mission = shipped(missionOfScript(given.path));
      const script = loadMutant(read(given.path), given, (text) => horizon.loadScript(text, mission), tally);
      if (script) await play(mission, { ...given.captain, script }, tally);
    },
  },
  'generated scripts': {
    cases: { mission: generated(any.eventfulMission), entries: any.script, ...MUTANT },
    async holds(given, tally) {
      const { mission } = horizon.loadMission(JSON.stringify(given.mission));
      const script = loadMutant(given.entries, given, (text) => horizon.loadScript(text, mission), tally);
      if (script) await play(mission, { ...given.captain, script }, tally);
    },
  },
  recordings: {
    cheap: { path: file(SMALL_SCRIPTS) },
    cases: {
      path: file(SCRIPTS),
      seed: any.seed,
      mutants: fc.tuple(edits(3), edits(3), edits(3)),
      scar,
      byte: index,
    },
    async holds({ path, seed, mutants, scar, byte }, tally) {
      const mission = shipped(missionOfScript(path));
      const { script } = horizon.loadScript(readFileSync(path, 'utf8'), mission);
      const game = horizon.recordGame(mission, { seed, script });
      game.step(2000);
      const recording = game.recording();
      const texts = mutants.map((list) => JSON.stringify(mutate(recording, list)));
      for (const text of [...texts, scarred(texts[0], scar)]) await openRecording(gzipSync(text), tally);
      const bytes = await horizon.packRecording(recording);
      await openRecording(bytes.slice(0, byte % bytes.length), tally);
      await openRecording(bytes.with(byte % bytes.length, nth(bytes, byte) ^ 0xff), tally);
    },
  },
};
