import { once } from 'node:events';
import { existsSync } from 'node:fs';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import open from 'open';
import { KEY_PREFIX } from '../authoring/file-api.js';
import { quote } from '../content/suggest.js';
import { openEdited, type EditedFile } from './edited-file.js';
import { builtSite, isFolder, kindOf, packagePath, requirePath } from './files.js';
import { createSiteServer } from './server.js';
import { InputError, print, warn } from './terminal.js';

const LOOPBACK = '127.0.0.1';

/** The browser keeps saves and settings by port, so the same one is tried first each time. */
const USUAL_PORT = 4747;

const SHIPPED = ['missions', 'campaigns'];

async function listen(server: Server, port: number | undefined): Promise<void> {
  try {
    await once(server.listen(port ?? USUAL_PORT, LOOPBACK), 'listening');
  } catch (thrown) {
    if (port === undefined) return listen(server, 0);
    const cause =
      (thrown as NodeJS.ErrnoException).code === 'EADDRINUSE' ? 'it is in use' : (thrown as Error).message;
    throw new InputError([`Cannot listen on port ${port}: ${cause}. Choose another with --port.`]);
  }
}

export interface ServeOptions {
  readonly port?: number;
  readonly open: boolean;
}

async function serve(paths: readonly string[], options: ServeOptions, edited?: EditedFile): Promise<void> {
  const server = createSiteServer(
    builtSite(),
    [...SHIPPED.map(packagePath).filter(isFolder), ...paths],
    edited,
  );
  await listen(server, options.port);
  const page = edited ? `?edit${KEY_PREFIX}${edited.key}` : '';
  const url = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/${page}`;
  print([url]);
  warn(['Horizon Command is being served at that address. Press Ctrl-C to stop.']);
  if (!options.open) return;
  const askUser = (): void => warn(['No browser could be started. Open the address yourself.']);
  await open(url).then((browser) => browser.on('error', askUser), askUser);
}

export async function play(path: string | undefined, options: ServeOptions): Promise<void> {
  if (path !== undefined) requirePath(path);
  return serve(path === undefined ? [] : [path], options);
}

export async function edit(file: string, options: ServeOptions): Promise<void> {
  if (!existsSync(file))
    throw new InputError([`There is no file ${quote(file)}. To make one: horizon new ${file}`]);
  const edited = openEdited(file);
  if (kindOf(file) !== 'mission')
    throw new InputError([
      `${file} is a ${kindOf(file).replace('shared', 'shared file')}, and the editor is for missions.`,
    ]);
  return serve([file], options, edited);
}
