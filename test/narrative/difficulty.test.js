import { expect, test } from 'vitest';
import { createGame, loadMission, packRecording, replay, unpackRecording } from '../../src/index.js';
import { give, hostile, load, node, north, ofType, release, run, scene, start } from '../support/scene.js';

const DIFFICULTIES = ['easy', 'normal', 'hard'];
const ASK = node('ask', { options: [{ id: 'aye', text: 'Aye.' }], timeoutSeconds: 20, defaultOption: 'aye' });

test('help is given at its own difficulty and at any easier one', () => {
  const nodes = [node('hint', { help: 'easy' }), node('advice', { help: 'normal' }), node('news')];
  const heard = DIFFICULTIES.map((difficulty) => {
    const game = start({ nodes }, { difficulty });
    run(game, 60);
    return game.result().nodes;
  });
  expect(heard).toEqual([['hint', 'advice', 'news'], ['advice', 'news'], ['news']]);
});

test('a choice waits twice as long in an easy game, and less in a hard one', () => {
  const waits = DIFFICULTIES.map((difficulty) => {
    const game = start({ nodes: [ASK] }, { difficulty });
    game.step();
    return game.picture().dialogue.secondsAllowed;
  });
  expect(waits).toEqual([40, 20, 12]);
});

test('the same shots hit and miss at every difficulty', () => {
  const fields = { contacts: [hostile('a', { pos: north(5), hp: 1e6 })], nodes: [release('a'), ASK] };
  const [easy, ...others] = DIFFICULTIES.map((difficulty) => {
    const game = start({ ...fields, meta: { initialRoe: 'free' } }, { difficulty });
    run(game, 5);
    give(game, 'engage', { track: 1, weapon: 'gun', untilDestroyed: true });
    return ofType(run(game, 120), 'shot-landed').map(({ hit }) => hit);
  });
  expect(new Set(easy)).toEqual(new Set([true, false]));
  expect(others).toEqual([easy, easy]);
});

test('a recording keeps the difficulty', async () => {
  const game = start({ nodes: [ASK] }, { difficulty: 'easy', isRecorded: true });
  run(game, 30);
  const again = replay(await unpackRecording(await packRecording(game.recording())));
  expect([again.difference, again.game.result()]).toEqual([null, game.result()]);
  expect(again.game.picture().dialogue.secondsLeft).toBeCloseTo(10, 0);
});

test('an unknown difficulty is an error, and so is a hint that does something', () => {
  expect(() => createGame(load({}), { difficulty: 'esy' })).toThrow(/no difficulty "esy".*"easy"/);
  const hint = node('hint', { help: 'easy', effects: [{ setFlag: { key: 'told' } }] });
  const { diagnostics } = loadMission(JSON.stringify(scene({ nodes: [hint] })));
  expect(diagnostics[0].message).toMatch(/cannot have options or effects/);
});
