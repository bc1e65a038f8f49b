import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import {
  createGame,
  loadMission,
  loadScript,
  packRecording,
  recordGame,
  replay,
  unpackRecording,
} from '../../src/index.js';
import {
  at,
  contact,
  give,
  hostile,
  load,
  node,
  north,
  ofType,
  open,
  release,
  run,
  track,
} from '../support/scene.js';
import { errorsIn, times } from './support.js';

const besides = (files) => ({
  readBeside(name) {
    if (!(name in files)) throw new Error('No such file.');
    return typeof files[name] === 'string' ? files[name] : JSON.stringify(files[name], null, 1);
  },
});
const faultsIn = (fields, files = {}) =>
  errorsIn(fields, besides(files)).map(({ at, message }) => [at, message]);
const only = (place, message) => [[place, expect.stringMatching(message)]];
const boat = contact(undefined);

describe('a ship’s fit', () => {
  const idsOf = (fields) => load(fields).ownDesign.fit.map(({ id }) => id);

  test('adds a weapon that orders can name', () => {
    const game = open({
      ownship: { fit: { aftGun: { gear: 'gun' } } },
      contacts: [hostile('foe', { pos: north(5) })],
      nodes: [release('foe')],
    });
    expect(give(game, 'engage', { track: 1, weapon: 'aftGun' }).ok).toBe(true);
    expect(ofType(run(game, 10), 'fired')).toHaveLength(1);
  });

  test('removes an item, and its word with it', () => {
    expect(idsOf({ ownship: { fit: { VLSaft: null } } })).toEqual(idsOf({}).filter((id) => id !== 'vlsAft'));
    const ownship = { fit: { vlsAft: null }, integrity: { vlsAft: 1 } };
    expect(faultsIn({ ownship })).toEqual(only('"vlsAft": 1', /cannot be "vlsAft"/));
  });

  test('puts other gear in an item’s place', () => {
    const { ownDesign } = load({ ownship: { fit: { vlsAft: { gear: 'vlsForward' } } } });
    const { points, gear } = ownDesign.fit.find(({ id }) => id === 'vlsAft');
    expect([points[0].y, gear.provides]).toEqual([25, 'magForward']);
  });

  test.each([
    ['sea', {}],
    ['ocean', {}],
    ['space', {}],
    ['space', { hull: 'corvette' }],
  ])('leaves the rest of the ship as it was, in %s with %j', (theatre, ownship) => {
    const designOf = (more) => load({ meta: { theatre }, ownship: { ...ownship, ...more } }).ownDesign;
    expect(designOf({ fit: {} })).toEqual(designOf({}));
  });

  test.each([
    [{ brige: null }, '"brige": null', /no item "brige" to remove.*"bridge"/],
    [Object.fromEntries(times(1001, (index) => [index, null])), '{', /the limit is 1000/],
    [{ extra: { quality: 1 } }, '"extra": {', /a new one needs a "gear"/],
    [{ extra: { gear: 'gnu' } }, '"gnu"', /cannot be "gnu"/],
    [{ extra: { gear: 'bridge' } }, '"extra": {', /needs "at"/],
    [{ vlsForward: { at: { column: 2, row: 25 } } }, '"vlsForward": {', /"vlsAft" overlaps "vlsForward"/],
  ])('faulty fit %# is refused', (fit, place, message) => {
    expect(faultsIn({ ownship: { fit } })).toEqual(only(place, message));
  });
});

describe('a contact that is like a template', () => {
  test('is the contact that would have been written out', () => {
    const templates = { boat, armed: { like: 'boat', truth: { allegiance: 'hostile' }, speed: 30 } };
    const placed = { id: 'a', Like: 'armed', pos: north(3), sensor: { iffMode: 'none' } };
    const written = contact('a', {
      truth: { allegiance: 'hostile', type: 'corvette' },
      speed: 30,
      pos: north(3),
      sensor: { emitting: true, iffMode: 'none' },
    });
    expect(load({ templates, contacts: [placed] }).contacts).toEqual(load({ contacts: [written] }).contacts);
  });

  test('can be spawned, and changed by a deal', () => {
    const game = open({
      templates: { boat },
      contacts: [{ id: 'a', like: 'boat' }],
      nodes: [at(1, { spawnContact: { id: 'b', like: 'boat', pos: north(4) } })],
      deals: [{ id: 'none', contacts: { a: { absent: true } } }],
    });
    expect(track(game)).toBeUndefined();
    run(game, 10);
    expect(game.picture().tracks).toHaveLength(1);
  });

  test.each([
    [{ boat: { ...boat, speed: -1 } }, '-1', /"speed" must be at least 0/],
    [{ boat: { ...boat, sped: 1 } }, '"sped": 1', /Unknown key "sped"/],
    [{ boat: { ...boat, id: 'x' } }, '"id": "x"', /Unknown key "id"/],
    [{ boat: { like: 'ship' }, ship: { like: 'boat' } }, '"boat"', /circle/],
    [{ boat: { like: 'bot' } }, '"bot"', /no template "bot"/],
  ])('a fault in %j is reported once', (templates, place, message) => {
    const contacts = ['a', 'b'].map((id) => ({ id, like: 'boat' }));
    expect(faultsIn({ templates, contacts })).toEqual(only(place, message));
  });

  test('is told of a wrong name, or of a key that neither has', () => {
    const contacts = [{ id: 'a', like: 'boat' }];
    expect(faultsIn({ templates: { boot: boat }, contacts })).toEqual(only('"boat"', /no template.*"boot"/));
    expect(faultsIn({ templates: { boat: { ...boat, pos: undefined } }, contacts })).toEqual(
      only('{', /no "pos"/),
    );
  });

  test('cannot make a small file into a huge mission', () => {
    const behavior = { kind: 'patrol', waypoints: times(2000, north) };
    const contacts = times(2000, (index) => ({ id: `c${index}`, like: 'boat' }));
    expect(faultsIn({ templates: { boat: { ...boat, behavior } }, contacts })).toEqual(
      only('{', /over 10 MB/),
    );
  });
});

