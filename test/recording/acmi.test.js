import { expect, test } from 'vitest';
import { toAcmi } from '../../src/index.js';
import { at, contact, hostile, node, north, raider, run, start } from '../support/scene.js';

function exported(fields, view) {
  const game = start({ meta: { origin: { lat: 60, lon: 5 } }, ...fields }, { isRecorded: true });
  run(game, 120);
  return toAcmi(game.recording().log, view);
}

test('it has the header, rising frames, no blank line, and a last newline', () => {
  const text = exported({ contacts: [raider('a')] });
  expect(text).toMatch(
    /^\uFEFFFileType=text\/acmi\/tacview\nFileVersion=2\.2\n0,ReferenceTime=[^,]*\n0,ReferenceLongitude=5\n0,ReferenceLatitude=60\n/,
  );
  expect([text.includes('\n\n'), text.at(-1)]).toEqual([false, '\n']);
  const frames = [...text.matchAll(/^#(.*)/gm)].map(([, time]) => Number(time));
  expect(frames).toEqual([...new Set(frames)].sort((a, b) => a - b));
  expect(text).toMatch(/^3,T=.*Type=Weapon\+Missile[^]*^0,Event=(Destroyed|LeftArea)\|3\|\n-3$/m);
});

test('positions are in degrees from the origin, and metres', () => {
  const text = exported({ contacts: [contact('a', { domain: 'air', alt: 1000, pos: { x: 6, y: 0 } })] });
  expect(text).toContain('2,T=0.200000|0.000000|304.8|0|0|90.0|11112.0|0.0|90.0,Type=Air+FixedWing');
});

test('text cannot end a value or start a line', () => {
  const text = exported({
    contacts: [contact('a', { name: 'A,B\\' })],
    nodes: [node('n', { text: 'x|y\n-1' })],
  });
  expect(text).toContain('CallSign=A\\,B/,');
  expect(text).toContain('0,Event=Message|XO: x¦y -1\n');
});

test('belief holds nothing that the scope did not', () => {
  const worlds = [0, 1].map((twin) => ({
    contacts: [
      hostile('a', {
        name: `VIPER ${twin}`,
        pos: north(24.9),
        course: 0,
        speed: 60,
        behavior: { kind: 'cruise' },
        deception: { profile: 'trawler' },
      }),
      contact('b', { pos: north(90 + twin) }),
    ],
    nodes: [at(30, { orderContact: { id: 'a', course: 40 * twin } })],
  }));
  const [belief, truth] = ['belief', 'truth'].map((view) => worlds.map((world) => exported(world, view)));
  expect(belief[0]).toMatch(/TRACK 0001.*\(lost\)/);
  expect(belief[1]).toBe(belief[0]);
  expect(truth[1]).not.toBe(truth[0]);
});

const body = (fields) => ({
  role: 'contact',
  name: 'A',
  allegiance: 'hostile',
  type: null,
  symbol: 'surface',
  altitudeFt: 0,
  path: [[0, 0, 0, 90, 0]],
  end: null,
  beliefs: [],
  ...fields,
});
const believed = (time, fields) => ({
  time,
  track: 1,
  status: 'held',
  displayedClass: 'unknown',
  confidence: 0,
  name: null,
  type: null,
  plot: null,
  ...fields,
});
const logOf = (other, origin = null) => ({
  mission: { title: 'T', origin },
  time: 7200,
  bodies: [body({ role: 'ownship' }), other],
  lines: [],
});

/** Each position of the other body, as the time and its miles east. */
function eastings(text) {
  let time;
  return text.split('\n').flatMap((line) => {
    if (line.startsWith('#')) time = Number(line.slice(1));
    return line.startsWith('2,T=') ? [[time, Number((line.split('|')[6] / 1852).toFixed(2))]] : [];
  });
}

test.each([
  ['a torpedo', { role: 'weapon', symbol: 'subsurface' }, 'unknown', 'Weapon+Torpedo', 'Weapon+Torpedo'],
  [
    'a submarine',
    { symbol: 'subsurface' },
    'unknown',
    'Sea+Watercraft+Submarine',
    'Sea+Watercraft+Submarine',
  ],
  [
    'a drone fired as a weapon',
    { role: 'weapon', symbol: 'air' },
    'unknown',
    'Weapon+Missile',
    'Weapon+Missile',
  ],
  ['a rock', { role: 'chunk' }, 'clutter', 'Misc', 'Misc'],
  ['a rock that is not yet known for one', { role: 'chunk' }, 'unknown', 'Misc', 'Sea+Watercraft'],
  ['a ship that passes for a rock', {}, 'clutter', 'Sea+Watercraft', 'Misc'],
  ['a decoy', { role: 'decoy' }, 'unknown', 'Misc+Decoy', 'Sea+Watercraft'],
])('%s has its own type in truth, and the scope’s in belief', (_, fields, displayedClass, ...types) => {
  const log = logOf(body({ ...fields, beliefs: [believed(0, { displayedClass })] }));
  expect(['truth', 'belief'].map((view) => /^2,.*?Type=([^,]*)/m.exec(toAcmi(log, view))[1])).toEqual(types);
});

const LOST = believed(0, { status: 'stale', plot: [0, 0, 0, 90, 10] });

test.each([
  ['lost, and then dropped', [LOST, believed(3600, { status: 'dropped' })]],
  ['lost, and then only a bearing', [LOST, believed(3600, { status: 'bearing', plot: [3600, 0, 0, 0, 0] })]],
  ['dropped while it is held', [believed(0), believed(3600, { status: 'dropped' })], [[0, 0, 0, 90, 10]]],
])(
  'a track that is %s is removed from where the scope last had it',
  (_, beliefs, path = [[0, 0, 0, 0, 99]]) => {
    const text = toAcmi(logOf(body({ beliefs, path })), 'belief');
    expect(eastings(text)).toEqual([
      [0, 0],
      [3600, 10],
    ]);
    expect(text).toMatch(/^2,T=.*\n0,Event=LeftArea\|2\|\n-2$/m);
  },
);

test('a lost track runs on its dead reckoning until it is found elsewhere', () => {
  const text = toAcmi(logOf(body({ beliefs: [LOST, believed(3600)], path: [[0, -5, 0, 0, 0]] })), 'belief');
  expect(eastings(text).slice(0, 3)).toEqual([
    [0, 0],
    [3599.9, 10],
    [3600, -5],
  ]);
});

test.each([
  [179.5, 60, -179.5],
  [-179.5, -60, 179.5],
  [179.5, -60, 178.5],
])('from longitude %d, %d nm east is at %d', (lon, x, expected) => {
  const text = toAcmi(logOf(body({ path: [[0, x, 0, 0, 0]] }), { lat: 0, lon }));
  const [reference, offset] = [/ReferenceLongitude=(.*)/, /^2,T=([^|]*)/m].map((field) =>
    Number(field.exec(text)[1]),
  );
  expect(reference + offset).toBeCloseTo(expected, 6);
});
