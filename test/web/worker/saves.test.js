import { beforeEach, describe, expect, test } from 'vitest';
import { clearGames, newTab, reopen } from '../../support/saves.js';
import { packRecording } from '../../../src/index.js';
import { extendTrails } from '../../support/engine.js';
import { bestRating, gameToContinue, nextMission, remarksOn } from '../../../src/web/shell/progress.js';
import { deleteGame, listGames, putGame, summaryOf } from '../../../src/web/storage/saved-games.js';
import { give, run } from '../../support/scene.js';

beforeEach(clearGames);

async function playAndSave(tab, seconds) {
  run(tab.game, seconds);
  await tab.save();
  return tab;
}

const times = async () => (await listGames()).map(({ time }) => time).sort((a, b) => a - b);

describe('saving', () => {
  test('a game can be saved before its first tick', async () => {
    const tab = await playAndSave(newTab(), 0);
    expect((await reopen()).game.hash()).toBe(tab.game.hash());
  });

  test('a second tab that only looks writes nothing, and the first goes on in the same place', async () => {
    const first = await playAndSave(newTab(), 5);
    const second = await playAndSave(await reopen(), 0);
    await playAndSave(first, 5);
    expect([second.told, second.tail(), await times()]).toEqual([[], null, [10]]);
  });

  test('when two tabs play on, the later to save becomes a copy, and is told so once', async () => {
    const first = await playAndSave(newTab(), 5);
    await playAndSave(await reopen(), 1);
    await playAndSave(await playAndSave(first, 2), 2);
    expect(await times()).toEqual([6, 9]);
    expect(first.told.map(({ isCopy }) => isCopy)).toEqual([false, true, false]);
    expect((await listGames()).find(({ time }) => time === 9).copyOf).toBe(first.told[0].id);
  });

  test('a game that is deleted while it is open stays deleted, and its tab is told', async () => {
    const tab = await playAndSave(newTab(), 5);
    await deleteGame(tab.told[0].id);
    await playAndSave(await playAndSave(tab, 5), 5);
    expect(await times()).toEqual([]);
    expect(tab.told.at(-1)).toEqual({ type: 'unsaved', reason: expect.stringContaining('deleted') });
  });
});

describe('what was played after the last save', () => {
  function playUnsaved({ game, tail }, speed) {
    give(game, 'setSpeed', { speed });
    run(game, 2);
    return tail();
  }

  test('it outlasts any number of reloads with no save between', async () => {
    const first = await playAndSave(newTab(), 5);
    const tail = playUnsaved(first, 10);
    await (await reopen(tail)).save();
    const second = await reopen(tail);
    expect(second.game.hash()).toBe(first.game.hash());
    expect((await reopen(playUnsaved(second, 20))).game.hash()).toBe(second.game.hash());
  });

  test('it is passed over once another tab has saved something else', async () => {
    const tail = playUnsaved(await playAndSave(newTab(), 5), 10);
    const other = await playAndSave(await reopen(), 1);
    expect((await reopen(tail)).game.hash()).toBe(other.game.hash());
  });

  test('an ending that it reaches is saved', async () => {
    const tail = playUnsaved(await playAndSave(newTab({ meta: { durationLimit: 60 } }), 59), 10);
    await (await reopen(tail)).save();
    expect(await listGames()).toMatchObject([{ ending: { rating: 'C' } }]);
  });

  test('a save and a tail as version 0.1.0 wrote them are resumed, and saved in the same place', async () => {
    const { game } = newTab();
    run(game, 5);
    const recording = game.recording();
    const stored = { id: 'g', writer: 'w', savedMs: 1, provenance: 'played', ...summaryOf(recording.log) };
    await putGame({ ...stored, bytes: await packRecording(recording) }, null);
    const orders = [{ tick: 60, intent: 'order:setSpeed', payload: { speed: 10 } }];
    const tab = await playAndSave(await reopen({ writer: 'w', from: 0, orders, time: 7 }), 1);
    expect(tab.game.orders()).toEqual(orders);
    expect(await listGames()).toMatchObject([{ id: 'g', time: 8, provenance: 'played' }]);
  });
});

test('a resumed game has the trails that it had', async () => {
  const [tab, trails] = [newTab(), new Map()];
  for (let second = 0; second < 255; second++) {
    run(tab.game, 1);
    extendTrails(trails, second, tab.game.picture());
  }
  await tab.save();
  expect(trails.get(1)).toHaveLength(10);
  expect((await reopen()).trails).toEqual(trails);
});

describe('the menu', () => {
  const WON = { title: 'Won', rating: 'A' };
  const [SHIPPED, COPY] = [
    { stem: 'm', id: 'm' },
    { stem: 'copy', id: 'm' },
  ];
  const saved = (id, savedMs, fields) => ({
    id,
    savedMs,
    provenance: 'played',
    stem: 'm',
    mission: { id: 'm' },
    ending: null,
    ...fields,
  });

  test('Continue passes over practice, and over a copy of a game that was finished or played later', () => {
    const games = [
      saved('practice', 5, { provenance: 'practice' }),
      saved('stale', 4, { copyOf: 'won' }),
      saved('won', 3, { ending: WON }),
      saved('later', 2, { copyOf: 'earlier' }),
      saved('earlier', 1),
    ];
    expect(gameToContinue(games).id).toBe('later');
    expect(games.map((game) => remarksOn(games, game))).toEqual([
      'practice',
      'older copy',
      '',
      '',
      'older copy',
    ]);
  });

  test('a rating belongs to the mission that was played, and not to another with its id', () => {
    const games = [saved('g', 1, { stem: 'copy', ending: WON })];
    expect([bestRating(games, SHIPPED), bestRating(games, COPY)]).toEqual([undefined, 'A']);
    expect(nextMission(games, [COPY, { stem: 'bad', faults: [] }, SHIPPED])).toBe(SHIPPED);
  });

  test('Next mission goes down one theatre’s list before it starts on the next', () => {
    const listed = (stem, theatre) => ({ stem, id: stem, theatre });
    const catalogue = [listed('1', 'Ocean'), listed('2', 'Space'), listed('3', 'Ocean')];
    const first = saved('g', 1, { mission: { id: '1' }, stem: '1', ending: WON });
    expect(nextMission([first], catalogue).stem).toBe('3');
  });

  test('Next mission is not the one that Continue leads to', () => {
    expect(nextMission([saved('g', 1)], [SHIPPED, COPY])).toBe(COPY);
    expect(nextMission([saved('g', 1, { provenance: 'practice' })], [SHIPPED, COPY])).toBe(SHIPPED);
  });

  test('a rating that version 0.1.0 saved still counts, and one from practice or a file does not', () => {
    const rating = (fields) => bestRating([saved('g', 1, { ending: WON, ...fields })], SHIPPED);
    expect(rating({ stem: undefined })).toBe('A');
    expect(rating({ provenance: 'practice' })).toBeUndefined();
    expect(rating({ provenance: 'opened', stem: undefined })).toBeUndefined();
  });
});
