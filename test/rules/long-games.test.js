import { expect, test } from 'vitest';
import { prepare, wrap } from '../../src/game/game.js';
import { contact, give, load, node, run } from '../support/scene.js';

test('a choice or a decision that is made over and over adds nothing to the state', () => {
  const again = { queueNode: { nodeId: 'ask', afterSeconds: 5 } };
  const options = [{ id: 'aye', text: 'Aye.', effects: [again] }];
  const ask = node('ask', { once: false, options, timeoutSeconds: 5, defaultOption: 'aye' });
  const [stage] = prepare(load({ contacts: [contact('alpha')], nodes: [ask] }), {});
  const game = wrap(stage, null);
  const sizes = Array.from({ length: 4 }, () => {
    run(game, 30);
    expect(give(game, 'shadow', { track: 1 }).ok).toBe(true);
    game.step();
    return Object.values(stage.command).flat().length;
  });
  expect(new Set(sizes).size).toBe(1);
  expect(game.result().nodes.length).toBeGreaterThan(5);
  expect(stage.story.answers).toEqual([{ node: 0, option: 'aye', tick: 51 }]);
});
