// The scope's rings must lie where the engine really gains and loses a contact.
import { expect, test } from 'vitest';
import { atSea, fleet, ISLAND, reachOn } from '../support/ocean.js';
import { at, contact, give, open, run, ship } from '../support/scene.js';

const ringOf = (game, kind) => ship(game).coverage.find(({ of }) => of === kind);
const kindsOf = (game) => ship(game).coverage.map(({ of }) => of);
const submarine = (pos) => fleet('sub', 'dieselSubmarine', { domain: 'subsurface', alt: -100, pos });

test('the radar’s ring for ships stops at the horizon, where a ship of her own height is gained', () => {
  const sister = (pos) => fleet('it', 'ticonderoga', { pos });
  expect(ringOf(atSea(), 'ships').reach).toBeCloseTo(reachOn(sister), 0);
  expect(ringOf(atSea(), 'sea-level').reach).toBeCloseTo(12.3, 1);
});

test.each([0, 25])('at %i kt, the active sonar’s ring is where it gains a submarine', (speed) => {
  const fields = { ownship: { speed }, nodes: [at(0, { orderContact: { id: 'ownship', on: ['sonar'] } })] };
  const game = atSea(fields);
  run(game, 1);
  const { reach, deafAstern } = ringOf(game, 'pinging');
  expect(Math.abs(reach - reachOn(submarine, fields, 20))).toBeLessThan(0.15);
  expect(deafAstern).toBe(60);
});

test('at night, the lookouts’ ring is where they see an unlit frigate', () => {
  const fields = { ownship: { off: ['radar'] }, environment: { light: 'night' } };
  const frigate = (pos) => fleet('it', 'frigate', { pos });
  expect(Math.abs(ringOf(atSea(fields), 'sight').reach - reachOn(frigate, fields, 20))).toBeLessThan(0.15);
});

test('a radar that is switched off has no ring', () => {
  const game = open();
  expect(kindsOf(game).sort()).toEqual(['aircraft', 'listening', 'ships']);
  give(game, 'switch', { item: 'radar', on: false });
  run(game, 1);
  expect(kindsOf(game)).toEqual(['listening']);
});

test('a ship that jams is not silent, though her radars are off', () => {
  const game = atSea({ ownship: { off: ['radar', 'ciws'] } });
  expect(game.picture().emissions.heardByAircraft).toBe(0);
  give(game, 'jam', { bearing: 0 });
  run(game, 1);
  expect(game.picture().emissions.heardByAircraft).toBeGreaterThan(0);
});

test.each(['close', 'shadow'])('a waiting order to %s shows a way round the land', (order) => {
  const liar = contact('it', { pos: { x: 15, y: 0 }, domain: 'air', alt: 20000, sensor: {} });
  const game = atSea({ areas: [ISLAND], contacts: [liar] });
  expect(give(game, order, { track: 1 }).ok).toBe(true);
  const { waypoints } = ship(game);
  expect(Math.max(...waypoints.map(({ y }) => Math.abs(y)))).toBeGreaterThan(3);
  expect(waypoints.at(-1)).toEqual({ x: 15, y: 0 });
});

test('the helicopter can be sent as far as her ring shows, and no farther', () => {
  const game = atSea();
  const { reach } = ship(game).aircraft[0].send;
  const sendTo = (y) => give(game, 'fly', { pos: { x: 0, y } }).ok;
  expect([sendTo(reach + 0.1), sendTo(reach - 0.1)]).toEqual([false, true]);
});

test('a waiting order names the one item that its switch works', () => {
  const game = atSea();
  for (const item of ['ciws', 'radar']) give(game, 'switch', { item, on: false });
  expect(game.picture().pending).toEqual(['CIWS radar off', 'radars off']);
});
