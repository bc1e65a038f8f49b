import { describe, expect, test } from 'vitest';
import { overSeeds } from '../support/chance.js';
import {
  climb,
  contact,
  give,
  hostile,
  node,
  north,
  ofType,
  open,
  release,
  run,
  start,
  timesOf,
} from '../support/scene.js';

const spoken = (game, seconds) => {
  run(game, seconds);
  return game.result().nodes;
};
const option = (id, fields) => ({ id, text: `${id}.`, ...fields });
const TIMED = { timeoutSeconds: 10, defaultOption: 'no' };
const choice = (yes, fields) => node('ask', { options: [option('yes', yes), option('no')], ...fields });
const choose = (game, optionId) => give(game, 'dialogue:choose', { optionId });
const refusalOfYes = (game) => game.picture().dialogue.options[0].refusal;
const FREE = { setRoe: { level: 'free' } };

describe('the queue', () => {
  test('a line lasts 2.5 s and 0.16 s a word, rounded up, and the next follows at once', () => {
    const ten = node('ten', { text: ' one two three four five\nsix  seven eight nine {{ownship:name}} ' });
    expect(timesOf(run(start({ nodes: [ten, node('one'), node('last')] }), 10), 'line')).toEqual([
      0.1, 4.2, 6.9,
    ]);
  });

  test('the highest priority goes first, then the longest waiting, then the first listed', () => {
    const late = { trigger: { timeAfter: 1 } };
    const nodes = [
      node('late', late),
      node('a'),
      node('b'),
      node('top', { priority: 9 }),
      node('urgent', { ...late, priority: 6 }),
    ];
    expect(spoken(start({ nodes }), 20)).toEqual(['top', 'urgent', 'a', 'b', 'late']);
  });

  test('sinceNode counts from when a node last began to speak, and never for one that has not', () => {
    const since = (id, seconds) => ({ sinceNode: { id, seconds } });
    const nodes = [
      node('first'),
      node('waits'),
      node('remind', {
        once: false,
        trigger: { ...since('waits', 10), any: [{ not: { nodeFired: 'remind' } }, since('remind', 20)] },
      }),
      node('late', { trigger: { timeAfter: 500 } }),
      node('never', { trigger: since('late', 0) }),
    ];
    expect(timesOf(run(start({ nodes }), 60), 'line')).toEqual([0.1, 2.8, 12.8, 32.8, 52.8]);
  });

  test('nothing cuts in on whoever is speaking', () => {
    const nodes = [node('idle', { priority: 0 }), node('alarm', { trigger: { timeAfter: 1 }, priority: 10 })];
    expect(timesOf(run(start({ nodes }), 5), 'line')).toEqual([0.1, 2.8]);
  });

  test('a trigger is not checked again once its node is waiting', () => {
    expect(spoken(start({ nodes: [node('a'), node('b', { trigger: { timeBefore: 1 } })] }), 5)).toEqual([
      'a',
      'b',
    ]);
  });

  test('with five waiting, a line below priority 6 is dropped with its effects, yet counts as fired', () => {
    const five = ['a', 'b', 'c', 'd', 'e'];
    const game = start({
      nodes: [
        ...five.map((id) => node(id)),
        node('dropped', { effects: [FREE] }),
        node('kept', { priority: 6, trigger: { nodeFired: 'dropped' } }),
        choice({}, { priority: 0, ...TIMED }),
      ],
    });
    expect(spoken(game, 60)).toEqual(['kept', ...five, 'ask']);
    expect(game.picture().roe.id).toBe('tight');
  });

  test('a node fires once, unless it says otherwise, and then never while it waits or speaks', () => {
    const game = start({ nodes: [node('once'), node('again', { once: false, trigger: { timeBefore: 7 } })] });
    expect(spoken(game, 30)).toEqual(['once', 'again', 'again']);
  });

  test('a node wakes those listed after it on the same tick, and those before it on the next', () => {
    const follower = (id) => node(id, { trigger: { nodeFired: 'lead' }, priority: 9 });
    const nodes = [follower('before'), node('lead', { trigger: { timeAfter: 5 } }), follower('after')];
    expect(spoken(start({ nodes }), 20)).toEqual(['after', 'before', 'lead']);
  });

  test('selecting a contact gives 3 priority, once, to those waiting to speak of it', () => {
    const game = open({
      contacts: [contact('a')],
      nodes: [
        node('speaking', { priority: 10 }),
        node('eight', { priority: 8 }),
        node('six', { priority: 6 }),
        node('focus', { priority: 4, focus: ['a'] }),
        node('trigger', { priority: 6, trigger: { not: { contactDestroyed: 'a' } } }),
      ],
    });
    give(game, 'select', { track: 1 });
    give(game, 'deselect');
    give(game, 'select', { track: 1 });
    expect(spoken(game, 20)).toEqual(['speaking', 'trigger', 'eight', 'focus', 'six']);
  });
});

