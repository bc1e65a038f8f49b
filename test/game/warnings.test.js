import { describe, expect, test } from 'vitest';
import { craft, launch } from '../support/lab.js';
import { contact, give, hostile, node, north, ofType, open, release, run } from '../support/scene.js';
import { belt, boat, cannon, launcher, mask, warScene } from '../support/warfare.js';
import { startPin, without } from '../support/pins.js';
import { HAULER, HERE, request, ROCK, warning, watched } from './watched.js';

/** A rock whose mask makes enough heat to stop itself within a minute. */
function overheating() {
  const items = { mask: mask({ heat: 3000, ratedK: 320 }) };
  const game = launch(warScene({ items, areas: [belt(HERE)] }));
  give(game, 'blend', ROCK);
  run(game, 1);
  expect(game.forecast().storyEnds).toBeLessThan(60);
  return game;
}

describe('a warning', () => {
  test.each([
    ['none', 'engage', { weapon: 'cannon' }, null],
    ['hauler', 'engage', { weapon: 'cannon' }, /^The Cannon does not fit/],
    ['hauler', 'engage', { untilDestroyed: true }, /^The Cannon does not fit/],
    ['hauler whose cannon passes for a tool', 'engage', { weapon: 'cannon' }, null],
    ['hauler whose radar passes for a cannon', 'ping', {}, /^The Cannon does not fit.* from about \d+ nm/],
    ['hauler', 'setCourse', { course: 180 }, /does not cover that side.* TRACK \d+ may see/],
    ['hauler', 'switch', { item: 'mask', on: false }, /^The disguise stops/],
    ['hauler', 'blend', ROCK, /^The change of disguise/],
    ['hauler', 'unmask', {}, null],
    ['rock', 'setSpeed', { speed: 100 }, /^The plume is too bright.* Anyone who is tracking/],
    ['rock', 'ping', {}, /^The pinger does not fit/],
    ['rock', 'deploy', {}, /^The pod does not fit/],
  ])('%s: %s %j', (disguise, name, payload, expected) => {
    expect(warning(watched(disguise), name, payload)).toEqual(expected && expect.stringMatching(expected));
  });

  test('sees a disguise that is still waiting to go on, or to come off', () => {
    const honest = watched('none');
    give(honest, 'blend', ROCK);
    expect(warning(honest, 'ping')).toMatch(/pinger/);
    expect(warning(honest, 'setSpeed', { speed: 100 })).toMatch(/plume/);
    const rock = watched('rock');
    give(rock, 'unmask');
    expect(warning(rock, 'ping')).toBeNull();
  });

  test('comes before taking back the order that made a waiting one safe', () => {
    const rock = watched('rock');
    give(rock, 'unmask');
    give(rock, 'ping');
    expect(warning(rock, 'withdraw', { id: rock.picture().waiting[0].id })).toMatch(/pinger/);
  });

  test('does not blame taking back a drop for a disguise that was about to stop anyway', () => {
    const game = overheating();
    give(game, 'unmask');
    expect(warning(game, 'withdraw')).toBeNull();
    give(game, 'withdraw');
    expect(ofType(run(game, 80), 'story-stopped')).toHaveLength(1);
  });

  test('is given for a standing engagement while a disguise that will start again has stopped', () => {
    const items = { mask: mask(), cannon: cannon({ reachNm: 5 }) };
    const game = watched('hauler', { items, rules: { fire: { broadsides: true } } });
    give(game, 'switch', { item: 'mask', on: false });
    run(game, 1);
    give(game, 'switch', { item: 'mask', on: true });
    expect(warning(game, 'engage', { untilDestroyed: true })).toMatch(/does not fit/);
  });

  test('changes nothing, and is not given for an order that would be refused', () => {
    const rock = watched('rock');
    const hash = rock.hash();
    expect(warning(rock, 'ping')).not.toBeNull();
    expect(warning(rock, 'lock', { track: 99 })).toBeNull();
    expect(rock.hash()).toBe(hash);
  });
});

describe('a disguise that has been seen through', () => {
  const keepingItOn = (stem, deal) =>
    startPin(stem, `careful-${deal}.script.json`, { change: without('order:unmask') });
  const ORDERS = [['unmask'], ['setCourse', { course: 270 }], ['deploy']];
  const askedOf = (game) =>
    ORDERS.filter((order) => game.confirmation(request(...order))).map(([name]) => name);

  test('is still guarded after a faint slip, and no longer once the enemy opens fire', () => {
    const game = keepingItOn('06-dead-weight', 'fair-shares');
    while (!game.picture().warfare.story?.slips.length) run(game, 1);
    expect(game.picture().warfare.story.suspects).not.toEqual([]);
    expect(askedOf(game)).toEqual(['unmask', 'setCourse', 'deploy']);
    while (!game.picture().tracks.some(({ aggressor }) => aggressor)) run(game, 5);
    expect(askedOf(game)).toEqual([]);
  });

  test('is not guarded from ships that saw a launch, but is from those that come later', () => {
    const game = keepingItOn('07-false-manifest', 'plain-truth');
    const turn = () => warning(game, 'setCourse', { course: 270 });
    run(game, 270);
    expect(turn()).toMatch(/does not cover that side/);
    run(game, 30);
    expect(game.picture().warfare.story.slips).toContainEqual(
      expect.objectContaining({ item: 'Lance rack' }),
    );
    expect(turn()).toBeNull();
    run(game, 390);
    expect(turn()).toMatch(/side of the ship. TRACK 0010 and TRACK 0011 may see/);
  });
});

