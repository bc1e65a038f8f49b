import { once } from 'node:events';
import { existsSync } from 'node:fs';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import open from 'open';
import { quote } from '../content/suggest.js';
import { packagePath } from './files.js';
import { createSiteServer } from './server.js';
import { InputError, print, warn } from './terminal.js';

const LOOPBACK = '127.0.0.1';

/** The browser keeps what it remembers by port, so the same one is tried first each time. */
const USUAL_PORT = 4747;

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

export async function play(
  path: string | undefined,
  options: { port?: number; open: boolean },
): Promise<void> {
  if (path !== undefined && !existsSync(path))
    throw new InputError([`There is no file or folder ${quote(path)}.`]);
  const site = packagePath('dist/web');
  if (!existsSync(site)) throw new InputError(['The console has not been built. Run: npm run build']);

  const server = createSiteServer(site, [packagePath('missions'), ...(path === undefined ? [] : [path])]);
  await listen(server, options.port);
  const url = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
  print([url]);
  warn(['Horizon Command is being served at that address. Press Ctrl-C to stop.']);
  if (!options.open) return;
  const askUser = (): void => warn(['No browser could be started. Open the address yourself.']);
  await open(url).then((browser) => browser.on('error', askUser), askUser);
}
