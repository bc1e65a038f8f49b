// Determinism and secrecy, among ships that glow.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { craft, gear, inLab, INSULATED, launch, vessel } from '../support/lab.js';
import { at } from '../support/scene.js';
import * as any from './generators.js';
import * as space from './space-generators.js';
import { expectSame, Tally } from './tally.js';
import { playTwins } from './twins.js';

const A_BUSY_WATCH = ['track-new', 'track-lost', 'bearing-new', 'painted', 'ping', 'vented', 'locked'];
const CASE = { seed: any.seed, fields: space.skirmish, plan: space.planOf(24) };

const follow = (game, plan) => plan.flatMap(({ ticks, order }) => [...game.step(ticks), game.order(order)]);

test('a fork goes on as the original does, and neither feels the other, nor being looked at', () => {
  const tally = new Tally();
  any.check(
    14,
    { ...CASE, forkAt: any.between(1, 12), detour: space.planOf(6) },
    ({ seed, fields, plan, forkAt, detour }) => {
      const [game, again] = [launch(fields, { seed }), launch(fields, { seed })];
      follow(game, plan.slice(0, forkAt));
      const [twin, stray, hash] = [game.fork(), game.fork(), game.hash()];

      follow(stray, detour);
      game.picture();
      game.forecast();
      expect(game.hash()).toBe(hash);
      const log = follow(game, plan.slice(forkAt));
      expect(twin.hash()).toBe(hash);
      expectSame([log, follow(twin, plan.slice(forkAt))]);
      follow(again, plan);
      expect([twin.hash(), again.hash()]).toEqual([game.hash(), game.hash()]);
      expect(game.hash()).not.toBe(hash);
      tally.addEvents(log);
    },
  );
  tally.expectOften(A_BUSY_WATCH);
});

test('a ship that is never perceived leaves no trace, whatever she senses and wherever she is listed', () => {
  const tally = new Tally();
  // She is far beyond the player's sensors, but her own can hold everyone. Her gear may wear out and kill her.
  const ghost = fc
    .record({
      sensitivity: any.oneOf(0, 1e6),
      resilience: any.oneOf(0.001, 1e6),
      rover: space.rover('ghost', fc.constant(null), any.position(5000, 6000)),
    })
    .map(({ sensitivity, resilience, rover }) => {
      const { items } = space.warship({ imager: { sensitivity } });
      const heart = gear('listener', { hearing: 1000, heat: 100, vital: true, resilience });
      // An ally would be on the datalink, which is perceiving her.
      const faction = rover.faction === 'blue' ? 'green' : rover.faction;
      return { ...rover, faction, built: vessel({ ...items, heart }) };
    });
  any.check(
    20,
    { ...CASE, ghost, place: any.between(0, 2), spawnAt: any.oneOf(0, 9) },
    ({ fields, ghost, place, spawnAt, ...play }) => {
      const haunted = fields.contacts.toSpliced(place, 0, { ...ghost, spawnAt });
      const orders = [{ orderContact: { id: 'ghost', vent: true, lock: 'ownship' } }];
      const worlds = [
        { ...fields, nodes: [at(12)] },
        { ...fields, contacts: haunted, nodes: [at(12, ...orders)] },
      ];
      playTwins(worlds.map(inLab), play, tally);
    },
  );
  tally.expectOften(A_BUSY_WATCH);
});

test('a contact that is only heard gives away no range, size or side', () => {
  const tally = new Tally();
  const twin = fc.record({
    nm: any.between(100, 900),
    crossSection: any.between(0, 50),
    allegiance: any.allegiance,
    hasBeacon: fc.boolean(),
  });
  const cases = {
    seed: any.seed,
    plan: space.planOf(16),
    twins: fc.tuple(twin, twin),
    toward: any.oneOf([0, 1], [-1, 0], [0.6, -0.8]),
  };
  any.check(20, cases, ({ twins, toward: [east, north], seed, plan }) => {
    const worlds = twins.map(({ nm, crossSection, allegiance, hasBeacon }) => {
      // Her ping is heard from 3,000 nm, and its front never comes near.
      const items = {
        radar: gear('pinger', { reachNm: 30, interceptFactor: 0.01 }),
        beacon: gear('transponder'),
      };
      const fields = {
        pingSeconds: 11,
        truth: { allegiance, type: 'picket' },
        off: hasBeacon ? [] : ['beacon'],
      };
      return inLab({
        own: space.warship(),
        rules: { ...INSULATED, stepSeconds: 1 },
        contacts: [craft('alpha', vessel(items, { crossSection }), { x: east * nm, y: north * nm }, fields)],
        nodes: [at(13, { orderContact: { id: 'alpha', on: ['beacon'] } })],
      });
    });
    // Two bearings from two places do give a range, and so does the cloud that one of them gets through.
    const stillPlan = plan.filter(({ order }) => !['order:setSpeed', 'order:vent'].includes(order.intent));
    playTwins(worlds, { seed, plan: stillPlan }, tally);
  });
  tally.expectOften(['bearing-new', 'track-dropped', 'ping', 'refused: no-range']);
});
