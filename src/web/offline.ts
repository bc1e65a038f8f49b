/**
 * The service worker. A file under `assets/` has its content in its name, and is kept for good. All else comes from the
 * network while there is one, so that an edited mission or a new release shows at the next load.
 */
interface Lasting extends Event {
  waitUntil(work: Promise<unknown>): void;
}

interface Fetching extends Lasting {
  readonly request: Request;
  respondWith(response: Promise<Response>): void;
}

const SITE = new URL('./', location.href).href;
const ASSETS = `${SITE}assets/`;

/** Two copies of the site may share a host. */
const openCache = (): Promise<Cache> => caches.open(`horizon-command ${SITE}`);

async function serve(url: string): Promise<Response> {
  const cache = await openCache();
  const kept = await cache.match(url);
  if (kept && url.startsWith(ASSETS)) return kept;
  try {
    const response = await fetch(url, { cache: 'no-cache' });
    // A full disk must not stop the game from loading.
    if (response.ok) await cache.put(url, response.clone()).catch(() => undefined);
    return response;
  } catch (thrown) {
    if (kept) return kept;
    throw thrown;
  }
}

/** Fetches all that the game could ask for, and lets go of whatever it no longer could. */
async function stockUp(): Promise<void> {
  const listed = async <Entry>(name: string): Promise<Entry[]> =>
    (await serve(SITE + name)).json() as Promise<Entry[]>;
  const missions = await listed<{ stem: string; faults?: unknown }>('missions/index.json');
  const packs = missions.flatMap(({ stem, faults }) =>
    faults ? [] : `missions/${encodeURIComponent(stem)}.pack.json`,
  );
  const names = [
    '',
    'icon.svg',
    'manifest.webmanifest',
    'assets.json',
    'missions/index.json',
    ...packs,
    ...(await listed<string>('assets.json')),
  ];
  const wanted = new Set(names.map((name) => new URL(name, SITE).href));
  // The editor is large, and is kept only once it has been opened.
  await Promise.all([...wanted].filter((url) => !url.startsWith(`${ASSETS}editor`)).map(serve));
  const cache = await openCache();
  for (const request of await cache.keys()) if (!wanted.has(request.url)) await cache.delete(request);
}

addEventListener('message', (event) => (event as Event as Lasting).waitUntil(stockUp()));
addEventListener('fetch', (event) => {
  const fetching = event as Fetching;
  const { url, method } = fetching.request;
  const [path = ''] = url.split(/[?#]/);
  if (method === 'GET' && path.startsWith(SITE))
    fetching.respondWith(serve(path === `${SITE}index.html` ? SITE : path));
});
