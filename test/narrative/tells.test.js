import { describe, expect, test } from 'vitest';
import { TELLS } from '../support/engine.js';
import { atSea } from '../support/ocean.js';
import { contact, give, node, north, ofType, open, run } from '../support/scene.js';

const STILL = { speed: 0 };
const trawler = (fields) =>
  contact('her', {
    truth: { allegiance: 'neutral', type: 'trawler' },
    pos: north(8),
    course: 90,
    speed: 8,
    sensor: { rcs: 'small', emitting: true, iffMode: 'civil' },
    behavior: { kind: 'cruise' },
    ...fields,
  });
const lane = (y) => ({
  id: 'lane',
  kind: 'lane',
  points: [-50, 50].map((x) => ({ x, y })),
  widthNm: 4,
});
const events = TELLS.map((tell) => ({ id: tell, trigger: { contactTell: { id: 'her', tell } } }));

function tellsAtSea(her, fields, orders = ['esm', 'hail']) {
  const game = atSea({ ownship: STILL, contacts: [her], events, ...fields });
  run(game, 1);
  for (const name of orders) give(game, name, { track: 1 });
  run(game, 40);
  return game.result().events;
}

describe('contactTell', () => {
  const carrier = trawler({ truth: { allegiance: 'neutral', type: 'bulk carrier' } });

  test('finds nothing odd in an ordinary trawler', () => expect(tellsAtSea(trawler())).toEqual([]));

  test.each([
    ['speed', { speed: 22 }],
    ['bearing', { course: 180, speed: 14, pos: north(6.5) }],
    ['quiet', { off: ['radar'] }],
    ['mute', { answersHail: false }],
    ['size', { truth: { allegiance: 'neutral', type: 'tanker' } }],
  ])('finds %s, though she is honest', (tell, fields) => expect(tellsAtSea(trawler(fields))).toEqual([tell]));

  test('knows nothing of a silence until she has been asked', () =>
    expect(tellsAtSea(trawler({ off: ['radar'], answersHail: false }), {}, [])).toEqual([]));

  test('holds a merchant to the charted lane, and to no hidden one', () => {
    expect(tellsAtSea(carrier, { areas: [lane(8)] })).toEqual([]);
    expect(tellsAtSea(carrier, { areas: [lane(14)] })).toEqual(['lane']);
    expect(tellsAtSea(carrier, { areas: [{ ...lane(14), hidden: true }] })).toEqual([]);
  });

  test('does not blame her for a bearing that the ship herself keeps steady', () =>
    expect(tellsAtSea(trawler({ course: 0, speed: 3 }), { ownship: { speed: 30 } })).toEqual([]));

  test('does not blame a merchant for following her lane toward the ship', () => {
    const coming = { ...carrier, pos: { x: 7, y: 0 }, course: 270, speed: 16 };
    expect([tellsAtSea(coming, { areas: [lane(0)] }), tellsAtSea(coming)]).toEqual([[], ['bearing']]);
  });

  test('has nothing to say of a track that the lookouts have settled', () =>
    expect(tellsAtSea(trawler({ speed: 22, pos: north(2) }))).toEqual([]));

  test('in space, finds a hauler that vents', () => {
    const hauler = trawler({
      domain: 'ship',
      design: 'hauler',
      truth: { allegiance: 'neutral', type: 'hauler' },
      sensor: {},
      pos: north(20),
      speed: 0,
      carries: ['tessalyVent'],
    });
    const vents = {
      id: 'vents',
      trigger: { timeAfter: 20 },
      effects: [{ orderContact: { id: 'her', vent: true } }],
    };
    const game = open({
      meta: { theatre: 'space' },
      ownship: STILL,
      contacts: [hauler],
      events: [...events, vents],
    });
    run(game, 30);
    expect(game.result().events).toEqual(['vents', 'heat']);
  });

  test('lets an officer speak once the track has sped up', () => {
    const game = atSea({
      contacts: [trawler()],
      events: [
        { id: 'bolts', trigger: { timeAfter: 60 }, effects: [{ orderContact: { id: 'her', speed: 25 } }] },
      ],
      nodes: [node('remark', { trigger: { contactTell: { id: 'her' } } })],
    });
    expect(ofType(run(game, 59), 'line')).toEqual([]);
    expect(ofType(run(game, 4), 'line')).toHaveLength(1);
  });
});

describe('the crew’s hints', () => {
  const hintsAt = (difficulty, her) =>
    ofType(run(atSea({ contacts: [her] }, { difficulty }), 120), 'call')
      .map(({ text }) => text)
      .filter((text) => text.includes('too fast'));

  test('point out a tell once, and only in an easy game', () => {
    expect(hintsAt('easy', trawler({ speed: 22 }))).toEqual([
      expect.stringMatching(/TRACK 0001.*It is making 22 kt, too fast for any trawler\.$/),
    ]);
    expect(hintsAt('normal', trawler({ speed: 22 }))).toEqual([]);
  });

  test('are the same for a liar as for an honest ship', () => {
    const liar = { truth: { allegiance: 'hostile', type: 'gunboat' }, deception: { profile: 'trawler' } };
    expect(hintsAt('easy', trawler({ speed: 22, ...liar }))).toEqual(hintsAt('easy', trawler({ speed: 22 })));
  });
});
