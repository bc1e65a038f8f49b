// The console's side of giving an order, on pictures from real games.
import { describe, expect, test } from 'vitest';
import {
  keepsWeapon,
  orderFrom,
  stillSelecting,
  trackToRead,
} from '../../../../src/web/console/orders/selection.js';
import { assignSlots } from '../../../../src/web/console/scope/shot-slots.js';
import { nextStop } from '../../../../src/web/console/orders/stop-order.js';
import { describeSuspects } from '../../../../src/web/console/ship/disguise-limits.js';
import { createHost } from '../../../../src/web/worker/host.js';
import { gear } from '../../../support/lab.js';
import { contact, give, hostile, north, ofType, open, release, run } from '../../../support/scene.js';
import { belt, mask, play } from '../../../support/warfare.js';

function twoTargets() {
  const contacts = [hostile('far', { pos: north(20), hp: 9999 }), hostile('near', { pos: north(-18) })];
  const game = open({ contacts, nodes: [release('far', 'near')] });
  give(game, 'select', { track: 1 });
  run(game, 1);
  return game;
}

describe('an order from the rail', () => {
  test('names the track and the weapon that were shown', () => {
    const game = twoTargets();
    const order = orderFrom(game.picture().rail.engage, undefined);
    give(game, 'select', { track: 2 });
    game.order(order);
    expect(order.payload).toEqual({ track: 1, weapon: 'harpoon' });
    expect(ofType(run(game, 1), 'fired')).toMatchObject([{ track: 1 }]);
  });

  test('follows a selection that the picture does not show yet', () => {
    const game = twoTargets();
    const stale = game.picture();
    give(game, 'select', { track: 2 });
    expect(stillSelecting(2, stale)).toBe(2);
    game.order(orderFrom(stale.rail.engage, 2));
    expect(ofType(run(game, 1), 'fired')).toMatchObject([{ track: 2 }]);
    expect([2, 99].map((track) => stillSelecting(track, game.picture()))).toEqual([undefined, undefined]);
  });

  test('acts on the track in the readout, wherever the pointer rests', () => {
    const game = twoTargets();
    expect(trackToRead(game.picture(), 2).number).toBe(1);
    give(game, 'deselect');
    expect(trackToRead(game.picture(), 2).number).toBe(2);
  });
});

test('while paused, each press of the stop key stops the next thing', () => {
  const game = twoTargets();
  give(game, 'engage', { untilDestroyed: true });
  run(game, 6);
  give(game, 'engage');
  const presses = [1, 2, 3, 4].map(() => {
    const { label, offer } = nextStop(game.picture());
    return [label, game.order(offer.order).ok];
  });
  expect(presses).toEqual([
    ['Hold fire', true],
    ['Cease fire', true],
    ['Abort shot', true],
    ['Cease fire', false],
  ]);
  expect(ofType(run(game, 5), 'fired', 'shot-aborted')).toMatchObject([{ type: 'shot-aborted' }]);
});

test('the stop key aborts the shot at the selected track before a newer one, and says which', () => {
  const game = twoTargets();
  give(game, 'engage');
  run(game, 5);
  give(game, 'engage', { track: 2 });
  run(game, 1);
  game.order(nextStop(game.picture()).offer.order);
  expect(game.picture().pending).toEqual(['abort the shot at TRACK 0001']);
  expect(nextStop(game.picture()).does).toBe('Destroys the Harpoon in flight at TRACK 0002.');
});

describe('the list of shots', () => {
  const shot = (id, canAbort = true) => ({ id, arrivesIn: 30, abort: { refusal: canAbort ? null : {} } });

  test('has every shot that can be aborted, and the newest of the rest', () => {
    expect(
      assignSlots(
        [],
        [1, 2, 3, 4, 5].map((id) => shot(id)),
      ),
    ).toEqual([1, 2, 3, 4, 5]);
    expect(
      assignSlots(
        [],
        [1, 2, 3, 4, 5].map((id) => shot(id, id === 5)),
      ),
    ).toEqual([3, 4, 5]);
  });

  test('moves no shot when another leaves or joins it', () => {
    const after = assignSlots([1, 2, 3], [shot(2), shot(3), shot(4)]);
    expect(after).toEqual([null, 2, 3, 4]);
    expect(assignSlots(after, [shot(2), shot(3), shot(5)])).toEqual([5, 2, 3]);
  });
});

