import { spawnSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from './support.js';

/** Runs the script in a clone with those files, where `npm` only says how it was called. */
function install(files, env) {
  const cwd = folderWith({ 'package-lock.json': {}, npm: '#!/bin/sh\necho "npm $1"', ...files });
  chmodSync(join(cwd, 'npm'), 0o755);
  return spawnSync(process.execPath, [resolve('scripts/install.js')], {
    cwd,
    env: { PATH: cwd + delimiter + process.env.PATH, ...env },
    encoding: 'utf8',
  });
}

const PREPARE = { npm_lifecycle_event: 'prepare' };
const GLOBAL_GIT = { ...PREPARE, _PACOTE_NO_PREPARE_: 'git+file:///clone', npm_config_global: 'true' };
const STALE = { 'node_modules/old.js': '' };

test.skipIf(process.platform === 'win32').each([
  ['npm pack on a fresh clone installs first', {}, PREPARE, 0, /^npm ci\n$/],
  ['npm start renews what is stale', STALE, {}, 0, /^npm ci\n$/],
  ['the work of npm install is left alone', STALE, PREPARE, 0, /^$/],
  ['a global install from git names the option that it needs', {}, GLOBAL_GIT, 1, /--install-links/],
  [
    'with that option it goes ahead',
    {},
    { ...GLOBAL_GIT, npm_config_install_links: 'true' },
    0,
    /^npm ci\n$/,
  ],
])('%s', (_, files, env, status, stderr) => {
  expect(install(files, env)).toMatchObject({ status, stdout: '', stderr: expect.stringMatching(stderr) });
});
