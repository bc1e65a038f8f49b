import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { diagnosticsOf, LIMITS } from '../support/engine.js';
import { createGame, explore, loadMission, loadScript, recordGame } from '../../src/index.js';
import { errorsIn, textOf, times, withEffects } from './support.js';

test.each([
  ['what a failed load left', loadMission('{').mission, /mission is undefined.*diagnostics/],
  ['the whole result of a load', loadMission(textOf({})), /pass the "mission" of the result/],
  ['the text', textOf({}), /Give its text to loadMission/],
  ['the parsed text', JSON.parse(textOf({})), /Give its text to loadMission/],
])('%s is not taken for a mission', async (_, given, advice) => {
  for (const start of [createGame, recordGame]) {
    expect(() => start(given)).toThrow(TypeError);
    expect(() => start(given)).toThrow(advice);
  }
  await expect(explore(given)).rejects.toThrow(advice);
  expect(loadScript('[]', given)).toMatchObject({
    script: undefined,
    diagnostics: [{ severity: 'error', message: expect.stringMatching(advice) }],
  });
});

const EFFECTS = Object.keys(
  JSON.parse(readFileSync('schemas/mission.schema.json', 'utf8')).$defs.effect.properties,
);

test.each([...EFFECTS, 'despawnContact'])(
  'a %s effect with a value of the wrong type is an error, and no crash',
  (name) => {
    expect(errorsIn(withEffects({ [name]: [[]] }))).not.toEqual([]);
  },
);

const complaint = (severity, offset) => ({ severity, code: 'shape', message: '', offset });
const listed = (complaints) =>
  diagnosticsOf({ text: ' '.repeat(1000), complaints, files: [] }).map(
    ({ severity, column }) => `${severity} ${column}`,
  );

test('errors are listed before warnings, and each in the order of the text', () => {
  expect(
    listed([complaint('warning', 2), complaint('error', 3), complaint('warning', 0), complaint('error', 1)]),
  ).toEqual(['error 2', 'error 4', 'warning 1', 'warning 3']);
});

test('warnings cannot crowd out the error that failed the load', () => {
  const warnings = times(LIMITS.errors + 5, (offset) => complaint('warning', offset));
  expect(listed([...warnings, complaint('error', 999)])[0]).toBe('error 1000');
});
