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
  ['a bracket is missing above', ': "ARGUS"', clean.replace(/"radar"\s*\]/, '"radar"')],
  ['saved whole', '', clean.slice(0, -1)],
  ['extra "}"', '}', `${clean}}`],
])('%s, at %s', (says, at, text) => {
  expect(errorsIn(text)).toMatchObject([{ code: 'json', at, message: expect.stringContaining(says) }]);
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
