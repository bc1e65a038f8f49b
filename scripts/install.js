// Installs the dependencies if they are missing or older than the lock file, so that `npm start`
// and `npm test` each work alone on a fresh clone.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

const modifiedMs = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

// npm rewrites its own copy of the lock file at the end of every install.
if (modifiedMs('node_modules/.package-lock.json') < modifiedMs('package-lock.json')) {
  // Scripts are skipped because `prepare` would build everything, and the caller builds what it needs.
  execSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund', { stdio: 'inherit' });
}