describe('text', () => {
  const said = (text, fields) =>
    ofType(start({ ...fields, nodes: [node('n', { text })] }).step(), 'line')[0].text;

  test('a contact is a blank before it is detected, a number until 75, and then a name', () => {
    const contacts = [contact('far', { pos: north(99) }), contact('mid'), contact('near', { pos: north(1) })];
    expect(said('{{contact:far}}, {{contact:mid}}, {{contact:near}}', { contacts })).toBe(
      'TRACK ----, TRACK 0001, KESTREL',
    );
  });

  test('the ship and the flags can be quoted', () => {
    const fields = {
      ownship: { name: 'ARGUS', course: 45, speed: 12 },
      deals: [{ id: 'd', flags: { code: 'amber' } }],
    };
    expect(said('{{ownship:name}} {{ownship:course}} {{ownship:speed}} {{flag:code}}', fields)).toBe(
      'ARGUS 045 12 amber',
    );
  });

  test('focus leaves out a contact that is not on the scope', () => {
    const area = { pos: north(3), nm: 1 };
    const game = open({
      contacts: [contact('far', { pos: north(99) }), contact('mid')],
      nodes: [node('n', { focus: ['far', 'mid', area] })],
    });
    expect(game.picture().dialogue.focus).toEqual({ tracks: [1], areas: [area], ownship: false });
  });
});

describe('choices', () => {
  test('one with no timeout halts the game until it is answered', () => {
    const game = start({ nodes: [choice({ effects: [FREE] })] });
    run(game, 60);
    expect(game.picture()).toMatchObject({ time: 0.1, status: 'waiting' });
    expect(game.result().waitingOn).toEqual({ node: 'ask', options: ['yes', 'no'] });
    choose(game, 'yes');
    run(game, 1);
    expect(game.picture()).toMatchObject({
      time: 1.1,
      status: 'running',
      roe: { id: 'free' },
      dialogue: null,
    });
  });

  test('unless none of its options is open', () => {
    const game = start({
      nodes: [node('ask', { options: [option('yes', { requires: { timeAfter: 30 } })] })],
    });
    run(game, 60);
    expect(game.picture()).toMatchObject({ time: 30, status: 'waiting' });
  });

  test('its own effects apply when it opens', () => {
    expect(open({ nodes: [choice({}, { effects: [FREE] })] }).picture().roe.id).toBe('free');
  });

  test('a timeout picks the default, even if its requirement is unmet', () => {
    const game = start({
      nodes: [choice({ requires: { always: false }, effects: [FREE] }, { ...TIMED, defaultOption: 'yes' })],
    });
    expect(ofType(run(game, 20), 'answer')).toMatchObject([{ time: 10.1, text: 'yes.', timedOut: true }]);
    expect(game.picture().roe.id).toBe('free');
  });

  test('it is answered once, and only with an option that it has', () => {
    const game = open({ nodes: [choice({}, TIMED)] });
    expect(choose(game, 'yse')).toMatchObject({ why: 'malformed', reason: expect.stringContaining('"yes"') });
    expect([choose(game, 'yes').ok, choose(game, 'no').ok]).toEqual([true, false]);
    game.step();
    expect(choose(game, 'no').why).toBe('nothing-to-do');
  });

  test('an unmet requirement greys the option and refuses it, with the live figures', () => {
    const game = start({
      contacts: [contact('a')],
      nodes: [choice({ requires: { contactClassified: { id: 'a', min: 60 } } }, TIMED)],
    });
    run(game, 7);
    expect(refusalOfYes(game).reason).toMatch(/60%.*TRACK 0001.*7%/);
    expect(choose(game, 'yes')).toEqual(refusalOfYes(game));
  });

  test('while the game is halted, an order can open an option', () => {
    const game = open({ contacts: [contact('a')], nodes: [choice({ requires: { contactSelected: 'a' } })] });
    expect(choose(game, 'yes').why).toBe('requires');
    give(game, 'select', { track: 1 });
    expect(choose(game, 'yes').ok).toBe(true);
  });

  test.each([
    ['select', { contactSelected: 'a' }],
    ['declare', { contactDeclared: 'a' }],
    ['declare', { flag: 'sys.declaredHostile.a', is: true }],
  ])('so can a %s that is still pending, as on a paused console: %j', (intent, requires) => {
    const game = open({ contacts: [contact('a', { pos: north(4) })], nodes: [choice({ requires }, TIMED)] });
    expect(refusalOfYes(game).why).toBe('requires');
    give(game, intent, { track: 1 });
    expect(choose(game, 'yes').ok).toBe(true);
    expect(ofType(game.step(), 'answer', 'order-refused')).toMatchObject([{ text: 'yes.' }]);
  });

  test('an option whose order would be refused is greyed with that reason', () => {
    const fire = { order: { intent: 'order:engage', payload: { id: 'a' } } };
    const game = open({ contacts: [contact('a')], nodes: [choice({ effects: [fire] })] });
    expect(refusalOfYes(game)).toEqual(give(game, 'engage', { track: 1 }));
    expect(refusalOfYes(game).why).toBe('roe');
  });

  test('an option may authorise fire and then open it', () => {
    const effects = [...release('a').effects, { order: { intent: 'order:engage', payload: { id: 'a' } } }];
    const game = open({ contacts: [contact('a')], nodes: [choice({ effects })] });
    choose(game, 'yes');
    expect(ofType(game.step(), 'fired')).toHaveLength(1);
  });
});

