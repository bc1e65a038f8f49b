import { readFileSync } from 'node:fs';
import { visit } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { loadMission } from '../../src/index.js';
import { errorsIn, textOf } from './support.js';

const clean = textOf({ ownship: { systemsDisabled: ['radar'], name: 'ARGUS' } });
const speed = (typed) => clean.replace('"speed": 0', `"speed": ${typed}`);

// Each: what the one message says, the text that it points at, and the file.
test.each([
  ['is empty', '', ''],
  ['is empty', '// To do.', '// To do.'],
  ['cannot start with 0', '90', speed('090')],
  ['Write it as 12, -3 or 0.5', '.5', speed('.5')],
  ['Write it as 12, -3 or 0.5', '+5', speed('+5')],
  ['is unfinished', '5.', speed('5.')],
  ['has no units', 'kt', speed('5 kt')],
  ['cannot hold a comma', '5', speed('2,5')],
  ['two commas', '', speed('5,')],
  ['in lower case', 'True', clean.replace('true', 'True')],
  ['straight double quotes', '“Scene”', clean.replace('"Scene"', '“Scene”')],
  ['no-break space', '\u00A05', speed('\u00A05')],
  ['starts with //', '# Draft', `# Draft\n${clean}`],
  ['code fence', '```json', `\`\`\`json\n${clean}\n\`\`\``],
  ['Write a quote inside text', 'good" watch."', clean.replace('Keep watch', 'Keep "good" watch')],
  ['Write a line break', '"Keep', clean.replace('Keep watch', 'Keep\nwatch')],
  ['stray backslash', '"Keep\\watch."', clean.replace('Keep watch', 'Keep\\watch')],
  ['a bracket is missing above', ':"ARGUS"', '{"systemsDisabled":["radar",\n"name":"ARGUS"\n}'],
  ['its "]" belongs here', '', clean.replace(/"radar"\s*\]/, '"radar"')],
  ['saved whole', '', clean.slice(0, -1)],
  ['extra "}"', '}', `${clean}}`],
])('%s, at %s', (says, at, text) => {
  expect(errorsIn(text)).toMatchObject([{ code: 'json', at, message: expect.stringContaining(says) }]);
});

test.each(['starters/sea.jsonc', 'starters/space.jsonc', 'missions/00-first-watch.json'])(
  'any one bracket that is left out of %s is reported on its line or the line above',
  (file) => {
    const text = readFileSync(file, 'utf8');
    const closers = [];
    const note = (offset, _, line) => closers.push({ offset, line: line + 1 });
    visit(text, { onObjectEnd: note, onArrayEnd: note });
    expect(closers.length).toBeGreaterThan(20);
    for (const { offset, line } of closers.slice(0, -1)) {
      const errors = errorsIn(text.slice(0, offset) + text.slice(offset + 1));
      expect(errors, `line ${line}`).toMatchObject([
        { code: 'json', line: expect.toBeOneOf([line - 1, line]) },
      ]);
    }
  },
);

test('a block that is only badly indented is not blamed for a bracket that is missing below it', () => {
  const text = '{\n  "a": {\n  "x": 1\n  },\n  "b": { "y": 2,\n  "c": 3\n}';
  expect(errorsIn(text)).toMatchObject([{ line: 5, message: expect.stringContaining('opens on line 5') }]);
});

test('each missing comma is reported', () => {
  const text = clean.replace('"Scene",', '"Scene"').replace('"XO",', '"XO"');
  expect(errorsIn(text).map(({ at }) => at)).toEqual([
    '"briefing": "Keep watch."',
    '"role": "Executive officer"',
  ]);
  expect(loadMission(text).mission).toBeUndefined();
});

test.each(['\n', '\r\n', '\r'])('lines and columns are the same with %j and a BOM', (lineEnd) => {
  const text = `\uFEFF${speed('-1').replaceAll('\n', lineEnd)}`;
  expect(loadMission(text).diagnostics).toMatchObject([{ line: 12, column: 12 }]);
});

test.each([[undefined], [JSON.parse(clean)], [Buffer.from(clean)]])(
  'what is not text gives a diagnostic (%#)',
  (value) => {
    expect(loadMission(value).diagnostics).toMatchObject([
      { message: expect.stringContaining('as a string') },
    ]);
  },
);
