import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { brief, ending, readCampaign, step } from '../support/campaign.js';
import { loadCampaign } from '../support/engine.js';

const one = (fields, rest) => ({
  steps: [step('one', 'won.json', fields)],
  endings: [ending('end')],
  ...rest,
});
const branch = (fields) => one({ next: [{ to: 'end', ...fields }] });
const generated = (fields) => ({ generate: { theatre: 'ocean', difficulty: 1, ...fields } });

test.each([
  ['error', '"gone.json"', /It is missing/, { steps: [step('one', 'gone.json')] }],
  ['error', '"../won.json"', /beside this one/, { steps: [step('one', '../won.json')] }],
  ['error', '"bad.json"', /^bad.json:\d+:\d+: .*"rating"/, { steps: [step('one', 'bad.json')] }],
  ['error', '{', /either "file" or "generate"/, one({ missions: [{}] })],
  ['error', '"one"', /already has the id/, one({}, { endings: [ending('one')] })],
  ['error', '"ends"', /Did you mean "end"/, branch({ to: 'ends' })],
  ['error', '"one"', /must lead forward/, branch({ to: 'one' })],
  ['error', '"wonn"', /Did you mean "won"/, branch({ outcome: 'wonn' })],
  ['error', '"lost.json"', /no mission "lost.json"/, branch({ file: 'lost.json' })],
  ['error', '"hurt"', /starts with "campaign."/, branch({ flag: 'hurt' })],
  ['error', '1', /Add "conduct"/, { ...branch({ harmedAtLeast: 1 }), carries: ['flags'] }],
  ['error', '"gone"', /no ending "gone"/, one({}, { shipLost: 'gone' })],
  ['error', '"space.json"', /cannot be carried/, { steps: [step('a', 'won.json'), step('b', 'space.json')] }],
  ['error', '"sea"', /no generator/, one({ missions: [generated({ theatre: 'sea' })] })],
  ['error', '"picnic"', /no situation/, one({ missions: [generated({ situation: 'picnic' })] })],
  ['error', '"space"', /another/, one({ missions: [generated(), generated({ theatre: 'space' })] })],
  ['error', '"won.json"', /^won.json:/, one({ missions: [generated({ generator: 'won.json' })] })],
  ['error', '"acme"', /no maker/, one({ refit: { budget: 1, sellers: ['acme'] } })],
  ['error', '"tug"', /no consort/, one({ refit: { budget: 1, consorts: ['tug'] } })],
  ['warning', '"campaign.never"', /sets the flag/, branch({ flag: 'campaign.never' })],
  ['warning', '"spare"', /Nothing leads/, one({}, { endings: [ending('end'), ending('spare')] })],
  ['warning', '{', /never taken/, one({ next: [{ to: 'end' }, { won: true, to: 'end' }] })],
  [
    'warning',
    '"two"',
    /Nothing leads/,
    {
      steps: [step('one', 'won.json', { next: [{ to: 'end' }] }), step('two', 'won.json')],
      endings: [ending('end')],
    },
  ],
])('%s at %s: %s', (severity, token, message, fields) => {
  const { text, opened, diagnostics } = readCampaign(fields, { 'bad.json': brief('bad', 'Z') });
  const [{ line, column }] = diagnostics;
  expect(diagnostics[0]).toMatchObject({ severity, message: expect.stringMatching(message) });
  expect(text.split('\n')[line - 1].slice(column - 1, column - 1 + token.length)).toBe(token);
  expect(opened === undefined).toBe(severity === 'error');
});

test('missions may have different ships if nothing of the ship carries', () => {
  const steps = [step('a', 'won.json'), step('b', 'space.json')];
  expect(readCampaign({ steps, carries: ['flags', 'conduct'] }).diagnostics).toEqual([]);
});

test('the manual’s campaign has no warnings', () => {
  const [, text] = /```json\n([^]*?)```/.exec(readFileSync('docs/carry-over.md', 'utf8'));
  const readBeside = (name) => readFileSync(`examples/campaign/${name}`, 'utf8');
  expect(loadCampaign(text, readBeside).diagnostics).toEqual([]);
});
