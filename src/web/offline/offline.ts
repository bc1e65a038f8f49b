/**
 * The service worker. It keeps a whole release, and every mission that the site lists. The page and the missions come
 * from the host while it answers, so that a new release or an edited mission shows at the next load. The manual is kept
 * only once it has been opened.
 */
import { clientsClaim, type RouteHandlerCallbackOptions, type WorkboxPlugin } from 'workbox-core';
import { PrecacheController, type PrecacheEntry } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { CacheFirst, NetworkFirst, type StrategyOptions } from 'workbox-strategies';
import type { CatalogueEntry } from '../../content/read/catalogue.js';
import { KEEP_MANUAL, MANUAL_FOLDER } from '../manual-files.js';

declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: PrecacheEntry[] };

const SITE = self.registration.scope;
const MISSIONS = `${SITE}missions/`;
/** Two copies of the site may share a host. */
const MISSIONS_CACHE = `horizon-command ${MISSIONS}`;
const MANUAL = SITE + MANUAL_FOLDER;
const MANUAL_CACHE = `horizon-command ${MANUAL}`;
/** Where version 0.1.0 kept everything. */
const FORMER_CACHE = `horizon-command ${SITE}`;
const PATIENCE_MS = 4000;
/** One load asks for several files in turn, and should wait for a stalled host only once. */
const STALL_MEMORY_MS = 15_000;
/** A redirect or a request to sign in is below this, and has to reach the user. */
const LEAST_FAILING_STATUS = 404;

/** Workbox's type allows bare addresses too, but the build writes none. */
const builtFiles = self.__WB_MANIFEST as PrecacheEntry[];
const isOfManual = ({ url }: PrecacheEntry): boolean => url.startsWith(MANUAL_FOLDER);
const release = new PrecacheController();
release.addToCacheList(builtFiles.filter((entry) => !isOfManual(entry)));

let stalledUntilMs = 0;

/** Workbox falls back on its cache only if no answer starts to come. An error, or half an answer, is no better. */
const wholeAnswersOnly: WorkboxPlugin = {
  requestWillFetch: ({ request: { url, redirect } }) =>
    Promise.resolve(new Request(url, { redirect, cache: 'no-cache' })),
  async fetchDidSucceed({ response, state = {} }) {
    await response.clone().arrayBuffer();
    if (response.status < LEAST_FAILING_STATUS) return response;
    state['failure'] = response;
    throw new Error(response.statusText);
  },
  handlerDidError: ({ state }) => Promise.resolve(state?.['failure'] as Response | undefined),
};

function hostOrCache(options: StrategyOptions): (asked: RouteHandlerCallbackOptions) => Promise<Response> {
  const networkFirst = new NetworkFirst({
    ...options,
    plugins: [wholeAnswersOnly, ...(options.plugins ?? [])],
    networkTimeoutSeconds: PATIENCE_MS / 1000,
  });
  const cacheFirst = new CacheFirst(options);
  return async (asked) => {
    const askedMs = Date.now();
    if (askedMs < stalledUntilMs) return cacheFirst.handle(asked);
    const response = await networkFirst.handle(asked);
    if (Date.now() - askedMs >= PATIENCE_MS) stalledUntilMs = Date.now() + STALL_MEMORY_MS;
    return response;
  };
}

function releaseFileAt(address: string): string {
  const [path = ''] = address.split(/[?#]/);
  return path === SITE ? `${SITE}index.html` : path;
}

/** A newer page is never kept by itself, since the files that it names may not have arrived. */
const fromThisRelease: WorkboxPlugin = {
  cacheWillUpdate: () => Promise.resolve(null),
  cachedResponseWillBeUsed: ({ request }) => release.matchPrecache(releaseFileAt(request.url)),
};

const fresh = (url: string): Request => new Request(url, { cache: 'no-cache' });

/** `horizon play` and `horizon site` choose the missions after the build, so they are found from the site's list. */
async function keepMissions(): Promise<void> {
  const cache = await caches.open(MISSIONS_CACHE);
  const index = `${MISSIONS}index.json`;
  const answer = await fetch(fresh(index));
  const packs = ((await answer.clone().json()) as CatalogueEntry[])
    .filter((entry) => !('faults' in entry))
    .map(({ stem }) => `${MISSIONS}${encodeURIComponent(stem)}.pack.json`);
  // One at a time, so that the page's own requests do not wait behind them.
  for (const url of packs) await cache.add(fresh(url));
  await cache.put(index, answer);
  for (const request of await cache.keys())
    if (request.url !== index && !packs.includes(request.url)) await cache.delete(request);
}

/** All of it, so that its links work offline too. */
async function keepManual(which: 'missing' | 'all'): Promise<void> {
  const cache = await caches.open(MANUAL_CACHE);
  for (const { url } of builtFiles.filter(isOfManual))
    if (which === 'all' || !(await cache.match(url, { ignoreVary: true }))) await cache.add(fresh(url));
}

/** A release is worth having without its manual, so a failure here does not stop the install. */
async function renewManual(): Promise<void> {
  if (await caches.has(MANUAL_CACHE)) await keepManual('all').catch(() => undefined);
}

/** An open page may yet ask for a file of the release that it started with, so those stay until no page is open. */
async function dropOldReleases(event: ExtendableEvent): Promise<void> {
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  const { installing, waiting } = self.registration;
  if (installing ?? waiting) return;
  if (pages.some(({ id, url }) => url.startsWith(SITE) && id !== (event as FetchEvent).resultingClientId))
    return;
  await release.activate(event);
  await caches.delete(FORMER_CACHE);
}

const releaseFile = hostOrCache({ plugins: [fromThisRelease] });

registerRoute(
  ({ url }) => url.href.startsWith(`${SITE}assets/`),
  // Its name changes with its content, so a copy from any release will do.
  async ({ request }) => (await caches.match(request.url, { ignoreVary: true })) ?? fetch(request),
);
registerRoute(
  ({ url }) => url.href.startsWith(MISSIONS),
  hostOrCache({ cacheName: MISSIONS_CACHE, matchOptions: { ignoreVary: true } }),
);
registerRoute(
  ({ url }) => url.href.startsWith(MANUAL),
  hostOrCache({ cacheName: MANUAL_CACHE, matchOptions: { ignoreVary: true } }),
);
registerRoute(
  ({ url }) => release.getCacheKeyForURL(releaseFileAt(url.href)) !== undefined,
  async (asked) => {
    const { request, event } = asked;
    if (request.mode !== 'navigate') return releaseFile(asked);
    event.waitUntil(dropOldReleases(event));
    const response = await releaseFile(asked);
    if (Date.now() >= stalledUntilMs) event.waitUntil(keepMissions().catch(() => undefined));
    return response;
  },
);

self.addEventListener('install', (event) => {
  event.waitUntil(
    Promise.all([release.install(event), keepMissions(), renewManual()]).then(() => self.skipWaiting()),
  );
});
self.addEventListener('message', (event) => {
  if (event.data === KEEP_MANUAL) event.waitUntil(keepManual('missing').catch(() => undefined));
});
clientsClaim();
