// Prints the tables of docs/electronic-warfare.md and docs/captains-at-sea.md.
// `npm run bench:tactics -- RUNS WORD` plays fewer runs, of the trials with that word in their name, or with "ocean", of the ocean's.
import { times } from '../scenes.js';
import { OCEAN_TRIALS } from './ocean-trials.js';
import { TRIALS } from './trials.js';

const [runs = '200', word = ''] = process.argv.slice(2);

const chosen = (trials) => trials.filter(({ name }) => name.includes(word));
const playAll = (play, settings) => times(Number(runs), (run) => play(run + 1, settings));

function summarise(scores, measure) {
  const mean = scores.reduce((total, score) => total + Number(score[measure]), 0) / scores.length;
  return typeof scores[0][measure] === 'boolean'
    ? `${measure}: ${Math.round(100 * mean)}%`
    : `${mean.toFixed(mean < 10 ? 1 : 0)} ${measure}`;
}

function printMeans(trials) {
  console.log(`| Trial | Variant | Mean of ${runs} runs |\n|---|---|---|`);
  for (const { name, play, variants } of trials)
    Object.entries(variants).forEach(([variant, settings], index) => {
      const scores = playAll(play, settings);
      const figures = Object.keys(scores[0]).map((measure) => summarise(scores, measure));
      console.log(`| ${index === 0 ? name : ''} | ${variant} | ${figures.join('; ')} |`);
    });
}

/** Two means could be equal because the choice never matters, so this also counts the seeds on which it decides. */
function printPairs(trials) {
  console.log(`\n| Trial | Choice | Wins of ${runs} | Wins where the other loses |\n|---|---|---|---|`);
  for (const { name, play, variants } of trials) {
    const results = Object.values(variants).map((settings) => playAll(play, settings));
    Object.keys(variants).forEach((variant, index) => {
      const wins = results[index].filter(Boolean).length;
      const alone = results[index].filter((isWon, run) => isWon && !results[1 - index][run]).length;
      console.log(`| ${index === 0 ? name : ''} | ${variant} | ${wins} | ${alone} |`);
    });
  }
}

const [means, pairs] = word === 'ocean' ? [[], OCEAN_TRIALS] : [chosen(TRIALS), chosen(OCEAN_TRIALS)];
if (means.length > 0) printMeans(means);
if (pairs.length > 0) printPairs(pairs);
