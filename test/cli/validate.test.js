import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, horizon, mission } from './support.js';

const sea = readFileSync('theatres/sea.json', 'utf8');

test('an error is printed as a compiler would, with a caret under the token', async () => {
  const folder = folderWith({ 'a.json': mission('a', { meta: { initialRoe: 'tihgt' } }) });
  expect(await horizon(['validate', 'a.json'], folder)).toEqual({
    status: 1,
    stderr: '',
    stdout: [
      'a.json:8:17: error: "initialRoe" cannot be "tihgt". Did you mean "tight"? [meta]',
      '    "initialRoe": "tihgt",',
      '                  ^',
      '1 file: 1 error, 0 warnings.\n',
    ].join('\n'),
  });
});

test('a warning fails only --strict', async () => {
  const folder = folderWith({ 'a.json': mission('b') });
  expect(await horizon(['validate', '.'], folder)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('[fileName]'),
  });
  expect(await horizon(['validate', '.', '--strict'], folder)).toMatchObject({ status: 1 });
});

test('a folder gives its missions and theatres, and nothing else', async () => {
  const folder = folderWith({
    'a.json': mission('a', { meta: { theatre: 'lake.theatre.json' } }),
    'b.JSONC': mission('b'),
    'lake.theatre.json': sea,
    'a.script.json': [],
    '._a.json': 'Left by a Mac.',
    'old.json/c.json': 'In a subfolder.',
    'notes.txt': 'Not JSON.',
  });
  const { status, stdout } = await horizon(['validate', '.', '--json', '--strict'], folder);
  expect(JSON.parse(stdout)).toEqual({
    files: ['a.json', 'b.JSONC', 'lake.theatre.json'].map((file) => ({ file, diagnostics: [], waived: [] })),
  });
  expect(status).toBe(0);
});

test('a file in a folder called theatres is a theatre, also from inside that folder', async () => {
  const folder = join(folderWith({ 'theatres/lake.json': sea }), 'theatres');
  expect(await horizon(['validate', 'lake.json'], folder)).toMatchObject({ status: 0 });
});

test('what cannot be read is a diagnostic that names the cause, and the rest is still checked', async () => {
  const text = JSON.stringify(mission('a', { meta: { title: 'Détroit' } }));
  const folder = folderWith({
    'utf16.json': Buffer.from(`\uFEFF${text}`, 'utf16le'),
    'unmarked.json': Buffer.from('{}', 'utf16le'),
    'latin1.json': Buffer.from(text, 'latin1'),
    'huge.json': Buffer.alloc(10 * 1024 * 1024 + 1, ' '),
    'bare/notes.txt': '',
    'a.script.json': [],
    'a.json': mission('a', { meta: { theatre: 'lost.json' } }),
  });
  const causes = {
    'missing.json': 'no such file',
    'utf16.json': 'not UTF-8',
    'unmarked.json': 'not UTF-8',
    'latin1.json': 'not UTF-8',
    'huge.json': '10 MB',
    bare: 'no mission or theatre files',
    'a.script.json': 'horizon run MISSION --script',
    'a.json': '"lost.json": It cannot be read',
  };
  const { status, stdout, stderr } = await horizon(['validate', '--json', ...Object.keys(causes)], folder);
  expect(JSON.parse(stdout).files).toMatchObject(
    Object.entries(causes).map(([file, cause]) => ({
      file,
      diagnostics: [{ severity: 'error', message: expect.stringContaining(cause) }],
    })),
  );
  expect({ status, stderr }).toEqual({ status: 1, stderr: '' });
});
