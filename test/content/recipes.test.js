import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createGame, loadMission, recordGame } from '../../src/index.js';
import { scriptFor, seeds } from '../support/scene.js';

const texts = [...readFileSync('docs/recipes.md', 'utf8').matchAll(/```json\n([^]*?)```/g)].map(
  ([, text]) => text,
);
const textOf = (stem) => texts.find((text) => text.includes(`"id": "${stem}", "title"`));
const recipe = (stem) => loadMission(textOf(stem), { stem });

const destroy = (track) => ({ intent: 'order:engage', payload: { track, untilDestroyed: true } });

function played(mission, seed, targets = []) {
  const entries = targets.map((id) => ({
    when: { sinceNode: { id: 'warning', seconds: 1 } },
    intent: 'order:engage',
    payload: { id, untilDestroyed: true },
  }));
  const game = recordGame(mission, { seed, script: scriptFor(mission, entries) });
  game.step(Infinity);
  return { ...game.result(), log: game.recording().log };
}

test.each(['air-raid', 'escort', 'convoy-raid'])('%s has no warnings', (stem) =>
  expect(recipe(stem).diagnostics).toEqual([]),
);

describe('the air raid', () => {
  const { mission } = recipe('air-raid');

  test('left alone, each jet launches two and goes home', () => {
    const { log, outcome, reason } = seeds(10)
      .map((seed) => played(mission, seed))
      .find((game) => game.reason !== 'ownship-lost');
    const jets = log.bodies.filter(({ type }) => type === 'jet');
    const shotsBy = (jet) => log.shots.filter(({ shooter }) => log.bodies[shooter] === jet).length;
    expect(jets.map((jet) => [shotsBy(jet), jet.end.isDestroyed])).toEqual(Array(3).fill([2, false]));
    expect([outcome, reason]).toEqual(['endured', 'objectives-complete']);
  });

  test('two losses send the third jet home', () => {
    const { outcome, events, nodes } = played(mission, '1', ['lead', 'wing']);
    expect([outcome, events.slice(-2), nodes]).toEqual([
      'broken',
      ['break-off', 'all-clear'],
      ['warning', 'running'],
    ]);
  });
});

describe('the escort', () => {
  const { mission } = recipe('escort');

  test('is lost by waiting, and won by sinking the gunboat', () => {
    expect(played(mission, '1').outcome).toBe('lost');
    expect(played(mission, '1', ['gunboat'])).toMatchObject({
      outcome: 'arrived',
      nodes: ['warning', 'thanks'],
    });
  });
});

describe('the raid on a convoy', () => {
  const { mission } = recipe('convoy-raid');

  test('is lost by waiting', () => expect(played(mission, '1').outcome).toBe('burning'));

  test('is won by shooting down each jet that fires, and the missiles', () => {
    const game = createGame(mission, { seed: '1' });
    const engaged = new Set();
    while (!game.result().ended) {
      game.step(10);
      for (const { number, allegiance } of game.picture().tracks)
        if (allegiance === 'hostile' && !engaged.has(number) && game.order(destroy(number)).ok)
          engaged.add(number);
    }
    expect(game.result()).toMatchObject({ outcome: 'through', events: ['all-clear'] });
  });
});
