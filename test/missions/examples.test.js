import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createGame, loadMission } from '../../src/index.js';
import { scriptFor } from '../support/scene.js';

function start(name, entries) {
  const { mission } = loadMission(readFileSync(`examples/${name}.json`, 'utf8'));
  return createGame(mission, { script: scriptFor(mission, entries) });
}

function played(name, entries) {
  const game = start(name, entries);
  game.step(Infinity);
  return game;
}

const outcomeOf = (name, entries) => played(name, entries).result().outcome;

describe('Cold Pass', () => {
  test.each([
    ['coasting cold', 'unseen', []],
    ['venting on the way', 'unseen', [{ at: 280, intent: 'order:vent' }]],
    ['a burn', 'seen', [{ at: 240, intent: 'order:setSpeed', payload: { speed: 800 } }]],
    ['opening the radiators', 'seen', [{ at: 240, intent: 'order:radiators', payload: { open: true } }]],
  ])('%s ends %s', (_, outcome, entries) => {
    expect(outcomeOf('cold-pass', entries)).toBe(outcome);
  });
});

describe('each way that a lie ends', () => {
  const onLiar = (name, gates) => ({ ...gates, intent: `order:${name}`, payload: { id: 'liar' } });
  const declare = onLiar('declare', { when: { contactSeenThrough: 'liar' } });
  const brokenBy = (game) => game.picture().tracks.flatMap((track) => track.brokenBy ?? []);

  test.each([
    ['out-of-character', [onLiar('hail', { at: 30 })], /plume|acceleration/],
    [
      'second-aspect',
      [
        { intent: 'order:setCourse', payload: { course: 110 } },
        { intent: 'order:setSpeed', payload: { speed: 700 } },
      ],
      /outside-arc/,
    ],
    ['illumination', [onLiar('illuminate', { at: 30 })], /burn-through/],
  ])('%s is won by what its briefing says, and not by waiting', (name, entries, why) => {
    const game = played(name, [...entries, declare]);
    expect([game.result().outcome, ...brokenBy(game)]).toEqual(['caught', expect.stringMatching(why)]);
    expect(outcomeOf(name, [declare])).toBe('missed');
  });

  test('a consort who sees through a lie can only say so', () => {
    const game = played('second-aspect', [
      { at: 5, intent: 'order:station', payload: { id: 'plover', pos: { x: 75, y: 12 } } },
      onLiar('declare', { when: { nodeFired: 'word' } }),
    ]);
    expect([game.result().outcome, ...brokenBy(game)]).toEqual(['caught']);
  });

  const blend = { intent: 'order:blend', payload: { background: 'rock' } };

  test.each([
    ['no story', 'seen', []],
    ['a story left to overheat', 'seen', [blend]],

    [
      'a story and a tender',
      'crossed',
      [blend, { at: 200, intent: 'order:deploy', payload: { item: 'tender' } }],
    ],
  ])('running-hot with %s ends %s', (_, outcome, entries) => {
    expect(outcomeOf('running-hot', entries)).toBe(outcome);
  });

  test('the forecast says when the story will stop', () => {
    const game = start('running-hot', [blend]);
    game.step(100);
    const { storyEnds } = game.forecast();
    expect(game.step(Infinity).find(({ type }) => type === 'story-stopped').time).toBe(storyEnds);
  });
});
