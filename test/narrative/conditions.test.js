import { describe, expect, test } from 'vitest';
import { expectChance, overSeeds } from '../support/chance.js';
import {
  at,
  climb,
  contact,
  heardAt,
  hostile,
  node,
  north,
  raider,
  release,
  run,
  submarine,
  timesOf,
  watchFor,
} from '../support/scene.js';

/** When the condition first holds in the first two minutes, or undefined. */
const firstHolds = (condition, fields, script) => heardAt(run(watchFor(condition, fields, { script }), 120));

const NEVER = undefined;
const AT_ONCE = 0.1;
const YES = { always: true };
const NO = { always: false };

/** Flags that are set before the first tick. */
const withFlags = (flags) => ({ deals: [{ id: 'only', flags }] });
const order = (seconds, name, payload = {}) => ({
  at: seconds,
  intent: `order:${name}`,
  payload: { id: 'a', ...payload },
});
const closing = contact('a', { pos: north(30.0005), course: 180, speed: 36, behavior: { kind: 'cruise' } });

describe('logic and time', () => {
  test.each([
    [YES, AT_ONCE],
    [NO, NEVER],
    [{ not: NO }, AT_ONCE],
    [{ timeAfter: 1.1 }, 1.1],
    [{ timeAfter: 1.11 }, 1.2],
    [{ not: { timeBefore: 7 } }, 7],
    [{ timeAfter: 5, timeBefore: 5 }, NEVER],
    [{ timeAfter: 5, timeBefore: 5.1 }, 5],
    [{ all: [{ timeAfter: 5 }, { timeAfter: 9 }] }, 9],
    [{ any: [{ timeAfter: 9 }, { timeAfter: 5 }] }, 5],
    [{ any: [NO, YES], not: YES }, NEVER],
    [{ flag: 'sys.missionTime', is: 12.3 }, 12.3],
  ])('%j first holds at %s', (condition, time) => {
    expect(firstHolds(condition)).toBe(time);
  });
});

describe('flags', () => {
  test.each([
    [{ f: 'red' }, 'red', true],
    [{ f: 1 }, true, false],
    [{ f: 1 }, '1', false],
    [{ f: 0 }, false, false],
    [{}, false, true],
    [{}, true, false],
    [{}, null, false],
  ])('with %j, "is": %j is %s', (flags, is, holds) => {
    expect(firstHolds({ flag: 'f', is }, withFlags(flags))).toBe(holds ? AT_ONCE : NEVER);
  });
});

describe('the ship', () => {
  test('roeIs reads the level in force', () => {
    expect(firstHolds({ roeIs: 'tight' })).toBe(AT_ONCE);
    expect(firstHolds({ roeIs: 'free' })).toBe(NEVER);
  });

  test('integrityBelow is strict', () => {
    const half = { ownship: { integrity: { hull: 15, vlsAft: 20, vlsForward: 20 } } };
    expect(firstHolds({ integrityBelow: 0.5 }, half)).toBe(NEVER);
    expect(firstHolds({ integrityBelow: 0.501 }, half)).toBe(AT_ONCE);
  });

  test('speedBelow is strict, and waits for the ship to slow', () => {
    const fields = { ownship: { speed: 20 } };
    expect(firstHolds({ speedBelow: 20 }, fields)).toBe(NEVER);
    expect(firstHolds({ speedBelow: 21 }, fields)).toBe(AT_ONCE);
    expect(
      firstHolds({ speedBelow: 10 }, fields, [{ at: 5, intent: 'order:setSpeed', payload: { speed: 0 } }]),
    ).toBeGreaterThan(6);
  });

  test('magazineBelow is strict', () => {
    const fields = { contacts: [contact('a')], nodes: [release('a')] };
    const below = (count) =>
      firstHolds({ magazineBelow: { magazine: 'gun', count } }, fields, [order(10, 'engage')]);
    expect([below(391), below(390)]).toEqual([10.1, NEVER]);
  });

  test('ownshipWithin a point includes the boundary', () => {
    expect(firstHolds({ ownshipWithin: { pos: { x: 3, y: 4 }, nm: 5 } })).toBe(AT_ONCE);
    expect(firstHolds({ ownshipWithin: { pos: north(1.50025), nm: 1 } }, { ownship: { speed: 18 } })).toBe(
      100.1,
    );
  });
});

