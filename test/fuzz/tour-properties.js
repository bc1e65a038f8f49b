// The files that a tour is made of: carries, campaigns, generator data, and the backups that hold saved tours.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { clearGames } from '../support/saves.js';
import { loadSource } from '../../src/content/read/source.js';
import * as horizon from '../../src/index.js';
import { openTour } from '../../src/web/patrol/progress.js';
import { openPicked } from '../../src/web/shell/import-export.js';
import { listGames } from '../../src/web/storage/saved-games.js';
import { deleteTour, listTours } from '../../src/web/storage/saved-tours.js';
import { brief, campaign, ending, harm, step } from '../support/campaign.js';
import * as engine from '../support/engine.js';
import { stubLocalStorage } from '../support/storage.js';
import { assertFinite } from './invariants.js';
import {
  file,
  filesIn,
  fullCarry,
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

/** Gives undefined if the work is refused with one of those kinds of error. Any other kind is a crash. */
async function unlessRefused(kinds, work) {
  try {
    return await work();
  } catch (thrown) {
    if (!kinds.includes(thrown.constructor)) throw thrown;
    return undefined;
  }
}

const SMALL_GENERATOR = 'test/generate/version-1.generator.json';

class Enough extends Error {}

/** Generates as far as that many draws, since data with no fair draw would otherwise be tried for minutes. */
const generateWithin = (draws, options) =>
  horizon.generateMission({
    ...options,
    onProgress({ draw }) {
      if (draw > draws) throw new Enough();
    },
  });

/** The generator checks the request, and then a mission of two seconds takes the place of its draw. */
async function generateBriefly(request) {
  await unlessRefused([Enough], () => generateWithin(0, request));
  const meta = { id: 'drawn', theatre: request.theatre, durationLimit: 2 };
  return JSON.stringify(brief('drawn', 'B', [harm(10)], { meta }));
}

const atSea = (id, rating, effects) =>
  brief(id, rating, effects, { meta: { id, theatre: 'ocean', durationLimit: 2 } });

const CAMPAIGN_FILES = {
  'won.json': atSea('won', 'A'),
  'hurt.json': atSea('hurt', 'D', [harm(30), { setFlag: { key: 'campaign.hurt' } }]),
  'own.generator.json': read(SMALL_GENERATOR),
};

const BRANCHING = campaign({
  carries: ['damage', 'magazines', 'fit', 'consorts', 'flags', 'conduct'],
  steps: [
    {
      id: 'a',
      missions: [
        { file: 'hurt.json', points: 50 },
        { file: 'won.json', reward: 80 },
      ],
      next: [
        { file: 'won.json', outcome: 'won', won: true, to: 'c' },
        { harmedAtLeast: 1, to: 'relieved' },
      ],
    },
    step('b', 'hurt.json', {
      refit: { budget: 100, consorts: ['hiredBoat'] },
      next: [{ flag: 'campaign.hurt', lossesAtLeast: 3, to: 'relieved' }],
    }),
    {
      id: 'c',
      refit: { budget: 20 },
      missions: [
        { generate: { theatre: 'ocean', difficulty: 2, situation: 'hunt', generator: 'own.generator.json' } },
      ],
    },
  ],
  endings: [ending('home'), ending('relieved')],
  shipLost: 'relieved',
  scoring: { shares: { A: 0.9 }, penalties: { hit: 30 } },
});

function playedOut({ mission, seed }) {
  const game = horizon.createGame(mission, { seed });
  game.step(Infinity);
  return game;
}

const choices = fc.array(index, { minLength: 6, maxLength: 6 });

async function playTour(opened, picks) {
  const commander = { choose: ({ missions }, done) => nth(picks, done) % missions.length, play: playedOut };
  const { legs } = await engine.playTour(opened, '1', commander, generateBriefly);
  const budget = engine.budgetAfter(opened.campaign, legs);
  assertFinite([legs, engine.scoreOf(opened.campaign, legs), budget], 'tour');
  assert(budget >= 0, `the budget is ${budget}`);
}

/** Does what the tour's page does with a saved one, short of drawing it. */
async function goOnWith(id) {
  const { tour, campaign } = await openTour(id);
  assertFinite([engine.scoreOf(campaign, tour.legs), engine.budgetAfter(campaign, tour.legs)], 'figures');
  const sources = [
    ...tour.pack.missions.map(([, source]) => source),
    ...(tour.ready ? [tour.ready.source] : []),
  ];
  const carry = engine.carryAfter(campaign, tour.legs);
  for (const source of sources) {
    const mission = judged(loadSource(source, null));
    if (mission) playedOut({ mission: engine.carriedInto({ mission }, carry), seed: tour.seed });
  }
}

async function importBackup(text, tally) {
  stubLocalStorage();
  await clearGames();
  for (const { id } of await listTours()) await deleteTour(id);
  const answer = await openPicked([new File([text], 'backup')]);
  const [games, tours] = [await listGames(), await listTours()];
  // One whose first bytes are damaged is handed on as a mission or a recording, whose loader then refuses it.
  const isRefused = answer[0]?.isFault ?? true;
  tally.add(isRefused ? 'refused' : 'loaded');
  if (isRefused) assert.deepEqual([games, tours], [[], []], 'part of a refused backup was added');
  for (const { id } of tours) await unlessRefused([Error, RangeError], () => goOnWith(id));
  for (const { bytes } of games)
    await unlessRefused([horizon.RecordingError], () => horizon.unpackRecording(bytes));
}

export const TOUR_PROPERTIES = {
  carries: {
    cheap: { path: file(['examples/duel-ocean.json']) },
    cases: { path: file(MISSIONS), budget: fc.nat(2000), isResult: fc.boolean(), ...MUTANT, edits: edits(3) },
    async holds(given, tally) {
      const mission = shipped(given.path);
      const whole = fullCarry(mission);
      const carry = loadMutant(
        given.isResult ? { ended: true, carry: whole } : whole,
        given,
        engine.loadCarry,
        tally,
      );
      const carried = carry && (await unlessRefused([RangeError], () => engine.withCarry(mission, carry)));
      if (!carried) return;
      await play(carried, given.captain, tally);
      const refitted = await unlessRefused([RangeError], () =>
        horizon.refitShip(carried, { budget: given.budget }, { repairs: true }),
      );
      if (!refitted) return;
      assert(refitted.spent <= given.budget, `a refit cost ${refitted.spent}`);
      engine.withCarry(mission, refitted.carry);
    },
  },
  campaigns: {
    cheap: { original: fc.constant(BRANCHING) },
    cases: {
      original: fc.oneof(
        { weight: 3, arbitrary: fc.constant(BRANCHING) },
        file(filesIn('campaigns', /\.json$/)).map(read),
      ),
      choices,
      edits: edits(4),
      scar,
    },
    async holds(given, tally) {
      const load = (text) => engine.loadCampaign(text, readerOf(CAMPAIGN_FILES));
      const opened = loadMutant(given.original, given, load, tally);
      if (opened) await playTour(opened, given.choices);
    },
  },
  'the files that a campaign names': {
    cases: { which: index, choices, edits: edits(3), scar },
    async holds(given, tally) {
      const load = (readBeside) => engine.loadCampaign(JSON.stringify(BRANCHING), readBeside);
      const opened = loadFolder(CAMPAIGN_FILES, given, load, tally);
      if (opened) await unlessRefused([horizon.GeneratorError], () => playTour(opened, given.choices));
    },
  },
  generators: {
    cheap: { path: file([SMALL_GENERATOR]) },
    cases: {
      path: fc.oneof(file([SMALL_GENERATOR]), file(filesIn('generators', /\.json$/))),
      which: index,
      difficulty: fc.integer({ min: 1, max: 5 }),
      ...MUTANT,
      edits: edits(4),
    },
    async holds(given, tally) {
      // Checking draws every situation in each of its places, so one of each is kept.
      const whole = read(given.path);
      const situation = nth(whole.situations, given.which);
      const place = nth(
        whole.places.filter(({ id }) => situation.places?.includes(id) ?? true),
        given.which,
      );
      const original = { ...whole, situations: [{ ...situation, places: [place.id] }], places: [place] };
      const generator = loadMutant(original, given, loaderOf(engine.checkGenerator), tally);
      if (!generator) return;
      const { difficulty, captain } = given;
      const text = await unlessRefused([Enough, horizon.GeneratorError], () =>
        generateWithin(2, { generator, difficulty, seed: captain.seed }),
      );
      if (text) await play(judged(horizon.loadMission(text)), captain, tally);
    },
  },
  'backups and saved tours': {
    cases: {
      path: file(filesIn('test/web', /\.backup\.json$/, true)),
      mutants: fc.tuple(edits(1), edits(2), edits(4)),
      scar,
    },
    async holds({ path, mutants, scar }, tally) {
      const texts = mutants.map((list) => JSON.stringify(mutate(read(path), list)));
      for (const text of [...texts, scarred(readFileSync(path, 'utf8'), scar)])
        await importBackup(text, tally);
    },
  },
};
