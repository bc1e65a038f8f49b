// What waits for a crowded ship's next look, and what does not. She is 50 nm north of the player.
import { describe, expect, test } from 'vitest';
import { damageZone, fireSalvo, fixOf, setLock } from '../../support/engine.js';
import { appliance, craft, gear } from '../../support/lab.js';
import { knots, projectile, SURE, weapon } from '../../support/range.js';
import { at, north } from '../../support/scene.js';
import { boat, eye, jammer, lamp, launcher, liar, watch } from '../../support/warfare.js';

const RED = { faction: 'red' };
const ASTERN = Array.from({ length: 12 }, (_, index) =>
  craft(`hull-${index}`, boat(), north(150 + 20 * index)),
);

const enemy = (id, x, fields) => craft(id, boat({ beacon: gear('transponder') }), { x, y: 50 }, fields);

/** Twelve hulls lie from 100 nm beyond her, and she has room for eight contacts. A step is one second. */
function inCrowd({ crowdSteps = 25, her, carries, others = [], ...fields }) {
  const doctrine = { temperament: 'steady', roe: 'free' };
  const lab = watch({
    contacts: [
      liar({ eye, ...carries }, { id: 'her', deception: null, doctrine, ...her }),
      ...others,
      ...ASTERN,
    ],
    rules: { stepSeconds: 1, fire: { arcDeg: 360 }, sensing: { mostContacts: 8, crowdSteps } },
    ...fields,
  });
  const observer = lab.observer('her');
  expect(observer.attentionNm).toBeLessThan(Infinity);
  /** Runs until that holds, and returns the tick. */
  function runUntil(holds) {
    for (let left = 1000; !holds(); left--, lab.run(0.1)) expect(left).toBeGreaterThan(0);
    return lab.world.tick;
  }
  return {
    ...lab,
    runUntil,
    runToLook: () => (lab.run(0.1), runUntil(() => observer.lookTick === lab.world.tick)),
    sinceLookS: () => (lab.world.tick - observer.lookTick) / 10,
    captain: lab.state.seats.find(({ ship }) => ship.id === 'her').captain,
    sink: (id) => damageZone(lab.world, lab.entity(id), 'hull', 1e6, null),
  };
}

