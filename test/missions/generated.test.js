// The shipped generators.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { generateMission, loadMission, recordGame } from '../../src/index.js';
import { createDealer, drawMission, readGenerator, winningRunOf } from '../support/engine.js';

const generatorOf = (theatre) => readGenerator(readFileSync(`generators/${theatre}.json`, 'utf8')).generator;

describe.each(['ocean', 'space'])('%s', (theatre) => {
  const situations = generatorOf(theatre).data.situations.map(({ id }, index) => [id, 1 + (index % 5)]);

  test.each(situations)(
    '%s, at difficulty %i, is won by its solution in 8 to 20 minutes',
    async (situation, difficulty) => {
      const { mission, diagnostics } = loadMission(await generateMission({ theatre, situation, difficulty }));
      expect([diagnostics, mission.meta.difficulty]).toEqual([[], difficulty]);
      const { time } = winningRunOf(recordGame(mission).recording());
      expect(time).toBeGreaterThanOrEqual(8 * 60);
      expect(time).toBeLessThanOrEqual(20 * 60);
    },
    60_000,
  );
});

describe.each(['ocean', 'space'])('the draws for %s', (theatre) => {
  const generator = generatorOf(theatre);
  function drawn(seed, difficulty) {
    const situation = createDealer(seed)('situations', generator.data.situations);
    for (let draw = 0; ; draw++) {
      const found = drawMission({ ...generator, situation, difficulty, seed, draw });
      if (found) return found.file;
    }
  }

  test.each([1, 2, 3, 4, 5])(
    'five missions in a row at difficulty %i share no line, title or officer',
    (difficulty) => {
      const repeatsIn = (series) => {
        const said = [1, 2, 3, 4, 5].flatMap((turn) => {
          const { meta, nodes, speakers } = drawn(`tour${difficulty}-${series}-${turn}`, difficulty);
          const lines = nodes.map(({ text }) => text.replace(/\{\{.*?\}\}/g, 'X'));
          const officers = generator.data.officers.map(({ post }) => speakers[post].name);
          return [...new Set([meta.title, ...lines, ...officers])];
        });
        return said.filter((line, index) => said.indexOf(line) < index);
      };
      expect(Array.from({ length: 30 }, (_, series) => repeatsIn(series)).flat()).toEqual([]);
    },
    60_000,
  );

  test('nobody but a consort is handed on to the next mission', () => {
    const allies = Array.from({ length: 5 }, (_, seed) => drawn(`allies-${seed}`, 3)).flatMap(
      ({ contacts, ownship }) =>
        contacts.filter(({ faction }) => faction === ownship.faction).map(({ id }) => id),
    );
    expect(allies.filter((id) => id !== 'consort')).toEqual([]);
  });

  test('there may be no liar, one or several, and the first track is not always hers', () => {
    const files = Array.from({ length: 40 }, (_, seed) => drawn(`liars-${seed}`, 4));
    const counts = files.map(({ groups }) => Math.min(2, groups.liars?.length ?? 0));
    expect(new Set(counts)).toEqual(new Set([0, 1, 2]));
    expect(
      new Set(files.map(({ contacts }) => contacts.findIndex(({ deception }) => deception))).size,
    ).toBeGreaterThan(4);
  });
});

test('in space, a battered ship with one missile and no probes still gets a mission that she can win', async () => {
  const carry = {
    format: 'horizon-command-carry',
    version: 1,
    hull: 'corvette',
    damage: { hull: 0.3, portMount: 0.5 },
    magazines: { missiles: 1, slugs: 150 },
    launched: { probe: 2 },
  };
  const text = await generateMission({ theatre: 'space', situation: 'station', difficulty: 2, carry });
  const { meta, solution } = loadMission(text).mission;
  expect([meta.difficulty, solution.carry]).toEqual([2, carry]);
}, 60_000);
