// Asks whether one fit is best everywhere. `node bench/fits.js [GAMES] [THEATRE] [battles|generated]` prints the tables of docs/refit.md.
// Every fit plays the same missions on the same seeds, under the automatic player that reads tells.
import { readFileSync } from 'node:fs';
import { BATTLES } from './fit-battles.js';
import { importInternals } from './internals.js';
import { times } from './scenes.js';

const { generateMission, loadMission, refitShip, withCarry, playAs, reader, RATINGS, isWin } =
  await importInternals('fits', [
    'index',
    'content/model/carry',
    'content/schema/ratings',
    'explore/players/reader',
    'generate/prove',
  ]);

const DIFFICULTY = 4;
const SIGNIFICANT = 0.05;

const both = (gear, part) => ['port', 'starboard'].map((side) => ({ gear, hardpoint: side + part }));

const YARDS = {
  ocean: {
    budget: 600,
    fits: {
      Unrefitted: {},
      Frigate: { consort: 'hiredFrigate' },
      'Boat and scout': { consort: 'hiredBoat', buy: ['scoutHelicopter'], rounds: { harpoon: 14 } },
      'Radar kit and Harpoons': { buy: ['radarHelicopter'], rounds: { harpoon: 16, sm2: 48, asroc: 0 } },
      'Sonar kit and ASROC': { buy: ['sonarHelicopter'], rounds: { sm2: 24, asroc: 24 } },
    },
  },
  space: {
    budget: 900,
    fits: {
      Unrefitted: {},
      Missiles: { buy: both('brandtRack', 'Mount'), rounds: { missiles: 12 } },
      Guns: {
        sell: ['targeting'],
        buy: ['orielSolver', { gear: 'brandtCoil', hardpoint: 'bowMount' }, 'brandtBank'],
      },
      Shields: { buy: ['brandtScreen', 'tessalyScreen', 'orielGuard', 'brandtDecoys'] },
      Sensors: { buy: ['orielDirector', 'brandtRadar', 'probeBay', 'orielScope'] },
      Speed: {
        sell: ['jammer', 'baffle'],
        buy: [...both('marrowTorch', 'Drive'), 'tessalySink', 'tessalyVent'],
      },
    },
  },
};

/** Each is a function from a game's number to its mission's text. */
function situationsOf(theatre) {
  const { situations } = JSON.parse(readFileSync(new URL(`../generators/${theatre}.json`, import.meta.url)));
  const generated = (situation) => (game) =>
    generateMission({ theatre, situation, seed: `fits-${game}`, difficulty: DIFFICULTY });
  return {
    battles: Object.entries(BATTLES[theatre]).map(([id, draw]) => [id, (game) => JSON.stringify(draw(game))]),
    generated: situations.map(({ id }) => [id, generated(id)]),
  };
}

/** Each fit's ratings, game by game. The seed is never the one on which the unrefitted ship was proved to win. */
async function playSituation({ budget, fits }, textOf, games) {
  const ratings = Object.fromEntries(Object.keys(fits).map((name) => [name, []]));
  for (const game of times(games, (index) => index + 1)) {
    const { mission, diagnostics } = loadMission(await textOf(game));
    if (!mission) throw new Error(diagnostics[0].message);
    for (const [name, orders] of Object.entries(fits)) {
      const refitted = withCarry(mission, refitShip(mission, { budget }, orders).carry);
      ratings[name].push(playAs(reader, refitted, String(game)).game.result().rating);
    }
  }
  return ratings;
}

/** The chance that a fair coin would split the games that differ at least this unevenly. */
function signTest(better, worse) {
  let [ways, tail] = [0.5 ** (better + worse), 0];
  for (let count = 0; count <= worse; count++) {
    tail += ways;
    ways *= (better + worse - count) / (count + 1);
  }
  return Math.min(1, 2 * tail);
}

/** The rival and the situation in which that fit is most surely outdone. */
function worstDefeatOf(name, results) {
  const defeats = [...results].flatMap(([situation, ratings]) =>
    Object.keys(ratings).map((rival) => {
      const gaps = ratings[name].map(
        (own, game) => RATINGS.indexOf(own) - RATINGS.indexOf(ratings[rival][game]),
      );
      const [better, worse] = [gaps.filter((gap) => gap > 0).length, gaps.filter((gap) => gap < 0).length];
      return { situation, rival, better, worse, chance: signTest(better, worse) };
    }),
  );
  return defeats.toSorted((a, b) => a.chance - b.chance)[0];
}

const printRow = (cells) => console.log(`| ${cells.join(' | ')} |`);

function printTable(heads, rows) {
  [heads, heads.map(() => '---'), ...rows].forEach(printRow);
  console.log();
}

const [games = '24', onlyTheatre, onlySort] = process.argv.slice(2);
for (const theatre of Object.keys(YARDS).filter((each) => each === (onlyTheatre ?? each))) {
  const sorts = situationsOf(theatre);
  const results = new Map();
  for (const [id, textOf] of sorts[onlySort] ?? Object.values(sorts).flat())
    results.set(id, await playSituation(YARDS[theatre], textOf, Number(games)));
  const names = Object.keys(YARDS[theatre].fits);
  const winsOf = (ratings) =>
    `${ratings.filter(isWin).length} (${ratings.filter((rating) => 'SA'.includes(rating)).length})`;
  printTable(
    [`Wins of ${games} (rated A or S)`, ...results.keys()],
    names.map((name) => [name, ...[...results.values()].map((ratings) => winsOf(ratings[name]))]),
  );
  printTable(
    ['Fit', 'Is outdone by', 'In', 'Games rated better : worse', 'p'],
    names.map((name) => {
      const { situation, rival, better, worse, chance } = worstDefeatOf(name, results);
      return chance < SIGNIFICANT
        ? [name, rival, situation, `${better} : ${worse}`, chance < 0.001 ? 'under 0.001' : chance.toFixed(3)]
        : [name, 'Nothing, surely', '', '', ''];
    }),
  );
}
console.log(`${Math.round(process.cpuUsage().user / 1e6)} s of CPU time`);
