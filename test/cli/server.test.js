import { once } from 'node:events';
import { readFileSync, rmSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { createMissionCache } from '../../src/cli/mission-cache.js';
import { createSiteServer } from '../../src/cli/server.js';
import { folderWith, mission, write } from './support.js';

const sea = readFileSync('theatres/sea.json', 'utf8');

async function serve(files = {}) {
  const folder = folderWith({
    'site/index.html': 'The console.',
    'site-drafts/secret.txt': 'Private.',
    'secret.json': 'Private.',
    'shipped/a.json': mission('a'),
    'mine/notes.txt': 'Private.',
    ...files,
  });
  const server = createSiteServer(join(folder, 'site'), [join(folder, 'shipped'), join(folder, 'mine')]);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close());

  // Not fetch, which would tidy the path and forbid the Host header.
  async function get(path, options) {
    const sent = request({ host: '127.0.0.1', port: server.address().port, path, agent: false, ...options });
    const [response] = await once(sent.end(), 'response');
    return { status: response.statusCode, body: await text(response) };
  }
  return { folder, get, json: async (name) => JSON.parse((await get(`/missions/${name}`)).body) };
}

test('it serves the page, an index of missions, and each one with its theatre', async () => {
  const mine = JSON.stringify(mission('b c', { meta: { theatre: 'lake.theatre.json' } }));
  const { get, json } = await serve({
    'mine/b c.json': mine,
    'mine/lake.theatre.json': sea,
    'mine/b.script.json': [],
  });
  expect(await get('/?mission=a&seed=2')).toEqual({ status: 200, body: 'The console.' });
  expect(await json('index.json')).toEqual(
    ['a', 'b c'].map((id) => ({ stem: id, id, title: 'Scene', difficulty: 1, theatre: 'Sea' })),
  );
  expect(await json('b%20c.pack.json')).toEqual({
    mission: mine,
    theatre: sea,
    briefingHtml: '<p>Keep watch.</p>',
  });
});

test('a file that is dropped in, spoilt or removed shows at the next request', async () => {
  const { folder, get, json } = await serve();
  expect(await json('index.json')).toHaveLength(1);
  write(folder, { 'mine/b.json': mission('b') });
  expect((await json('index.json'))[1]).toMatchObject({ id: 'b' });
  write(folder, { 'mine/b.json': '' });
  expect((await json('index.json'))[1]).toEqual({
    stem: 'b',
    faults: [expect.stringMatching(/^b\.json:1:1: .*empty/)],
  });
  expect(await get('/missions/b.pack.json')).toMatchObject({ status: 404 });
  rmSync(join(folder, 'mine/b.json'));
  expect(await json('index.json')).toHaveLength(1);
});

test('a mission of the player’s replaces a shipped one of the same name', async () => {
  const { json } = await serve({ 'mine/a.json': mission('a', { meta: { title: 'Mine' } }) });
  expect(await json('index.json')).toMatchObject([{ title: 'Mine' }]);
});

test('a mission is checked again only when it or its theatre has changed', () => {
  const folder = folderWith({ 'a.json': mission('a', { meta: { theatre: 'lake.theatre.json' } }) });
  const cached = createMissionCache();
  const load = () => cached(join(folder, 'a.json'));
  expect(load().mission).toBeUndefined();
  write(folder, { 'lake.theatre.json': sea });
  expect(load().mission).toBeDefined();
  expect(load()).toBe(load());
  write(folder, { 'lake.theatre.json': '' });
  expect(load().mission).toBeUndefined();
});

test.each([
  [404, '/../secret.json'],
  [404, '/%2e%2e/secret.json'],
  [404, '/..%2fsecret.json'],
  [404, '/..\\secret.json'],
  [404, '/../site-drafts/secret.txt'],
  [404, '/missions/../secret.json'],
  [404, '/missions/notes.txt'],
  [404, '/index.html%00'],
  [400, '/%E0%A4%A'],
  [405, '/', { method: 'POST' }],
  [403, '/', { headers: { Host: 'example.test' } }],
  [200, '/', { headers: { Range: 'bytes=5-2' } }],
])('it answers %i to %s (%#)', async (status, path, options) => {
  const { get } = await serve();
  expect(await get(path, options)).toEqual({ status, body: expect.not.stringContaining('Private') });
});

test('the site may be rebuilt while it is being served', async () => {
  const { folder, get } = await serve({ 'site/old.js': '' });
  rmSync(join(folder, 'site/old.js'));
  write(folder, { 'site/index.html': 'The console, now longer.' });
  expect(await get('/old.js')).toMatchObject({ status: 404 });
  expect(await get('/')).toMatchObject({ body: 'The console, now longer.' });
});
