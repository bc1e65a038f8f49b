// Whatever is given as a mission, a shared file, a theatre, a script or a recording is refused with a reason, or else can be played.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import wanderer from '../../examples/bots/wanderer.js';
import * as horizon from '../../src/index.js';
import * as any from '../properties/generators.js';
import * as space from '../properties/space-generators.js';
import { checkShared } from '../support/engine.js';
import { craft, inLab } from '../support/lab.js';
import { assertFinite, checkPicture } from './invariants.js';
import { changesBetween, takenApart } from './joined-files.js';
import {
  file,
  filesIn,
  fullCarry,
  generated,
  judged,
  loaderOf,
  loadFolder,
  loadMutant,
  MISSIONS,
  MUTANT,
  read,
  readerOf,
  shipped,
} from './loading.js';
import { edits, index, mutate, nth, scar, scarred } from './mutate.js';
import { play } from './play.js';

const SCRIPTS = ['missions', 'examples'].flatMap((folder) =>
  filesIn(folder, /^playthroughs.*\.script\.json$/, true),
);
const missionOfScript = (path) => path.replace(/playthroughs\/([^/]+)\/.*/, '$1.json');

async function playMutant(original, given, tally) {
  const mission = loadMutant(original, given, horizon.loadMission, tally);
  if (mission) await play(mission, given.captain, tally);
}

/** With all that it inherits. */
const wholeTheatreOf = (missionPath) => JSON.parse(shipped(missionPath).theatre.source);

/** The text of that mission, moved to another theatre. */
const setIn = (theatre, mission) => JSON.stringify({ ...mission, meta: { ...mission.meta, theatre } });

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

const missionIn = (readBeside) => horizon.loadMission(readBeside('mission.json'), { readBeside });

/** A game that needs every part of the format: shared files, an extended theatre, a carry, a difficulty and a second seat. */
function fullRecording(seed) {
  const data = read('examples/duel-ocean.json');
  const readBeside = readerOf({
    ...takenApart({ areas: [], nodes: [], ...data, meta: { ...data.meta, theatre: 'own.theatre.json' } }),
    'own.theatre.json': { extends: 'ocean', id: 'own' },
  });
  const { mission } = missionIn(readBeside);
  const carry = { ...fullCarry(mission), survivors: {}, absent: [] };
  const game = horizon.recordGame(mission, { seed, carry, difficulty: 'hard', seats: ['rival'] });
  horizon.playBots(game, { ownship: wanderer, rival: wanderer }, { until: 60 });
  return game.recording();
}

const SMALL_SCRIPTS = SCRIPTS.filter((path) => path.includes('00-first-watch'));

export const MISSION_PROPERTIES = {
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
      const original = wholeTheatreOf(given.path);
      const theatre = loadMutant(original, given, horizon.loadTheatre, tally, usedBy(data, original));
      const mission =
        theatre && judged(horizon.loadMission(setIn(theatre.id, data), { theatres: [theatre] }));
      if (mission) await play(mission, given.captain, tally);
    },
  },
  'missions with shared files and templates': {
    cases: { mission: generated(any.eventfulMission), which: index, ...MUTANT, edits: edits(3) },
    async holds(given, tally) {
      const mission = loadFolder(takenApart(given.mission), given, missionIn, tally);
      if (mission) await play(mission, given.captain, tally);
    },
  },
  'shared files by themselves': {
    cases: { mission: generated(any.eventfulMission), edits: edits(3), scar },
    holds(given, tally) {
      const [name, files] = ['crew.shared.json', takenApart(given.mission)];
      loadMutant(
        files[name],
        given,
        loaderOf((text) => checkShared(text, name, readerOf(files))),
        tally,
      );
    },
  },
  'theatres that extend others': {
    cheap: { path: file(['examples/illumination.json']) },
    cases: {
      path: file(MISSIONS),
      changes: fc.tuple(edits(2), edits(2)),
      which: index,
      ...MUTANT,
      edits: edits(2),
    },
    async holds(given, tally) {
      const data = read(given.path);
      const { theatre: own = 'sea' } = data.meta;
      const base = wholeTheatreOf(given.path);
      const [near, far] = given.changes.map((list) =>
        changesBetween(base, mutate(base, list, usedBy(data, base))),
      );
      const theatres = {
        'near.theatre.json': { ...near, extends: 'far.theatre.json' },
        'far.theatre.json': { ...far, extends: 'own.theatre.json' },
        'own.theatre.json': typeof own === 'string' ? { extends: own } : own,
      };
      const text = setIn('near.theatre.json', data);
      const mission = loadFolder(
        theatres,
        given,
        (readBeside) => horizon.loadMission(text, { readBeside }),
        tally,
      );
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
  'recordings with carries, seats and other files': {
    cases: { seed: any.seed, mutants: fc.array(edits(2), { minLength: 6, maxLength: 6 }) },
    async holds({ seed, mutants }, tally) {
      const recording = fullRecording(seed);
      const isInput = ([key]) => key !== 'log' && key !== 'checkpoints';
      for (const list of mutants)
        await openRecording(gzipSync(JSON.stringify(mutate(recording, list, isInput))), tally);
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