test.each([
  [[], [], 'nobody that we know of'],
  [['outside-arc'], [3], '0003'],
  [['plume'], [], 'anyone who was watching'],
  [['gear'], [3, 4], '0003, 0004, and anyone unseen'],
])('after slips %j seen by %j, the panel names %s', (slips, tracks, text) => {
  expect(
    describeSuspects({
      limits: [],
      slips: slips.map((why) => ({ why })),
      suspects: tracks.map((track) => ({ track })),
    }),
  ).toBe(text);
});

describe('the host', () => {
  function hosting(game) {
    const posted = [];
    const host = createHost(
      game,
      [],
      () => ({}),
      (message) => posted.push(message),
    );
    const order = (name, payload) => {
      host.order({ intent: `order:${name}`, payload });
      host.advance(0);
    };
    return { host, order, posted, frame: () => posted.findLast(({ type }) => type === 'frame').frame };
  }
  const asRock = () => {
    const game = play({
      items: { mask: mask({ heat: 20, ratedK: 300 }), radar: gear('pinger') },
      areas: [belt({ x: 0, y: 0 })],
    });
    const hosted = hosting(game);
    hosted.order('blend', { background: 'rock' });
    return { ...hosted, game };
  };

  function askedAboutFriend() {
    const game = open({
      contacts: [contact('friend', { pos: north(4) }), hostile('boat')],
      nodes: [release('friend', 'boat')],
    });
    run(game, 1);
    const hosted = hosting(game);
    hosted.order('select', { track: 1 });
    hosted.order('engage');
    return { ...hosted, game, warning: hosted.frame().warning };
  }

  test('gives a confirmed order once, at the track that it was held for', () => {
    const { host, game, warning } = askedAboutFriend();
    expect(warning.reasons).toEqual([expect.stringMatching(/reads friendly/)]);
    for (const click of [1, 2]) host.answerWarning(warning.serial, click > 0);
    expect(ofType(run(game, 1), 'fired')).toMatchObject([{ track: 1 }]);
  });

  test.each([
    ['another track is selected', 'select', { track: 2 }],
    ['the selection is cleared', 'deselect', {}],
    ['another order is given', 'setSpeed', { speed: 5 }],
    ['another order is refused', 'engage', { track: 99 }],
  ])('drops a held order when %s, even if Enter is already on its way', (_, name, payload) => {
    const { host, game, warning, order, frame, posted } = askedAboutFriend();
    order(name, payload);
    expect(frame().warning).toBeNull();
    expect(ofType(posted, 'refused')[0].reason).toBe(`Not done: ${warning.summary}.`);
    host.answerWarning(warning.serial, true);
    expect(ofType(run(game, 1), 'fired')).toEqual([]);
  });

  test('drops a held order when its reason has gone, and says so', () => {
    const { host, game, order, frame, posted } = asRock();
    order('ping');
    expect(frame().warning.summary).toBe('ping');
    give(game, 'unmask');
    host.setPace({ paused: false });
    for (const elapsedMs of [250, 250]) host.advance(elapsedMs);
    expect(frame().warning).toBeNull();
    expect(frame().picture.waiting).toEqual([]);
    expect(ofType(posted, 'refused')).toMatchObject([{ reason: expect.stringMatching(/^Not done.*ping/) }]);
  });

  test('sends a new disguise’s time left with the first picture that shows it', () => {
    const frames = ofType(asRock().posted, 'frame').map(({ frame }) => frame);
    expect(frames).toMatchObject([
      { picture: { warfare: { story: {} } }, forecast: { storyEnds: expect.any(Number) } },
    ]);
  });
});

test('the chosen weapon stays from one aircraft to the next, but not for a ship or for nothing', () => {
  const tracks = ['air', 'air', 'surface'].map((domain, index) => ({ number: index + 1, domain }));
  const selecting = (selected) => ({ tracks, selected });
  expect([2, 3, null].map((next) => keepsWeapon(selecting(1), selecting(next)))).toEqual([
    true,
    false,
    false,
  ]);
});
