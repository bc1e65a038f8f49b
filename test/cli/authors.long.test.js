import { parse } from 'jsonc-parser';
import { once } from 'node:events';
import { chmodSync, rmSync, existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { coastAround, openWaterNear } from '../../src/cli/coast.js';
import { openEdited } from '../../src/cli/edited-file.js';
import { create } from '../../src/cli/new.js';
import { createSiteServer } from '../../src/cli/server.js';
import { writeSite } from '../../src/cli/site.js';
import { loadMission } from '../../src/index.js';
import { distanceOutsideNm, pointFromDegrees } from '../support/engine.js';
import { campaign, step } from '../support/campaign.js';
import { contentsOf, folderWith, horizon, mission, write } from './support.js';

const read = (...path) => readFileSync(join(...path), 'utf8');

describe('new', () => {
  test.each([[['--theatre', 'Space']], [['--at', '33.9°S, 18.2°E']]])(
    '%j writes a mission with no warning, whose schema is found',
    async (options) => {
      const folder = folderWith({});
      expect(await horizon(['new', 'my first.json', ...options], folder)).toMatchObject({ status: 0 });
      const text = read(folder, 'my first.json');
      const { mission: loaded, diagnostics } = loadMission(text, { stem: 'my first' });
      expect(diagnostics).toEqual([]);
      expect(loaded.meta.origin).toEqual(options[0] === '--at' ? { lat: -33.9, lon: 18.2 } : undefined);
      expect(loaded.theatre.id).toBe(options[0] === '--at' ? 'ocean' : 'space');
      expect(loaded.areas.length > 0).toBe(options[0] === '--at');
      expect(resolve(realpathSync(folder), decodeURIComponent(parse(text).$schema))).toBe(
        resolve('schemas/mission.schema.json'),
      );
    },
  );

  test('it never overwrites a file', async () => {
    const folder = folderWith({ 'a.json': 'Mine.' });
    expect(await horizon(['new', 'a.json'], folder)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('already exists'),
    });
    expect(read(folder, 'a.json')).toBe('Mine.');
  });

  test('a name that would not load as a mission is refused', async () => {
    for (const name of ['a', 'a.theatre.json'])
      await expect(create(name, { theatre: 'sea' })).rejects.toThrow('would not be taken for a mission');
  });

  test.each([
    ['Gibraltar', { lat: 35.95, lon: -5.6 }, { lat: 36.3, lon: -5.6 }],
    ['Fiji, across the date line', { lat: -18, lon: -179.8 }, { lat: -17.8, lon: -182 }],
  ])('at %s, the sea is water and the land is land', (_, origin, inland) => {
    const isLand = (point) =>
      coastAround(origin).some(
        (points) => distanceOutsideNm({ points, closed: true, marginNm: 0 }, point) < 0,
      );
    expect(isLand({ x: 0, y: 0 })).toBe(false);
    expect(
      isLand(pointFromDegrees({ lat: inland.lat - origin.lat, lon: inland.lon - origin.lon }, origin.lat)),
    ).toBe(true);
  });

  test('a place on the shore moves out to sea, and one far inland has nowhere to go', () => {
    expect(openWaterNear({ lat: 38.72, lon: -9.14 }, 7).lon).toBeLessThan(-9.25);
    expect(openWaterNear({ lat: 48.85, lon: 2.35 }, 7)).toBeUndefined();
  });
});

describe('edit', () => {
  const FILE = '\uFEFF{\r\n  // Mine.\r\n}';

  async function serve() {
    const folder = folderWith({ 'a.json': FILE, 'lake.theatre.json': 'A lake.', 'b.json': 'Private.' });
    const edited = openEdited(join(folder, 'a.json'));
    const server = createSiteServer(join(folder, 'site'), [], edited);
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => server.close());
    const ask = (method, body, version = '', key = edited.key) =>
      fetch(`http://127.0.0.1:${server.address().port}/file`, {
        method,
        body,
        headers: { authorization: `Bearer ${key}`, 'if-match': version, connection: 'close' },
      });
    return { folder, ask, file: await (await ask('POST')).json() };
  }

  test('it gives the file as it is, and saving that does not touch it', async () => {
    const { folder, ask, file } = await serve();
    expect(file).toMatchObject({ text: FILE, beside: [['lake.theatre.json', 'A lake.']] });
    const { ino } = statSync(join(folder, 'a.json'));
    expect((await ask('PUT', file.text, file.version)).status).toBe(200);
    expect(statSync(join(folder, 'a.json')).ino).toBe(ino);
  });

  test('it saves, but not over a change that was made on disk', async () => {
    const { folder, ask, file } = await serve();
    const saved = await (await ask('PUT', '{ "half', file.version)).json();
    expect(read(folder, 'a.json')).toBe('{ "half');
    write(folder, { 'a.json': 'Theirs.' });
    expect((await ask('PUT', 'Mine.', saved.version)).status).toBe(412);
    expect(read(folder, 'a.json')).toBe('Theirs.');
  });

  test('another page can neither read nor write it, and nor can too long a text', async () => {
    const { folder, ask, file } = await serve();
    for (const method of ['POST', 'PUT'])
      expect((await ask(method, 'Mine.', file.version, 'guess')).status).toBe(403);
    expect((await ask('PUT', ' '.repeat(11 * 2 ** 20), file.version)).status).toBe(413);
    expect(read(folder, 'a.json')).toBe(FILE);
  });
});