describe('a requirement is judged on belief', () => {
  test('a contact that is near but undetected does not count, nor is its range given', () => {
    const game = open({
      contacts: [contact('a', { pos: north(27) })],
      nodes: [choice({ requires: { contactWithin: { id: 'a', nm: 30 } } })],
    });
    expect(refusalOfYes(game).why).toBe('requires');
    expect(refusalOfYes(game).reason).not.toContain('27');
  });

  test.each([
    [{ contactDestroyed: 'a' }],
    [{ flag: 'sys.contactDestroyed.a', is: true }],
    [{ flag: 'sys.hostileAct.b', is: true }],
  ])('nor does a fight over the horizon: %j', (requires) => {
    const behavior = { kind: 'attack', targetId: 'a', firesAt: 5, reloadSeconds: 3 };
    const game = start({
      contacts: [contact('a', { pos: north(200) }), hostile('b', { pos: north(200.2), behavior })],
      nodes: [choice({ requires }, { trigger: requires })],
    });
    run(game, 100);
    expect(refusalOfYes(game).why).toBe('requires');
  });

  test('nor does a report on a contact that is not on the scope', () => {
    const game = open({
      contacts: [contact('a', { pos: north(99) })],
      nodes: [choice({ requires: { contactClassified: { id: 'a' } } }, { effects: [{ revealTruth: 'a' }] })],
    });
    expect(refusalOfYes(game).why).toBe('requires');
  });

  test('illuminating a neutral does not tell it from a silent hostile', () => {
    const requires = { flag: 'sys.illuminatedNeutral', is: true };
    const stopped = hostile('a', { truth: { allegiance: 'neutral', type: 'corvette' } });
    const refusals = overSeeds(10, { contacts: [stopped], nodes: [choice({ requires }, TIMED)] }, (game) => {
      climb(game, 'illuminate');
      return refusalOfYes(game)?.why;
    });
    expect(new Set(refusals)).toEqual(new Set(['requires']));
  });

  test('illuminating a liar that reads neutral counts as illuminating a neutral', () => {
    const requires = { flag: 'sys.illuminatedNeutral', is: true };
    const liar = hostile('a', { deception: { iff: 'neutral' } });
    const game = open({ contacts: [liar], nodes: [choice({ requires }, TIMED)] });
    climb(game, 'iff', 'illuminate');
    expect(refusalOfYes(game)).toBe(null);
  });

  test('sinking a contact that still reads unknown does not tell what it was', () => {
    const dhow = hostile('a', { hp: 1, truth: { allegiance: 'neutral', type: 'dhow' } });
    const requires = { flag: 'sys.neutralKilled', is: true };
    const game = open({
      contacts: [dhow],
      nodes: [release('a'), choice({ requires }, { trigger: requires })],
    });
    give(game, 'engage', { track: 1, untilDestroyed: true });
    run(game, 300);
    expect(game.picture().tracks).toMatchObject([{ status: 'destroyed', displayedClass: 'unknown' }]);
    expect(refusalOfYes(game)?.why).toBe('requires');
  });
});