describe('an included file', () => {
  const files = {
    'crew.shared.json': { speakers: { oow: { name: 'OOW', role: 'Officer of the watch' } } },
    'gulf.shared.json': {
      include: ['crew.shared.json'],
      areas: [{ id: 'isle', kind: 'coast', pos: north(-30), nm: 2 }],
      templates: { boat },
    },
  };
  const fields = {
    include: ['gulf.shared.json', 'crew.shared.json'],
    contacts: [{ id: 'a', like: 'boat' }],
    nodes: [node('hello', { speaker: 'oow' })],
  };

  test('gives the mission its parts once, however often it is named', () => {
    const { speakers, areas, contacts } = load(fields, besides(files));
    expect([[...speakers.keys()], areas.length, contacts[0].name]).toEqual([['xo', 'oow'], 1, 'KESTREL']);
  });

  test('travels in a recording', async () => {
    const game = recordGame(load(fields, besides(files)));
    run(game, 5);
    const again = replay(await unpackRecording(await packRecording(game.recording())));
    expect([again.difference, again.game.hash()]).toEqual([null, game.hash()]);
  });

  test('is still read from a recording that was kept', async () => {
    const recording = await unpackRecording(
      new Uint8Array(readFileSync('test/recording/version-1-files.horizon')),
    );
    expect(recording.files.map(([name]) => name)).toContain('crew.shared.json');
    expect(replay(recording).events.map(({ text }) => text)).toContain('Two skiffs are closing, Captain.');
  });

  test.each([
    [
      'a fault',
      '{\r\n "speakers": { "oow": { "name": 3, "role": "R" } } }',
      /^inner.shared.json:2:33: "name" must/,
    ],
    ['bad JSON', '\uFEFF{\n "areas": [} }', /^inner.shared.json:2:\d+: /],
    ['no object', '[]', /^inner.shared.json:1:1: A shared file is an object/],
    ['a mission’s key', '{ "outcomes": [] }', /^inner.shared.json:1:3: A shared file cannot hold "outcomes"/],
    ['a wrong shape', '{ "areas": {} }', /^inner.shared.json:1:12: "areas" must be a list/],
    ['a taken name', '{ "speakers": { "xo": {} } }', /^inner.shared.json:1:17: .* already has "xo"/],
    ['a taken id', { contacts: [contact('a')] }, /^inner.shared.json:4:10: Another contact already/],
    ['a circle', '{ "include": ["outer.shared.json"] }', /^inner.shared.json:1:15: .* in a circle/],
    [
      'a missing file',
      '{ "include": ["x.shared.json"] }',
      /^inner.shared.json:1:15: "x.shared.json": No such/,
    ],
    ['a folder', '{ "include": ["../x.shared.json"] }', /without any folder/],
    ['another name', '{ "include": ["crew.json"] }', /such as "crew.shared.json", not "crew.json"/],
  ])('with %s is named, with the line', (_, inner, message) => {
    const nested = { 'outer.shared.json': { include: ['inner.shared.json'] }, 'inner.shared.json': inner };
    expect(faultsIn({ include: ['outer.shared.json'], contacts: [contact('a')] }, nested)).toEqual(
      only('"outer.shared.json"', message),
    );
  });
});

describe('the manual', () => {
  const examplesIn = (page) =>
    [...readFileSync(page, 'utf8').matchAll(/```json\n([^]*?)```/g)].map(([, text]) => text);

  test('shares a crew and places two skiffs', () => {
    const [fit, placing, crew, including] = examplesIn('docs/sharing.md');
    const parts = [fit, placing, including].map((text) => JSON.parse(text));
    const mission = load(
      Object.assign({ speakers: undefined }, ...parts),
      besides({ 'crew.shared.json': crew }),
    );
    expect(mission.contacts.map(({ truth }) => truth.type)).toEqual(['skiff', 'mother ship']);
    expect([...mission.speakers.keys()]).toEqual(['xo']);
    expect(mission.theatre.vocabulary.weapon).toContain('aftGun');
  });

  describe('has a new weapon', () => {
    const [heavy, text, script, lance, fit] = examplesIn('docs/theatres.md');

    function resultOf(missionText, scriptText) {
      const files = besides({ 'heavy.theatre.json': heavy, 'lance.theatre.json': lance });
      const { mission, diagnostics } = loadMission(missionText, files);
      expect(diagnostics).toEqual([]);
      const game = createGame(mission, { script: loadScript(scriptText, mission).script });
      game.step(Infinity);
      return game.result();
    }

    test('a gun, which sinks a cruiser', () => expect(resultOf(text, script).outcome).toBe('sunk'));

    test('a missile, which does so from its own magazine', () => {
      const armed = { ...JSON.parse(text.replace('heavy.theatre', 'lance.theatre')), ...JSON.parse(fit) };
      const { outcome, carry } = resultOf(JSON.stringify(armed), script.replace('heavyGun', 'lance'));
      expect(outcome).toBe('sunk');
      expect(carry.magazines.lances).toBeLessThan(8);
    });
  });
});
