// Two worlds that differ only in what nobody has perceived must look the same from the captain's chair.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hostile, node } from '../support/scene.js';
import * as any from './generators.js';
import * as ocean from './ocean-generators.js';
import { Tally } from './tally.js';
import { playTwins } from './twins.js';

/** What any property must have met, or it has shown nothing. */
const A_BUSY_WATCH = ['track-new', 'rung-done', 'choice', 'fired', 'refused: roe', 'refused: requires'];

/** `npm test` plays a fifth of each property's cases, and `npm run test:long` plays them all. */
const IS_QUICK = import.meta.env.MODE === 'quick';
const check = (count, ...property) => any.check(IS_QUICK ? Math.ceil(count / 5) : count, ...property);

/** So few games cannot meet every rare event, so they are asked only for the first that is listed, a new track. */
const expectMet = (tally, wanted) => tally.expectOften(IS_QUICK ? wanted.slice(0, 1) : wanted);

const CASE = { seed: any.seed, plan: any.plan, mission: any.discreetMission };

const without = (intent, plan) => plan.filter(({ order }) => order.intent !== intent);

/** Alpha is in reach from the start, and listed first, so it is track 1. */
const alpha = (fields) =>
  any.contact('alpha', {
    pos: any.position(4, 7),
    speed: any.between(0, 40),
    spawnAt: fc.constant(0),
    behavior: any.peacefulBehavior,
    deception: fc.constant(null),
    ...fields,
  });
const others = fc.tuple(any.contact('bravo'), any.contact('charlie'));

const isCloseLook = ({ type, track, rung }) =>
  type === 'rung-done' && track === 1 && (rung === 'visual' || rung === 'investigate');

test('a disguised hostile looks like the honest contact it claims to be, until someone takes a close look', () => {
  const tally = new Tally();
  const truth = fc.record({ allegiance: any.oneOf('friendly', 'neutral'), type: any.shipType });
  check(40, { ...CASE, honest: alpha({ truth }), others }, ({ mission, honest, others, seed, plan }) => {
    const { allegiance, type } = honest.truth;
    const { iffMode } = honest.sensor;
    // A civil transponder cannot say "friendly", so no friendly cover would copy one.
    const original = {
      ...honest,
      sensor: { ...honest.sensor, iffMode: iffMode === 'none' ? 'none' : 'mil' },
    };
    const liar = {
      ...honest,
      name: 'VIPER',
      truth: { allegiance: 'hostile', type: 'missile boat' },
      behavior: { ...honest.behavior, weaponRange: 50 },
      sensor: { ...honest.sensor, iffMode: 'none' },
      deception: {
        allegiance,
        profile: type,
        name: honest.name,
        emitter: 'borrowed radar',
        ...(iffMode === 'none' ? {} : { iff: 'stolen code' }),
      },
    };
    // A real neutral may run from fire control, and that is there to be seen.
    const orders = allegiance === 'neutral' ? without('order:illuminate', plan) : plan;
    const worlds = [original, liar].map((first) => ({ ...mission, contacts: [first, ...others] }));
    playTwins(worlds, { seed, plan: orders }, tally, isCloseLook);
  });
  expectMet(tally, [...A_BUSY_WATCH, 'shot-landed', 'track-destroyed']);
});

test('the name, side, type and strength of a silent contact do not show until it is seen or hit', () => {
  const tally = new Tally();
  const silent = alpha({
    sensor: fc.constant({}),
    answersHail: fc.constant(false),
  });
  const identity = fc.record({
    name: any.shipName,
    truth: fc.record({ allegiance: any.allegiance, type: any.warType }),
    hp: any.between(1, 500),
  });
  const isHit = ({ type, track, hit }) => type === 'shot-landed' && track === 1 && hit;
  check(
    30,
    { ...CASE, silent, identities: fc.tuple(identity, identity), others },
    ({ mission, silent, identities, others, seed, plan }) => {
      const worlds = identities.map((who) => ({ ...mission, contacts: [{ ...silent, ...who }, ...others] }));
      // Fire control would provoke it, and lift confidence to where a name is shown.
      const orders = without('order:illuminate', plan);
      playTwins(worlds, { seed, plan: orders }, tally, (event) => isCloseLook(event) || isHit(event));
    },
  );
  expectMet(tally, A_BUSY_WATCH);
});

