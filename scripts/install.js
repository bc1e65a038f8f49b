// Installs the dependencies if they are missing or older than the lock file, so that `npm start`,
// `npm test` and `npm pack` each work alone on a fresh clone.
import { execSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';

const { env } = process;
const modifiedMs = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

// npm links a global install from git to its own temporary clone, deletes the clone, and reports success.
const isFromGit = env._PACOTE_NO_PREPARE_ !== undefined;
const isGlobal = env.npm_config_global === 'true' || env.npm_config_location === 'global';
if (isFromGit && isGlobal && env.npm_config_install_links !== 'true') {
  console.error('A global install from git needs one more option: npm install -g --install-links URL');
  process.exit(1);
}

// npm rewrites its own copy of the lock file at the end of every install.
const isStale = modifiedMs('node_modules/.package-lock.json') < modifiedMs('package-lock.json');

// `prepare` also runs inside `npm install`, whose work must not be swept away.
if (env.npm_lifecycle_event === 'prepare' ? !existsSync('node_modules') : isStale) {
  // Scripts are skipped because `prepare` would build everything, and the caller builds what it needs.
  // An outer npm hands down its --global and --dry-run, and keeps stdout for its own result.
  execSync(
    'npm ci --include=dev --ignore-scripts --no-audit --no-fund --no-global --location=project --no-dry-run',
    { stdio: ['inherit', process.stderr, 'inherit'] },
  );
}
