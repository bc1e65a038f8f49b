// One generated mission, played by each player on dice other than those of its proof.
import { TELLS } from '../src/content/schema/tell.js';
import { habit } from '../src/explore/blind.js';
import { playCarefully } from '../src/explore/players/careful.js';
import { PLAYERS as EXPLORERS } from '../src/explore/players/index.js';
import { reader, readerOf } from '../src/explore/players/reader.js';
import { hasWon } from '../src/explore/run.js';
import { playAs, tryToWin } from '../src/generate/prove.js';
import { generateMission, loadMission } from '../src/index.js';

const LEARNER = { missesTell: 0.3, looksEveryS: 20 };

/** A stand-in for a person: it never notices some kinds of tell, and is slow to act. */
function learner(controls) {
  const pilot = readerOf(TELLS.filter(() => controls.roll() >= LEARNER.missesTell))(controls);
  let nextS = 0;
  return (picture) => {
    if (picture.time < nextS) return;
    nextS = picture.time + LEARNER.looksEveryS;
    pilot(picture);
  };
}

export const PLAYERS = {
  Reader: reader,
  Learner: learner,
  'No tells': (controls) => playCarefully(controls, { heeds: [] }),
  Reckless: EXPLORERS.reckless,
  'First answer': habit(0),
  Idle: EXPLORERS.idle,
};

export async function trial(options, players) {
  let draws = 0;
  const before = process.cpuUsage();
  const text = await generateMission({ ...options, onProgress: ({ draw }) => (draws = draw) });
  const { user, system } = process.cpuUsage(before);
  const { mission } = loadMission(text);
  const runs = players.map((name) => [name, tryToWin(PLAYERS[name], mission, `other-${options.seed}`)]);
  return {
    draws,
    cpuS: (user + system) / 1e6,
    isEased: mission.meta.difficulty !== options.difficulty,
    minutes: playAs(reader, mission, mission.solution.seed).game.time() / 60,
    wins: Object.fromEntries(runs.map(([name, run]) => [name, hasWon(run)])),
  };
}
