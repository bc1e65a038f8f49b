import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { node } from '../support/scene.js';
import { folderWith, horizon, launch, mission } from './support.js';

const NASTY = '\u001B[2J\u009B\u007F\u202E\r';
const CONTROL = /(?!\n)[\p{Cc}\u202E]/u;

test.each([
  ['a timeline', ['run', 'a.json']],
  ['a file name and its faulty line', ['validate', `b${NASTY}.json`, 'b.json']],
  ['a usage error', ['run', 'a.json', `--${NASTY}`]],
])('control characters in %s are shown as escapes', async (_, args) => {
  const nodes = [node(NASTY, { text: `Aye${NASTY}`, options: [{ id: NASTY, text: NASTY }] })];
  const folder = folderWith({ 'a.json': mission('a', { nodes }), 'b.json': `{ "a": ${NASTY} }` });
  const { stdout, stderr } = await horizon(args, folder);
  expect(stdout + stderr).toContain('\\u001b[2J\\u009b');
  expect(stdout + stderr).not.toMatch(CONTROL);
});

test('--json escapes them without changing the value', async () => {
  const { stdout } = await horizon(['run', 'a.json', '--json'], folderWith({ 'a.json': mission(NASTY) }));
  expect(stdout).not.toMatch(CONTROL);
  expect(JSON.parse(stdout).mission).toBe(NASTY);
});

test.each([
  ['stdout', 'stderr', 'a'],
  ['stderr', 'stdout', 'named-otherwise'],
])('a reader may close %s early, as head does', async (closed, other, id) => {
  const child = launch(['run', 'a.json'], folderWith({ 'a.json': mission(id) }));
  child[closed].destroy();
  const [output, [status]] = await Promise.all([text(child[other]), once(child, 'close')]);
  expect(output).not.toContain('EPIPE');
  expect(status).toBe(0);
});
