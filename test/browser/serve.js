import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Starts `horizon play` on a free port, with any further missions at `path`. */
export async function serve(...path) {
  const server = spawn(process.execPath, ['dist/cli.js', 'play', ...path, '--port', '0', '--no-open']);
  const [url] = await once(server.stdout, 'data', { signal: AbortSignal.timeout(30_000) });
  return { url: String(url).trim(), stop: () => server.kill() };
}