describe('site', () => {
  const BUILT = { 'built/offline.js': '', 'built/assets.json': [], 'built/missions/shipped.pack.json': '' };
  const site = (folder, path = 'mine') =>
    writeSite(join(folder, path), join(folder, 'out'), join(folder, 'built'));

  test('it holds the author’s missions alone, and a second run drops only its own stale files', () => {
    const folder = folderWith({ ...BUILT, 'mine/a.json': mission('a'), 'next/b.json': mission('b') });
    site(folder);
    write(folder, { 'out/CNAME': 'Mine.' });
    site(folder, 'next');
    expect(readdirSync(join(folder, 'out/missions')).sort()).toEqual(['b.pack.json', 'index.json']);
    expect(read(folder, 'out/CNAME')).toBe('Mine.');
  });

  test('it holds a campaign with its missions inside, and a second run drops it', () => {
    const folder = folderWith({
      ...BUILT,
      'mine/a.json': mission('a'),
      'mine/a.campaign.json': campaign({ steps: [step('one', 'a.json')] }),
      'next/b.json': mission('b'),
    });
    site(folder, 'mine/a.campaign.json');
    expect(JSON.parse(read(folder, 'out/missions/index.json'))).toEqual([
      { stem: 'a.campaign', title: 'Tour', isPatrol: false },
    ]);
    const { missions } = JSON.parse(read(folder, 'out/missions/a.campaign.pack.json'));
    expect(missions).toMatchObject([['a.json', { mission: read(folder, 'mine/a.json') }]]);
    site(folder, 'next');
    expect(readdirSync(join(folder, 'out/missions')).sort()).toEqual(['b.pack.json', 'index.json']);
  });

  test.each([
    ['its service worker', (name) => ({ 'built/offline.js': `precache(["assets/${name}"])` })],
    ['assets.json', (name) => ({ 'built/assets.json': [`assets/${name}`] })],
  ])('a second run drops the assets that %s named, and none that only look like them', (_, listing) => {
    const folder = folderWith({
      ...BUILT,
      ...listing('a-12345678.js'),
      'built/assets/a-12345678.js': '',
      'mine/a.json': mission('a'),
    });
    site(folder);
    rmSync(join(folder, 'built/assets/a-12345678.js'));
    write(folder, {
      'built/assets/a-87654321.js': '',
      'out/assets/my-tracking.js': 'Mine.',
      'out/missions/mine.pack.json': 'Mine.',
    });
    site(folder);
    expect(readdirSync(join(folder, 'out/assets')).sort()).toEqual(['a-87654321.js', 'my-tracking.js']);
    expect(read(folder, 'out/missions/mine.pack.json')).toBe('Mine.');
  });

  test.each([
    [
      'a file of the user’s is in the way',
      (folder) => write(folder, { 'out/missions/b.pack.json': 'Mine.' }),
      'not part of the site',
    ],
    [
      'a file is read-only',
      (folder) => chmodSync(join(folder, 'out/missions/index.json'), 0o444),
      'read-only',
    ],
    [
      'two missions have one name',
      (folder) => write(folder, { 'next/b.jsonc': mission('b') }),
      'b.json and b.jsonc',
    ],
  ])('the old site is left whole if %s', (_, spoil, cause) => {
    const folder = folderWith({ ...BUILT, 'mine/a.json': mission('a'), 'next/b.json': mission('b') });
    site(folder);
    spoil(folder);
    write(folder, { 'built/offline.js': 'Newer.' });
    const before = contentsOf(join(folder, 'out'));
    expect(() => site(folder, 'next')).toThrow(cause);
    expect(contentsOf(join(folder, 'out'))).toEqual(before);
  });

  test('it writes nothing for a faulty mission, or into a folder of other things', () => {
    const folder = folderWith({ ...BUILT, 'mine/a.json': '{', 'next/b.json': mission('b') });
    expect(() => site(folder)).toThrow(/a\.json:1:/);
    expect(existsSync(join(folder, 'out'))).toBe(false);
    write(folder, { 'out/index.html': 'Mine.' });
    expect(() => site(folder, 'next')).toThrow('holds files of its own');
  });
});