describe('a slip', () => {
  test.each([
    ['an ally on the datalink', { faction: 'watch' }, false],
    ['a stranger that only squawks as a friend', { sensor: { iffMode: 'mil' } }, true],
  ])('is put down only to a ship not known to be a friend: %s', (_, fields, isSuspect) => {
    const truth = { allegiance: 'friendly', type: 'scout' };
    const scene = warScene({
      items: { mask: mask() },
      contacts: [craft('other', boat(), north(-20), { truth, ...fields })],
    });
    const game = launch({ ...scene, ownship: { ...scene.ownship, faction: 'watch' } });
    give(game, 'masquerade', HAULER);
    run(game, 10);
    expect(game.picture().tracks).toMatchObject([{ consort: false, seenThrough: !isSuspect }]);
    expect(game.picture().warfare.story.suspects).toHaveLength(Number(isSuspect));
  });

  test('is logged once, and stays on the panel with who may have seen it', () => {
    const game = watched('rock');
    expect(game.picture().warfare.story).toMatchObject({ slips: [], suspects: [] });
    give(game, 'ping');
    expect(ofType(run(game, 30), 'disguise-slipped')).toMatchObject([{ why: 'gear', item: 'pinger' }]);
    expect(game.picture().warfare.story).toMatchObject({
      slips: [{ why: 'gear', item: 'pinger' }],
      suspects: [{ track: game.picture().selected, why: 'gear' }],
    });
  });

  test('is not put down to a ship too far off to be tracking her, or to a launch', () => {
    const far = craft('far', boat({}, { crossSection: 1e6 }), north(20000), {
      truth: { allegiance: 'hostile', type: 'raider' },
    });
    const game = launch(warScene({ items: { mask: mask(), tube: launcher() }, contacts: [far] }));
    run(game, 2);
    give(game, 'blend', ROCK);
    run(game, 1);
    give(game, 'deploy');
    run(game, 2);
    expect(game.picture().tracks.filter(({ range }) => range > 1000)).toHaveLength(1);
    expect(game.picture().warfare.story).toMatchObject({
      slips: [{ why: 'belt' }, { why: 'light' }],
      suspects: [],
    });
  });

  test('is named in the debrief ahead of a launch that came before it', () => {
    const game = watched('rock', { meta: { initialRoe: 'free', durationLimit: 20 } });
    give(game, 'deploy');
    run(game, 5);
    give(game, 'ping');
    run(game, 20);
    expect(game.recording().log.ending.exposure).toMatch(
      /ARGUS found your pod.* At 00:1\d, ARGUS saw through/,
    );
  });

  test.each([
    ['ping', /At 00:0\d, ARGUS saw through your disguise. You were given away by gear/],
    ['deploy', /At 00:0\d, ARGUS found your pod, which did not fit/],
  ])('by %s is named in the debrief, and is not blamed for the ending', (name, cause) => {
    const game = watched('rock', { meta: { initialRoe: 'free', durationLimit: 20 } });
    give(game, name);
    run(game, 20);
    const { exposure, why } = game.recording().log.ending;
    expect(exposure).toMatch(cause);
    expect(why).toBe('Time ran out.');
  });
});

describe('a confirmation', () => {
  const liner = contact('liner', { truth: { allegiance: 'neutral', type: 'ferry' }, pos: north(4) });
  const boatInSight = hostile('boat', { pos: north(-4) });
  const atSea = () => open({ contacts: [liner, boatInSight], nodes: [release('liner', 'boat')] });

  test.each(['engage', 'declare'])(
    'is asked before %s on a track that reads neutral, and says what it reads',
    (name) => {
      const game = atSea();
      run(game, 1);
      expect(game.confirmation(request(name, { track: 1 })).reasons).toEqual([
        'KESTREL reads neutral ferry, at 100% confidence.',
      ]);
      expect(game.confirmation(request(name, { track: 2 }))).toBeNull();
      expect(game.confirmation(request('shadow', { track: 1 }))).toBeNull();
    },
  );

  test('is asked before an answer that fires on a track that reads neutral, and the answer can be held', () => {
    const effects = [{ order: { intent: 'order:engage', payload: { id: 'liner' } } }];
    const options = [
      { id: 'fire', text: 'Sink her.', effects },
      { id: 'wait', text: 'Wait.' },
    ];
    const ask = node('ask', {
      trigger: { timeAfter: 5 },
      options,
      timeoutSeconds: 30,
      defaultOption: 'wait',
    });
    const game = open({ contacts: [liner], nodes: [release('liner'), ask] });
    run(game, 10);
    expect(game.confirmation(request('dialogue:choose', { optionId: 'wait' }))).toBeNull();
    const { order, ...asked } = game.confirmation(request('dialogue:choose', { optionId: 'fire' }));
    expect(asked).toEqual({
      summary: 'answer “Sink her”',
      reasons: ['KESTREL reads neutral ferry, at 100% confidence.'],
    });
    game.order(order);
    expect(game.picture().waiting).toMatchObject([{ text: 'answer “Sink her”', fires: true }]);
  });

  test('is asked before a disguise is dropped, and names the side of a new one', () => {
    const game = watched('hauler');
    expect(game.confirmation(request('unmask')).reasons).toEqual([
      expect.stringMatching(/will see what she is/),
    ]);
    expect(game.confirmation(request('masquerade', { ...HAULER, allegiance: 'hostile' })).summary).toBe(
      'pass for hostile hauler',
    );
  });

  test('holds the order with its track and weapon, whatever is selected next', () => {
    const game = atSea();
    run(game, 1);
    give(game, 'select', { track: 1 });
    const { order, summary } = game.confirmation(request('engage'));
    expect(summary).toMatch(/^engage TRACK 0001 with /);
    give(game, 'select', { track: 2 });
    game.order(order);
    expect(ofType(run(game, 1), 'fired')).toMatchObject([{ track: 1, weapon: order.payload.weapon }]);
  });
});