test('contacts beyond every sensor can be added, changed, reordered and sunk without a trace', () => {
  const tally = new Tally();
  const ids = ['charlie', 'delta', 'echo'];
  const farOff = (id) =>
    any.contact(id, {
      pos: any.position(0, 3).map(({ x, y }) => ({ x: x + 300, y })),
      behavior: fc.oneof(any.peacefulBehavior, any.violentBehavior(any.oneOf('charlie'))),
    });
  const strangers = fc
    .tuple(...ids.map(farOff))
    .chain(([charlie, ...rest]) => fc.shuffledSubarray(rest).map((some) => [...some, charlie]));
  check(
    30,
    {
      ...CASE,
      near: fc.tuple(alpha(), any.contact('bravo')),
      before: strangers,
      after: strangers,
    },
    ({ mission, near, before, after, ...play }) => {
      const worlds = [
        { ...mission, contacts: [...before, ...near] },
        { ...mission, contacts: [near[0], ...after, near[1]] },
      ];
      playTwins(worlds, play, tally);
    },
  );
  expectMet(tally, [...A_BUSY_WATCH, 'inbound', 'shot-landed']);
});

test('the ids that an author gave the contacts never show', () => {
  const tally = new Tally();
  const renamed = (mission) =>
    JSON.parse(
      JSON.stringify(mission).replace(/alpha|bravo|charlie/g, (id) => `${[...id].reverse().join('')}_spy`),
    );
  // A contact's id seeds its own dice, so here nobody shoots back or is provoked.
  const contacts = any.contacts({ behavior: any.peacefulBehavior });
  check(25, { ...CASE, contacts }, ({ mission, contacts, seed, plan }) => {
    const world = { ...mission, contacts };
    playTwins([world, renamed(world)], { seed, plan: without('order:illuminate', plan) }, tally);
  });
  expectMet(tally, A_BUSY_WATCH);
});

test('whatever becomes of a contact out of view, its stale track coasts on the same', () => {
  const tally = new Tally();
  // It is over the 10 nm horizon within 5 s, and too fast to be caught.
  const runner = hostile('alpha', {
    truth: { allegiance: 'neutral', type: 'hydrofoil' },
    pos: { x: 0, y: 9.9 },
    course: 0,
    speed: 120,
    behavior: { kind: 'cruise' },
    answersHail: false,
  });
  const drone = (id) =>
    hostile(id, {
      pos: { x: 0, y: 14 },
      course: 180,
      speed: 900,
      behavior: { kind: 'ram', targetId: 'alpha' },
    });
  const fate = fc.record({
    hp: any.oneOf(1, 1, 1000),
    effects: fc.oneof(
      fc.constant([]),
      fc.constant(['x', 'y', 'z'].map((id) => ({ spawnContact: drone(id) }))),
      fc
        .record({ id: fc.constant('alpha'), course: any.oneOf(310, 20, 50), speed: any.between(120, 400) })
        .map((orderContact) => [{ orderContact }]),
    ),
  });
  // A missile whose subject has died may take an enemy ship in plain view, and that would be there to be seen.
  const outOfHarm = (other) =>
    other.domain === 'surface' && JSON.stringify(other).includes('hostile')
      ? { ...other, domain: 'air' }
      : other;
  const isHeloOverhead = ({ type, rung, track }) =>
    type === 'rung-done' && rung === 'investigate' && track === 1;
  check(40, { ...CASE, fates: fc.tuple(fate, fate), others }, ({ mission, fates, others, seed, plan }) => {
    const worlds = fates.map(({ hp, effects }) => ({
      ...mission,
      contacts: [{ ...runner, hp }, ...others.map(outOfHarm)],
      nodes: [...mission.nodes, node('twist', { trigger: { timeAfter: 10 }, effects })],
    }));
    const waitForIt = { ticks: 60, order: { intent: 'order:select', payload: { track: 1 } } };
    const games = playTwins(
      worlds,
      { seed, plan: [waitForIt, ...plan], isRecorded: true },
      tally,
      isHeloOverhead,
    );
    const [one, other] = games.map((game) => {
      game.step(3000);
      return game.recording().log.bodies[1].end !== null;
    });
    if (one !== other) tally.add('died in one world only');
  });
  expectMet(tally, [...A_BUSY_WATCH, 'track-lost', 'shot-unobserved', 'died in one world only']);
});

