import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';

/** Starts `horizon play` on a free port, with any further missions at `path`. */
export const serve = (...path) => launch('play', ...path);

export async function launch(...command) {
  const server = spawn(process.execPath, ['dist/cli.js', ...command, '--port', '0', '--no-open']);
  const [url] = await once(server.stdout, 'data', { signal: AbortSignal.timeout(30_000) });
  return { url: String(url).trim(), stop: () => server.kill() };
}

/** A plain static host, with the site in that folder at a sub-path. `answerBy` changes how it answers from then on. */
export async function host(folder) {
  const prefix = '/games/horizon';
  let answer = sirv(folder);
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${prefix}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(prefix.length);
    answer(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  const answerBy = (handler) => void (answer = handler);
  return { url: `http://127.0.0.1:${server.address().port}${prefix}/`, stop, answerBy };
}
