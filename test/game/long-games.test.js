import { expect, test } from 'vitest';
import { prepare, wrap } from '../support/engine.js';
import { contact, give, load, node, run } from '../support/scene.js';

test('a choice or a decision that is made over and over adds nothing to the state', () => {
  const again = { queueNode: { nodeId: 'ask', afterSeconds: 5 } };
  const options = [{ id: 'aye', text: 'Aye.', effects: [again] }];
  const ask = node('ask', { once: false, options, timeoutSeconds: 5, defaultOption: 'aye' });
  const [state] = prepare(load({ contacts: [contact('alpha')], nodes: [ask] }), {});
  const game = wrap(state, null);
  const sizes = Array.from({ length: 4 }, () => {
    run(game, 30);
    expect(give(game, 'shadow', { track: 1 }).ok).toBe(true);
    game.step();
    return Object.values(state.player.command).flat().length;
  });
  expect(new Set(sizes).size).toBe(1);
  expect(game.result().nodes.length).toBeGreaterThan(5);
  expect(state.narrative.answers).toEqual([{ node: 0, option: 'aye', tick: 51 }]);
});