describe('contacts', () => {
  test('contactWithin needs no detection, and the id form of ownshipWithin is the same', () => {
    expect(firstHolds({ contactWithin: { id: 'a', nm: 29 } }, { contacts: [closing] })).toBe(100.1);
    expect(firstHolds({ ownshipWithin: { id: 'a', nm: 29 } }, { contacts: [closing] })).toBe(100.1);
  });

  test('contactWithin needs it awake', () => {
    expect(
      firstHolds({ contactWithin: { id: 'a', nm: 20 } }, { contacts: [contact('a', { spawnAt: 30 })] }),
    ).toBe(30);
  });

  test('and alive; contactDestroyed holds whoever destroyed it', () => {
    const killer = hostile('b', {
      pos: north(10.2),
      behavior: { kind: 'attack', targetId: 'a', firesAt: 5, reloadSeconds: 3 },
    });
    const fields = { contacts: [contact('a'), killer] };
    const diedAt = firstHolds({ contactDestroyed: 'a' }, fields);
    expect(diedAt).toBeGreaterThan(1);
    expect(firstHolds({ not: { contactWithin: { id: 'a', nm: 20 } } }, fields)).toBe(diedAt);
    expect(firstHolds({ flag: 'sys.contactDestroyed.a', is: true }, fields)).toBe(diedAt);
    expect(firstHolds({ flag: 'sys.friendlyKilled', is: true }, fields)).toBe(NEVER);
  });

  test('contactDetected stays true after the track is lost, and contactTracked does not', () => {
    const fields = { contacts: [{ ...closing, pos: north(24.9005), course: 0 }] };
    expect(firstHolds({ contactDetected: { id: 'a' }, not: { contactTracked: 'a' } }, fields)).toBe(10);
  });

  test('contactSelected holds only while it is selected', () => {
    const fields = { contacts: [contact('a')] };
    const script = [order(5, 'select'), { at: 10, intent: 'order:deselect' }];
    expect(firstHolds({ contactSelected: 'a' }, fields, script)).toBe(5.1);
    expect(firstHolds({ contactSelected: 'a', timeAfter: 11 }, fields, script)).toBe(NEVER);
  });

  test('contactClassified wants 75 unless it is told otherwise', () => {
    const fields = { contacts: [contact('a')] };
    const script = [order(30, 'esm'), order(50, 'iff')];
    expect(firstHolds({ contactClassified: { id: 'a', min: 60 } }, fields, script)).toBe(38);
    expect(firstHolds({ contactClassified: { id: 'a' } }, fields, script)).toBe(53);
  });

  test('the predicates on belief follow the scope, lies and all', () => {
    const fields = {
      contacts: [hostile('a', { deception: { iff: 'friendly' } })],
      meta: { durationLimit: 999 },
    };
    const script = [order(30, 'iff'), order(40, 'esm'), order(50, 'declare')];
    const when = (condition) => firstHolds(condition, fields, script);
    expect(when({ contactBelieved: { id: 'a', allegiance: 'friendly' } })).toBe(33);
    expect(when({ contactBelieved: { id: 'a', allegiance: 'hostile' } })).toBe(NEVER);
    expect(when({ rungDone: { id: 'a', rung: 'esm', answered: false } })).toBe(48);
    expect(when({ rungDone: { id: 'a', rung: 'esm', answered: true } })).toBe(NEVER);
    expect(when({ contactDeclared: 'a' })).toBe(50.1);
    expect(when({ contactSeenThrough: 'a' })).toBe(NEVER);
  });

  test('contactsWithin and contactInArea read where things really are', () => {
    const fields = {
      contacts: [closing, contact('b', { pos: north(27) })],
      areas: [
        {
          id: 'lane',
          kind: 'lane',
          points: [
            { x: -9, y: 28 },
            { x: 9, y: 28 },
          ],
          widthNm: 3,
        },
      ],
    };
    expect(firstHolds({ contactsWithin: { id: 'a', of: 'b', nm: 2 } }, fields)).toBe(100.1);
    expect(firstHolds({ contactInArea: { id: 'a', area: 'lane' } }, fields)).toBe(50.1);
  });

  test('everything is false of a contact that is not yet created', () => {
    const any = [
      { contactDetected: 'a' },
      { contactSelected: 'a' },
      { contactDestroyed: 'a' },
      { contactClassified: { id: 'a', min: 0 } },
      { contactWithin: { id: 'a', nm: 999 } },
    ];
    expect(firstHolds({ any }, { nodes: [at(500, { spawnContact: contact('a') })] })).toBe(NEVER);
  });
});

