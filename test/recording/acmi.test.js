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
