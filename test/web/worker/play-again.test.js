// Playing a game again: from the debrief's links, from its command, and from one of its moments.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { createGame, loadMission, recordGame, replay } from '../../../src/index.js';
import { branchTimeAt } from '../../support/engine.js';
import { commandFor } from '../../../src/web/debrief/repeat-command.js';
import { fileFor } from '../../../src/web/worker/downloads.js';
import { startAgain } from '../../../src/web/worker/new-game.js';
import { give, hostile, node, run, scene, start } from '../../support/scene.js';

describe('Play again and Retry', () => {
  const titled = (title) => ({ meta: { title }, deals: [{ id: 'rare', weight: 0.001 }, { id: 'usual' }] });
  const recording = start(titled('Recorded'), { isRecorded: true, seed: 7, deal: 'rare' }).recording();

  /** Every mission on this site has the recording's id, and its stem for a title. */
  async function again(stems, origin, isSameGame = false) {
    vi.stubGlobal('fetch', async ({ pathname }) => {
      const stem = /(\w+)\.pack/.exec(pathname)?.[1];
      return Response.json(
        stem
          ? { mission: JSON.stringify(scene(titled(stem))), theatre: recording.theatre, briefingHtml: '' }
          : stems.map((each) => ({ stem: each, id: 'scene' })),
      );
    });
    onTestFinished(() => vi.unstubAllGlobals());
    const started = await startAgain('http://localhost/missions/', recording, origin, isSameGame);
    const game = started.begin();
    return { ...game.result(), title: game.chart().title, ...started.origin };
  }

  test.each([
    ['a file or a link', ['scene'], { provenance: 'opened' }, 'Recorded', 'opened'],
    ['practice from a file', ['scene'], { provenance: 'practice' }, 'Recorded', 'opened'],
    ['a copy that is served', ['scene', 'copy'], { provenance: 'played', stem: 'copy' }, 'copy', 'played'],
    ['practice of that copy', ['scene', 'copy'], { provenance: 'practice', stem: 'copy' }, 'copy', 'played'],
    ['a copy that has gone', ['scene'], { provenance: 'played', stem: 'copy' }, 'Recorded', 'played'],
    ['an older save', ['scene'], { provenance: 'played' }, 'scene', 'played'],
    [
      'an older save that may be of either',
      ['scene', 'copy'],
      { provenance: 'played' },
      'Recorded',
      'played',
    ],
  ])('%s is played again as itself', async (_, stems, origin, title, provenance) => {
    expect(await again(stems, origin)).toMatchObject({ title, provenance });
    expect(await again(stems, origin, true)).toMatchObject({
      title: 'Recorded',
      seed: '7',
      deal: 'rare',
      provenance,
    });
  });
});

describe('the command', () => {
  const review = (fields) => ({ log: { mission: { id: 'm' } }, seed: '7', deal: null, ...fields });

  test('it names the mission, the seed, the deal and the orders', () => {
    expect(commandFor(review({ deal: 'b', shippedName: '01-m' }))).toBe(
      'horizon run 01-m --seed 7 --deal b --script m.script.json',
    );
    expect(commandFor(review())).toBe('horizon run m.mission.json --seed 7 --script m.script.json');
  });

  test.each(["it's", '$(echo no); `echo no`', "\\'; echo no #", '', '* ~ é'])(
    'a shell passes on the seed %j as it is',
    (seed) => {
      const command = commandFor(review({ seed, log: { mission: { id: '--x; y' } } }));
      expect(
        execFileSync('sh', ['-c', `horizon() { printf '%s|' "$@"; }; ${command}`], { encoding: 'utf8' }),
      ).toBe(`run|x-y.mission.json|--seed|${seed}|--script|x-y.script.json|`);
    },
  );

  test('a seed that could not be pasted is left in the recording', () => {
    expect(commandFor(review({ seed: '\u0003echo no\n' }))).toBe('horizon replay m.horizon');
  });

  test.each([
    ...readdirSync('missions').flatMap((name) =>
      name.endsWith('.json') ? [[name, readFileSync(`missions/${name}`, 'utf8')]] : [],
    ),
    ['one that names no theatre', `\uFEFF// Mine.\r\n${JSON.stringify(scene())}`],
  ])('the download of %s holds its theatre, and plays to the same hash', async (_, text) => {
    const game = recordGame(loadMission(text).mission);
    const { mission } = loadMission(await (await fileFor('mission', game.recording())).content.text());
    const copy = createGame(mission);
    for (const each of [game, copy]) run(each, 30);
    expect([mission.theatre.source, copy.hash()]).toEqual([null, game.hash()]);
  });
});

describe('taking command from a decision', () => {
  const asked = (timeAfter, fields) =>
    node('ask', { trigger: { timeAfter }, options: [{ id: 'y', text: 'Yes.' }], ...fields });
  const TIMED = { timeoutSeconds: 15, defaultOption: 'y' };

  function takeOver(game, shown = (time) => time) {
    run(game, 60);
    const recording = game.recording();
    const until = branchTimeAt(recording.log, shown(recording.log.decisions[0].time));
    return replay(recording, { until }).game;
  }

  test.each([20, 20.1, 20.9])('a question from %d s that timed out is open, with all its time', (time) => {
    for (const shown of [undefined, Math.floor]) {
      const game = takeOver(start({ nodes: [asked(time, TIMED)] }, { isRecorded: true }), shown);
      expect([game.time(), game.picture().dialogue.options.length]).toEqual([time, 1]);
    }
  });

  test.each([
    [20.5, TIMED],
    [24.9, TIMED],
    [25, {}],
  ])('a question that was answered at %d s is open, and stays so', (at, fields) => {
    const script = [
      {
        at: fields.timeoutSeconds && at,
        whenNodeActive: 'ask',
        intent: 'dialogue:choose',
        payload: { optionId: 'y' },
      },
    ];
    const game = takeOver(start({ nodes: [asked(20.3, fields)] }, { isRecorded: true, script }));
    run(game, 1);
    expect(game.picture().dialogue.options).toHaveLength(1);
  });

  test('an order that took effect on the second has yet to be given', () => {
    const game = start({ contacts: [hostile('a')] }, { isRecorded: true });
    run(game, 9.9);
    give(game, 'ignore', { track: 1 });
    expect(takeOver(game).orders()).toEqual([]);
  });

  test('any other moment starts on its second', () => {
    expect(branchTimeAt({ decisions: [{ time: 13 }], lines: [] }, 12.7)).toBe(12);
  });
});