describe('on the ocean, among consorts and captains', () => {
  const A_BUSY_SEA = ['track-new', 'bearing-new', 'consort-tasked', 'consort-fired', 'fired', 'inbound'];

  test.each([
    ['behind land', ocean.inLagoon, false],
    ['over the horizon', ocean.overHorizon, false],
    ['under water behind land, with aircraft about', ocean.underLagoon, true],
  ])('a ship that is %s can be changed without a trace, however loud she is', (_, hidden, hasAircraft) => {
    const tally = new Tally();
    const cases = { seed: any.seed, plan: ocean.plan(hasAircraft), mission: ocean.mission(hasAircraft) };
    check(20, { ...cases, twins: fc.tuple(hidden, hidden) }, ({ mission, twins: [one, other], ...play }) => {
      const worlds = [
        [one, ...mission.contacts],
        [...mission.contacts, other],
      ];
      playTwins(
        worlds.map((contacts) => ({ ...mission, contacts })),
        play,
        tally,
      );
    });
    expectMet(tally, [...A_BUSY_SEA, ...(hasAircraft ? ['aircraft-launched'] : [])]);
  });

  test('an enemy’s seat learns nothing of a player who is hidden from her, nor of anyone else', () => {
    const tally = new Tally();
    const cases = { seed: any.seed, plan: ocean.plan(false), mission: ocean.mission(false) };
    const hidden = fc.tuple(ocean.inLagoon, ocean.overHorizon);
    check(10, { ...cases, twins: fc.tuple(hidden, hidden) }, ({ mission, twins, ...play }) => {
      const worlds = twins.map(([{ pos, course, speed }, far]) => ({
        ...mission,
        ownship: { pos, course, speed },
        contacts: [...mission.contacts, far],
      }));
      playTwins(worlds, { ...play, seat: 'bravo' }, tally);
    });
    expectMet(tally, ['track-new', 'accepted', 'fired']);
  });

  test('a jammer that is too far off to be heard leaves no trace', () => {
    const tally = new Tally();
    const cases = { seed: any.seed, plan: ocean.plan(true), mission: ocean.mission(true) };
    check(8, cases, ({ mission, ...play }) => {
      const jammer = (on) => hostile('hidden', { pos: { x: 900, y: 0 }, carries: ['jammer'], on });
      const worlds = [[], ['jammer']].map((on) => ({
        ...mission,
        contacts: [...mission.contacts, jammer(on)],
      }));
      playTwins(worlds, play, tally);
    });
    expectMet(tally, ['track-new', 'consort-tasked', 'inbound']);
  });

  test('a raider with a trawler’s AIS and lights looks like a trawler, until somebody takes a close look', () => {
    const tally = new Tally();
    const cases = {
      seed: any.seed,
      plan: ocean.plan(true),
      mission: ocean.mission(true),
      honest: ocean.trawler,
    };
    check(15, cases, ({ mission, honest, seed, plan }) => {
      const liar = {
        ...honest,
        name: 'VIPER',
        truth: { allegiance: 'hostile', type: 'raider' },
        deception: { profile: honest.truth.type, name: honest.name },
      };
      // What another ship has seen for herself, she may fairly act on.
      const looks = mission.contacts.map(({ id }) => ({
        seenBy: { id, of: honest.id, level: 'seenThrough' },
      }));
      const trigger = { any: [{ contactSeenThrough: honest.id }, ...looks] };
      const nodes = [...mission.nodes, node('seen', { trigger, text: 'Seen.', priority: 10 })];
      const worlds = [honest, liar].map((first) => ({
        ...mission,
        nodes,
        contacts: [first, ...mission.contacts],
      }));
      playTwins(worlds, { seed, plan }, tally, ({ text }) => text === 'Seen.');
    });
    expectMet(tally, [...A_BUSY_SEA, 'aircraft-launched']);
  });
});

test('the comparison does tell apart two worlds that differ in plain sight', () => {
  const worlds = [5, 6].map((y) => ({ contacts: [hostile('alpha', { pos: { x: 0, y } })] }));
  const plan = [{ ticks: 1, order: { intent: 'order:deselect' } }];
  expect(() => playTwins(worlds, { seed: '1', plan }, new Tally())).toThrow();
});