describe('the engine’s flags', () => {
  const raised = (name, fields, script) => firstHolds({ flag: `sys.${name}`, is: true }, fields, script);
  const target = (allegiance, fields) => ({
    contacts: [contact('a', { hp: 1, truth: { allegiance, type: 'corvette' }, ...fields })],
    nodes: [release('a')],
  });
  const shootIt = [order(10, 'engage', { untilDestroyed: true })];

  test('five start false, and the rest unset', () => {
    const names = [
      'neutralKilled',
      'friendlyKilled',
      'weaponReleased',
      'lowConfidenceEngagement',
      'ownshipDamaged',
      'crippled',
    ];
    const text = names.map((name) => `{{flag:sys.${name}}}`).join('/');
    const [line] = watchFor(NO, { nodes: [node('say', { text })] }).step();
    expect(line.text).toBe('false/false/false/false/false/');
  });

  test('a kill is booked by the truth, not by the cover', () => {
    const fields = target('neutral', { deception: { allegiance: 'friendly' } });
    expect(raised('neutralKilled', fields, shootIt)).toBeGreaterThan(10);
    expect(raised('friendlyKilled', fields, shootIt)).toBe(NEVER);
    expect(raised('friendlyKilled', target('friendly'), shootIt)).toBeGreaterThan(10);
  });

  test('any shot is a weapon released, and one below 75 is a low-confidence engagement', () => {
    expect(raised('weaponReleased', target('hostile'), shootIt)).toBe(10.1);
    expect(raised('lowConfidenceEngagement', target('hostile'), shootIt)).toBe(10.1);
    expect(raised('lowConfidenceEngagement', target('hostile', { pos: north(4) }), shootIt)).toBe(NEVER);
  });

  test('CIWS firing by itself is no weapon released', () => {
    expect(raised('weaponReleased', { contacts: [raider('a')] })).toBe(NEVER);
  });

  test('a hostile act is booked even if nobody saw it', () => {
    expect(raised('hostileAct.a', { contacts: [raider('a', { pos: north(150), spawnAt: 7 })] })).toBe(7);
  });

  test('a vent is booked', () => {
    const space = { meta: { theatre: 'space' } };
    expect(raised('vented', space)).toBe(NEVER);
    expect(raised('vented', space, [{ at: 5, intent: 'order:vent' }])).toBe(5.1);
  });

  test('a declaration and a ping are booked', () => {
    const script = [order(5, 'illuminate'), order(10, 'declare')];
    expect(raised('wentActive', { contacts: [submarine('a')] }, script)).toBe(7);
    expect(raised('declaredHostile.a', { contacts: [submarine('a')] }, script)).toBe(10.1);
  });

  test('a shot and a sortie are booked as they leave, against their own contact only', () => {
    const fields = { contacts: [contact('a'), contact('b')], meta: { initialRoe: 'free' } };
    const script = [order(1, 'esm'), order(20, 'investigate'), order(30, 'declare'), order(40, 'engage')];
    expect(raised('sortieTo.a', fields, script)).toBe(20.1);
    expect(raised('firedOn.a', fields, script)).toBe(40.1);
    expect(raised('sortieTo.b', fields, script)).toBe(NEVER);
    expect(raised('firedOn.b', fields, script)).toBe(NEVER);
  });

  test('illuminating a neutral is booked only if it flees', () => {
    const fields = {
      contacts: [contact('a', { truth: { allegiance: 'neutral', type: 'ferry' } })],
      nodes: [node('n', { trigger: { flag: 'sys.illuminatedNeutral', is: true }, text: 'Now.' })],
    };
    expectChance(
      overSeeds(60, fields, (game) => heardAt(climb(game, 'illuminate'))),
      0.6,
    );
  });

  test('damage is booked, but not what the ship began with', () => {
    const ownship = { integrity: { bridge: 1, engineering: 1, vlsAft: 0, vlsForward: 27 } };
    const harm = (seconds, zone) => at(seconds, { damageOwnship: { zone, amount: 1 } });
    const fields = { ownship, nodes: [harm(10, 'engineering'), harm(20, 'hull')] };
    // Each is heard when the line that did the damage has ended, 2.7 s later. 308 hp is exactly 0.4.
    expect(raised('ownshipDamaged', fields)).toBe(12.7);
    expect(raised('systemLost.propulsion', fields)).toBe(12.7);
    expect(raised('crippled', fields)).toBe(22.7);
    expect(raised('systemLost.magAft', fields)).toBe(NEVER);
  });
});

describe('contactDamaged', () => {
  const fields = { meta: { initialRoe: 'free' }, contacts: [hostile('a', { hp: 1000, pos: north(5) })] };
  const script = [
    { at: 1, intent: 'order:declare', payload: { id: 'a' } },
    { at: 2, intent: 'order:engage', payload: { id: 'a', weapon: 'gun', untilDestroyed: true } },
  ];
  const hurt = (more) => ({ contactDamaged: { id: 'a', below: 0.99, ...more } });

  test('holds once the contact has been hit hard enough', () => {
    expect(firstHolds(hurt(), fields)).toBeUndefined();
    expect(firstHolds(hurt(), fields, script)).toBeGreaterThan(2);
  });

  test('counts only the item that is named', () => {
    expect(firstHolds(hurt({ item: 'jammer' }), fields, script)).toBeUndefined();
  });
});

test('"inbound" holds from when a weapon is on the scope until it has landed', () => {
  const fields = { contacts: [raider('boat', { pos: north(6) })] };
  const events = run(watchFor({ inbound: true }, fields), 60);
  expect([heardAt(events)]).toEqual(timesOf(events, 'inbound'));
  const over = heardAt(run(watchFor({ inbound: false, timeAfter: 1 }, fields), 120));
  expect(over).toBeGreaterThan(20);
});
