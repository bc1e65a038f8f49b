import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PREDICATE_NAMES } from '../../src/content/schema/condition.js';
import { PAYLOADS } from '../../src/content/schema/order.js';
import { shippedTheatres } from '../../src/content/shipped.js';
import { createGame, loadMission, loadScript } from '../../src/index.js';

const missionsPage = readFileSync('docs/missions.md', 'utf8');
const commandsPage = readFileSync('docs/command-line.md', 'utf8');
const exampleIn = (page) => /```json\n([^]*?)```/.exec(page)[1];

test('the example mission has no warnings, is lost by waiting, and is won by the example script', () => {
  const { mission, diagnostics } = loadMission(exampleIn(missionsPage), { stem: 'night-ferry' });
  expect(diagnostics).toEqual([]);
  const outcomes = [undefined, loadScript(exampleIn(commandsPage), mission).script].map((script) => {
    const game = createGame(mission, { script });
    game.step(Infinity);
    return game.result().outcome;
  });
  expect(outcomes).toEqual(['unaware', 'unmasked']);
});

test('the pages name every condition, order and word of the sea theatre', () => {
  const words = [
    ...PREDICATE_NAMES,
    ...Object.keys(PAYLOADS),
    // Gear is a catalog, and is looked up in the theatre's own file.
    ...Object.values({ ...shippedTheatres()[0].vocabulary, gear: [] }).flat(),
  ];
  expect(words.filter((word) => !(missionsPage + commandsPage).includes(`\`${word}\``))).toEqual([]);
});
