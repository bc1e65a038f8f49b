// Writes the text of docs/agent-reference.md from the tables that the agent's code runs on.
import { ACTIONS, SHIP_VERBS, TRACK_VERBS } from '../src/agent/actions.js';
import { BLOCKS, FEATURES } from '../src/agent/observation.js';
import { REWARDS } from '../src/agent/reward.js';
import { SLOTS } from '../src/agent/slots.js';
import { code, table } from './markdown.js';

const span = (first, last, write = String) =>
  first === last ? write(first) : `${write(first)} to ${write(last)}`;

/** Neighbours that mean the same, such as the eight courses, share a row. */
function verbRows(verbs, firstIndex) {
  const runs = [];
  for (const [nth, { name, meaning }] of verbs.entries()) {
    if (runs.at(-1)?.meaning !== meaning) runs.push({ first: firstIndex + nth, names: [], meaning });
    runs.at(-1).names.push(name);
  }
  return runs.map(({ first, names, meaning }) => [
    span(first, first + names.length - 1),
    /\D\d$/.test(names[0]) ? span(names[0], names.at(-1), code) : names.map(code).join(', '),
    meaning,
  ]);
}

function describeBlock({ name, slots, features }) {
  const start = FEATURES.findIndex((feature) => feature.startsWith(name));
  const place =
    slots === 1
      ? `These start at index ${start}.`
      : `There are ${slots} slots, ${span(`${name}0`, `${name}${slots - 1}`, code)}. Slot _n_ starts at index ${start} + ${features.length} × _n_.`;
  const rows = features.map((feature, offset) => [offset, code(feature.name), feature.meaning]);
  return `### ${code(name)}\n\n${place}\n\n${table(['Offset', 'Feature', 'Meaning'], rows)}`;
}

export const agentReference = () => `# Observation, actions and reward

This page is generated from \`src/agent/\` by \`npm run schemas\`. [Training agents](agents.md) explains how to use them.

## Observation

It has ${FEATURES.length} figures, each from -1 to 1. A statement is 1 if it is true and 0 if it is not, and an empty slot is all 0.
"0.5 at _h_" means that a value _v_ is given as _v_ / (|_v_| + _h_).

${BLOCKS.map(describeBlock).join('\n\n')}

## Actions

There are ${ACTIONS.length}. The mask has a 1 for each that would be accepted now.

${table(['Action', 'Name', 'Order'], [[0, code(ACTIONS[0]), 'Gives none, and is always allowed'], ...verbRows(SHIP_VERBS, 1)])}

### On a track

Each of the ${SLOTS.track} track slots has these. Those of slot _n_ start at ${1 + SHIP_VERBS.length} + ${TRACK_VERBS.length} × _n_, and have names like ${code(`track0.${TRACK_VERBS[0].name}`)}.

${table(['Offset', 'Name', 'Order'], verbRows(TRACK_VERBS, 0))}

## Reward

A step's reward is the sum of whichever of these happened in it. Any other rating is worth 0. A rating is the player's,
so a seat that is not on her side gets the opposite reward for it. Only the player has objectives.

${table(
  ['Reward', 'When'],
  Object.values(REWARDS).map(({ amount, meaning }) => [amount, meaning]),
)}
`;
