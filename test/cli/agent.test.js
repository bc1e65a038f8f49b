import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { ACTIONS, createEnvironment, FEATURES, loadMission } from '../../src/index.js';
import { contact } from '../support/scene.js';
import { converse, folderWith, horizon, launch, mission } from './support.js';

const WATCH = mission('watch', {
  meta: { durationLimit: 3 },
  contacts: [contact('alpha')],
  objectives: [{ id: 'live', type: 'protect', text: 'Live.', params: { contactId: 'ownship' } }],
});
const reset = (fields) => ({ op: 'reset', mission: 'watch.json', ...fields });

test('it plays what the library plays, in either encoding, alone or in a batch', async () => {
  const turn = ACTIONS.indexOf('course-090');
  const both = [
    { op: 'step', action: turn },
    { op: 'step', game: 1, actions: { ownship: turn } },
  ];
  const { replies, status, stderr } = await converse(
    [
      { op: 'version' },
      reset({ seed: 7 }),
      reset({ game: 1, seed: '7', encoding: 'base64' }),
      both,
      both,
      both,
      { op: 'picture' },
      { op: 'result' },
    ],
    folderWith({ 'watch.json': WATCH }),
  );
  const [version, first, , ...rest] = replies;
  expect([status, stderr]).toEqual([0, '']);
  expect(version).toMatchObject({ version: 1, features: FEATURES, actions: ACTIONS });

  const environment = createEnvironment(loadMission(JSON.stringify(WATCH)).mission, { seed: 7 });
  expect(first).toMatchObject({
    time: 0,
    ending: null,
    slots: { ownship: environment.agents.ownship.slots },
  });
  for (const [plain, packed] of rest.slice(0, 3)) {
    const { observation, mask, ...others } = environment.step({ ownship: turn }).ownship;
    const base64 = ({ buffer }) => Buffer.from(buffer).toString('base64');
    expect(plain.seats.ownship).toEqual({
      observation: [...observation].map((value) => value + 0),
      mask: [...mask],
      ...others,
    });
    expect(packed.seats.ownship).toEqual({ observation: base64(observation), mask: base64(mask), ...others });
  }
  expect(rest[2][0].ending).toMatchObject({ outcome: 'over', rating: 'C', seed: '7' });
  expect(rest[3].picture.tracks).toHaveLength(1);
  expect(rest[4].result.hash).toBe(environment.game.hash());
});

test('each bad line gets an error that says why, and the game goes on', async () => {
  const cases = [
    ['', /blank.*one JSON value/],
    [Buffer.from(JSON.stringify(reset({ seed: 'café' })), 'latin1'), /not UTF-8/],
    ['{"op":', /one JSON value/],
    ['7', /an object with an "op"/],
    [`"${'x'.repeat(5 * 1024 * 1024)}"`, /at most 4 MB/],
    [Array(5000).fill(0), /at most 4096/],
    [{ op: 'stpe' }, /"stpe".*"step"/],
    [{ op: 'step', acton: 1 }, /"acton".*"action"/],
    [{ op: 'step', action: 'fire' }, /"action" must be a finite number; it is "fire"/],
    [{ op: 'save' }, /"file" is missing/],
    [{ op: 'step', action: 1e4 }, /from 0 to \d+/],
    [{ op: 'step', game: 5 }, /Game 5 is not open/],
    [{ op: 'picture', seat: 'alpha' }, /no seat "alpha"/],
    [{ op: 'save', file: 'game.horizon' }, /not being recorded/],
    [{ op: 'reset' }, /"mission" or "generate"/],
    [{ op: 'reset', generate: { theatre: 'desert' } }, /no generator for the theatre "desert"/],
    [{ op: 'reset', generate: { level: 2 } }, /"generate" has no key "level"/],
    [reset({ mission: '01-strait' }), /no file or shipped mission "01-strait"/],
    [reset({ mission: 'broken.json' }), /broken\.json:1:/],
    [reset({ seats: ['alpha'] }), /has no sensors/],
    [reset({ seed: null }), /"seed" must be text or a number/],
  ];
  const { replies, status, stderr } = await converse(
    [reset(), { op: 'step' }, ...cases.map(([line]) => line), [{}, { op: 'step' }]],
    folderWith({ 'watch.json': WATCH, 'broken.json': '{' }),
  );
  expect(replies.slice(2, -1)).toEqual(cases.map(([, error]) => ({ error: expect.stringMatching(error) })));
  expect(replies.at(-1)).toMatchObject([{ error: expect.any(String) }, { time: 2 }]);
  expect([status, stderr]).toEqual([0, '']);
});

test('it reads lines as an editor saves them, and the last needs no line end', async () => {
  const child = launch(['agent']);
  child.stdin.end('\uFEFF{"op":"close"}\r\n{"op":\r"close"}');
  expect(await text(child.stdout)).toBe('{"closed":false}\n{"closed":false}\n');
});

test('a recorded game is saved for the debrief, and never over its mission', async () => {
  const folder = folderWith({ 'watch.json': WATCH });
  const saves = ['game.horizon', 'watch.json'].map((file) => ({ op: 'save', file }));
  const { replies } = await converse(
    [reset({ record: true }), { op: 'step', action: ACTIONS.indexOf('speed-100%') }, ...saves],
    folder,
  );
  expect(replies.slice(2)).toEqual([
    { file: 'game.horizon' },
    { error: expect.stringMatching(/one of the inputs/) },
  ]);
  expect(JSON.parse(readFileSync(join(folder, 'watch.json'), 'utf8'))).toEqual(WATCH);
  expect((await horizon(['replay', 'game.horizon'], folder)).status).toBe(0);
});

test('it exits when nobody reads its replies any more', async () => {
  const child = launch(['agent']);
  child.stdout.destroy();
  child.stdin.on('error', () => undefined);
  const asking = setInterval(() => child.stdin.write('{"op":"version"}\n'), 20);
  const [status] = await once(child, 'exit');
  clearInterval(asking);
  expect(status).toBe(0);
});