describe('a ship in a crowd', () => {
  test('gets the echoes of an ally’s ping on the first step after its sweep ends', () => {
    const radar = gear('pinger', { findsNm: 2000, reachNm: 200, sweepSeconds: 4 });
    const lab = inCrowd({
      crowdSteps: 1000,
      her: RED,
      carries: { radar: gear('pinger') },
      others: [
        craft('ally', boat({ radar }), north(60), RED),
        craft('dim', boat({}, { crossSection: 0.01 }), north(70)),
      ],
      nodes: [at(5, { orderContact: { id: 'ally', pingSeconds: 600 } })],
      temperaments: {
        steady: { character: 'Quiet.', leastOdds: 0, standOff: 0.5, pingSeconds: 600, radiates: 'never' },
      },
    });
    lab.runUntil(() => lab.belief('dim', 'ally'));
    const { endTick } = lab.world.pings.find(({ ship }) => ship.id === 'ally');
    expect(lab.world.tick).toBeLessThan(endTick - 30);
    expect(lab.runUntil(() => lab.belief('dim', 'her'))).toBe(10 * Math.ceil((endTick + 1) / 10));
  });

  test('turns from a destroyed target within a second of her next look', () => {
    const lab = inCrowd({
      carries: { gun: weapon({ damage: 0.01 }) },
      others: [enemy('near', 10), enemy('far', -30)],
    });
    lab.runToLook();
    lab.run(3);
    expect(lab.captain.target).toBe(lab.belief('near', 'her').number);
    lab.sink('near');
    lab.runToLook();
    lab.run(1.1);
    expect(lab.captain.target).toBe(lab.belief('far', 'her').number);
  });

  test('keeps a target that she holds for a while, though a much nearer enemy appears', () => {
    const lab = inCrowd({
      crowdSteps: 2,
      carries: { gun: weapon({ damage: 0.01 }) },
      others: [enemy('near', 5, { spawnAt: 6 }), enemy('far', -30)],
    });
    lab.runUntil(() => lab.belief('near', 'her')?.allegiance === 'hostile');
    const knownTick = lab.world.tick;
    lab.run(3);
    expect(lab.captain.target).toBe(lab.belief('far', 'her').number);
    const turnedTick = lab.runUntil(() => lab.captain.target === lab.belief('near', 'her').number);
    expect(turnedTick - knownTick).toBeLessThanOrEqual(150);
  });

  /** The ticks from the launch of a missile, just after her look, to her use of the item `answer`. */
  function answerMissile(crowdSteps, carries) {
    const rack = weapon({ projectile: projectile({ speedKt: knots(1), lifetimeSeconds: 60, plume: 500 }) });
    const lab = inCrowd({ crowdSteps, carries, items: { rack } });
    const [target, item] = [lab.entity('her'), lab.item('rack')];
    const firedTick = lab.runToLook();
    fireSalvo(lab.state, { shooter: lab.ship, item, target, fix: fixOf(target, lab.world.tick) });
    const ticks = lab.runUntil(() => lab.item('answer', 'her').uses > 0) - firedTick;
    return { ticks, sinceLookS: lab.sinceLookS() };
  }

  test('answers a missile with point defence as soon as one that looks on every step', () => {
    const answer = weapon({
      killChance: { missile: 1 },
      reachNm: 10,
      pointDefence: true,
      engagesMunitions: true,
    });
    const carries = { answer, sight: gear('targeting', SURE) };
    const paced = answerMissile(25, carries);
    expect(paced.sinceLookS).toBeGreaterThan(1.1);
    expect(paced.ticks).toBe(answerMissile(1, carries).ticks);
  });

  test('launches a decoy on the first look after one that looks on every step would have', () => {
    const [paced, prompt] = [7, 1].map((crowdSteps) => answerMissile(crowdSteps, { answer: launcher() }));
    expect(paced.sinceLookS).toBeLessThanOrEqual(1);
    expect(paced.ticks - prompt.ticks).toBeGreaterThan(0);
    expect(paced.ticks - prompt.ticks).toBeLessThan(70);
  });

  test('makes up the heat of the steps that she waited out', () => {
    const lab = inCrowd({ crowdSteps: 7, carries: { stove: appliance({ heat: 10 }) } });
    const { plant } = lab.entity('her');
    const [startTick, before] = [lab.runToLook(), plant.added];
    lab.run(6);
    expect(plant.added).toBe(before);
    expect(lab.runToLook() - startTick).toBe(70);
    expect(plant.added - before).toBeCloseTo(70);
  });

  test('goes on jamming, and being heard to, between her looks', () => {
    const lab = inCrowd({ carries: { horn: jammer({ coneDeg: 360 }) }, her: { on: ['horn'] } });
    lab.runToLook();
    lab.run(10);
    expect(lab.world.jamming.map(({ entity }) => entity.id)).toEqual(['her']);
    expect(lab.belief('her').reveals.find(({ kind }) => kind === 'jammer').tick).toBe(lab.world.tick);
  });

  test('takes a ship for an aggressor when she looks round and sees her flash', () => {
    const lab = inCrowd({ crowdSteps: 3, items: { gun: weapon({ flash: 500, damage: 0.01 }) } });
    const [target, item] = [lab.entity('hull-0'), lab.item('gun')];
    lab.runToLook();
    fireSalvo(lab.state, { shooter: lab.ship, item, target, fix: fixOf(target, lab.world.tick) });
    lab.run(2);
    expect(lab.belief('ownship', 'her').aggressor).toBe(false);
    lab.runToLook();
    expect(lab.belief('ownship', 'her').aggressor).toBe(true);
  });

  test('builds a lock as fast as one that looks on every step', () => {
    const lab = inCrowd({
      crowdSteps: 4,
      carries: { lamp: lamp({ lockSpeed: 0.1, angleDeg: 180, directionImpact: 0, sensorImpact: 0 }) },
      her: { doctrine: undefined },
    });
    lab.runToLook();
    setLock(lab.observer('her'), lab.belief('ownship', 'her').number);
    lab.run(8);
    expect(lab.observer('her').book.lock.strength).toBeCloseTo(0.8);
  });

  test('does not see through a cloud when she looks beyond her attention', () => {
    const vent = gear('vent', { opacity: 1, radiusNm: 5, lifetimeSeconds: 1e6 });
    const lab = inCrowd({
      crowdSteps: 4,
      others: [
        craft('smoke', boat({ vent }), { x: 400, y: 50 }),
        craft('hidden', boat(), { x: 500, y: 50 }, { spawnAt: 5 }),
      ],
      nodes: [at(0, { orderContact: { id: 'smoke', vent: true } })],
    });
    lab.run(10);
    for (const { id } of ASTERN) lab.sink(id);
    lab.runUntil(() => lab.observer('her').attentionNm === Infinity);
    expect(lab.belief('hidden', 'her')).toBeUndefined();
  });
});
