// The built package, as somebody else's bundler and compiler take it.
import { expect, test } from '@playwright/test';
import { execSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { build, createLogger } from 'vite';
import { runInNode } from './fixtures.js';
import { host } from './serve.js';

const [, html, script] = /```html\n([^]*?)```[^]*?```js\n([^]*?)```/.exec(
  readFileSync('docs/library.md', 'utf8'),
);

let root;
test.beforeEach(() => (root = mkdtempSync(join(tmpdir(), 'horizon-'))));
test.afterEach(() => rmSync(root, { recursive: true }));

test('the manual’s Vite page plays a shipped mission to the hash that Node gives', async ({ page }) => {
  execSync('npm run -s build:portable');
  mkdirSync(join(root, 'node_modules'));
  symlinkSync(resolve('.'), join(root, 'node_modules/horizon-command'), 'junction');
  writeFileSync(join(root, 'index.html'), html);
  writeFileSync(join(root, 'main.js'), script);
  // Vite only warns of a module of Node's, and puts an empty one in its place.
  const faults = [];
  const customLogger = { ...createLogger('silent'), warn: (message) => faults.push(message) };
  await build({
    root,
    base: './',
    configFile: false,
    customLogger,
    logLevel: 'warn',
    build: { chunkSizeWarningLimit: Infinity },
  });

  const { url, stop } = await host(join(root, 'dist'));
  page.on('pageerror', ({ message }) => faults.push(message));
  await page.goto(url).finally(stop);
  expect(faults).toEqual([]);
  const { outcome, hash } = runInNode('01-strait-transit', '--seed', '7');
  await expect(page.locator('output')).toHaveText(`${outcome} ${hash}`);
});

test('the library’s types need only packages that are installed with it', () => {
  execSync('npm run -s build:types');
  const { exports, dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  const files = execSync(`npx tsc --ignoreConfig --listFilesOnly --noLib ${exports['.'].types}`, {
    encoding: 'utf8',
  });
  const needed = new Set(files.match(/(?<=node_modules\/)(@[^/]+\/)?[^/]+/g));
  expect(needed).toContain('zod');
  expect([...needed].filter((name) => !(name in dependencies))).toEqual([]);
});
