import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import sirv from 'sirv';
import { FILE_PATH } from '../authoring/file-api.js';
import { buildCatalogue } from './catalogue.js';
import type { EditedFile } from './edited-file.js';
import { createMissionCache } from './mission-cache.js';

const MISSIONS = '/missions/';

/** Any other host name means DNS rebinding: another site's name, pointed at this machine so that its pages can read ours. */
const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;

function reply(response: ServerResponse, status: number, body: string, type = 'text/plain'): void {
  response.writeHead(status, { 'Content-Type': `${type}; charset=utf-8` }).end(body);
}

function pathOf({ url = '' }: IncomingMessage): string | undefined {
  try {
    return decodeURIComponent(url.split('?')[0] ?? '');
  } catch {
    return undefined;
  }
}

/**
 * Serves the built site and the missions at `missionPaths`, and nothing outside them. Both are looked up
 * anew for each request, so a dropped mission appears and a rebuilt site does not leave a stale listing.
 */
export function createSiteServer(
  siteFolder: string,
  missionPaths: readonly string[],
  edited?: EditedFile,
): Server {
  const serveSite = sirv(siteFolder, { etag: true, dev: true });
  const load = createMissionCache();
  return createServer((request, response) => {
    response.setHeader('Cache-Control', 'no-cache').setHeader('X-Content-Type-Options', 'nosniff');
    const path = pathOf(request);
    if (!OWN_HOST.test(request.headers.host ?? ''))
      return reply(response, 403, 'This server answers only to 127.0.0.1.');
    if (edited && path === `/${FILE_PATH}`)
      return void edited.answer(request).then(
        ({ status, body }) =>
          typeof body === 'string'
            ? reply(response, status, body)
            : reply(response, status, JSON.stringify(body), 'application/json'),
        (thrown: unknown) => reply(response, 500, (thrown as Error).message),
      );
    if (request.method !== 'GET' && request.method !== 'HEAD')
      return reply(response.setHeader('Allow', 'GET, HEAD'), 405, 'Only GET is served.');
    if (path === undefined) return reply(response, 400, 'That is not a valid address.');
    // Ranges are optional and of no use to the console, and sirv throws on a backward one.
    delete request.headers.range;
    if (!path.startsWith(MISSIONS))
      return serveSite(request, response, () => reply(response, 404, 'Not found.'));
    try {
      const body = buildCatalogue(missionPaths, load).get(path.slice(MISSIONS.length));
      return body === undefined
        ? reply(response, 404, 'Not found.')
        : reply(response, 200, body, 'application/json');
    } catch (thrown) {
      return reply(response, 500, `The missions cannot be listed: ${(thrown as Error).message}`);
    }
  });
}
