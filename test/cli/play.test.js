import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { folderWith, horizon, launch, mission } from './support.js';

/** A copy of the built command with a stand-in site, since `npm test` does not build the real one. */
function installed(files) {
  const built = readdirSync('dist').filter((name) => name.endsWith('.js'));
  return folderWith({
    ...Object.fromEntries(built.map((name) => [`dist/${name}`, readFileSync(`dist/${name}`)])),
    'package.json': { type: 'module' },
    'dist/web/index.html': 'The console.',
    ...files,
  });
}

test('play prints a loopback address, adds the missions at its path, and says when its port is taken', async () => {
  const folder = installed({ 'missions/a.json': mission('a'), 'b.json': mission('b') });
  const child = launch(['play', 'b.json', '--port', '0', '--no-open'], folder, 'dist/cli.js');
  onTestFinished(() => child.kill());
  const url = new URL(String(await once(child.stdout, 'data')));
  expect(url.hostname).toBe('127.0.0.1');
  expect(await (await fetch(`${url}missions/index.json`)).json()).toMatchObject([{ id: 'a' }, { id: 'b' }]);

  expect(await horizon(['play', '--port', url.port, '--no-open'], folder, 'dist/cli.js')).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('it is in use'),
  });
});
