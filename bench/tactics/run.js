// Prints the table of docs/electronic-warfare.md. `npm run bench:tactics -- RUNS WORD` plays fewer runs, of fewer trials.
import { times } from '../scenes.js';
import { TRIALS } from './trials.js';

const [runs = '200', word = ''] = process.argv.slice(2);

function summarise(scores, measure) {
  const mean = scores.reduce((total, score) => total + Number(score[measure]), 0) / scores.length;
  return typeof scores[0][measure] === 'boolean'
    ? `${measure}: ${Math.round(100 * mean)}%`
    : `${mean.toFixed(mean < 10 ? 1 : 0)} ${measure}`;
}

console.log(`| Trial | Variant | Mean of ${runs} runs |\n|---|---|---|`);
for (const { name, play, variants } of TRIALS.filter((trial) => trial.name.includes(word)))
  Object.entries(variants).forEach(([variant, settings], index) => {
    const scores = times(Number(runs), (run) => play(run + 1, settings));
    const figures = Object.keys(scores[0]).map((measure) => summarise(scores, measure));
    console.log(`| ${index === 0 ? name : ''} | ${variant} | ${figures.join('; ')} |`);
  });
