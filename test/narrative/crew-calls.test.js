import { expect, test } from 'vitest';
import { startPin } from '../support/pins.js';
import {
  at,
  climb,
  contact,
  give,
  hostile,
  node,
  north,
  ofType,
  open,
  raider,
  release,
  run,
  seeds,
  start,
  submarine,
  timesOf,
  track,
} from '../support/scene.js';

const calls = (events) => ofType(events, 'call');
const wordsOf = (events) => calls(events).map(({ text }) => text);

test('a new track is called by its number, domain and size alone', () => {
  const [text, ...more] = wordsOf(start({ contacts: [contact('a', { sensor: { rcs: 'large' } })] }).step());
  expect(more).toEqual([]);
  for (const word of ['TRACK 0001', 'surface', 'large']) expect(text).toContain(word);
  expect(text).not.toMatch(/kestrel|corvette|friendly/i);
});

test('three at once are called together', () => {
  expect(calls(start({ contacts: ['a', 'b', 'c'].map((id) => contact(id)) }).step())).toMatchObject([
    { tracks: [1, 2, 3] },
  ]);
});

test('sonar calls what is submerged', () => {
  expect(calls(start({ contacts: [submarine('a')] }).step())).toMatchObject([{ speaker: { name: 'SONAR' } }]);
});

test.each(['iff', 'esm', 'hail'])('the result of %s is worded from the cover', (rung) => {
  const liar = hostile('a', {
    sensor: { emitting: true },
    deception: { iff: 'friendly', profile: 'frigate' },
  });
  const [text] = wordsOf(climb(open({ contacts: [liar] }), rung));
  expect(text).toContain('friendly');
  expect(text).not.toMatch(/hostile|gunboat/);
});

test('a call does not name a type that the scope still withholds', () => {
  const game = open({
    contacts: [contact('a', { pos: north(24.999), course: 0, speed: 36, behavior: { kind: 'cruise' } })],
  });
  const text = wordsOf(climb(game, 'esm')).at(-1);
  expect(track(game)).toMatchObject({ confidence: 35, type: null });
  expect(text).toContain('friendly');
  expect(text).not.toContain('corvette');
});

test('a launch is urgent, and the missile is called as inbound, not as a new track', () => {
  const game = start({ contacts: [raider('a', { pos: north(40) })] });
  expect(calls(game.step())).toMatchObject([
    { urgent: true, tracks: [1], text: expect.stringMatching(/vampire/i) },
  ]);
});

test('a hit that kills is called once, as a kill', () => {
  const game = open({
    contacts: [contact('a', { domain: 'land' })],
    nodes: [release('a')],
    ownship: { magazines: { tomahawk: 1 } },
  });
  give(game, 'engage', { track: 1 });
  game.step();
  expect(wordsOf(run(game, 100))).toEqual([expect.stringMatching(/destroyed/)]);
});

test('damage is called by its zone', () => {
  const events = start({ nodes: [at(0, { damageOwnship: { zone: 'bridge', amount: 100 } })] }).step();
  expect(calls(events)).toMatchObject([
    { urgent: true, text: expect.stringContaining('Bridge') },
    { urgent: true, text: expect.stringMatching(/Bridge.*out of action/) },
  ]);
});

test('the crew keeps quiet about an ignored track, unless it opens fire', () => {
  const ignoring = (fields) => {
    const game = open(fields);
    give(game, 'ignore', { track: 1 });
    return run(game, 20);
  };
  const lost = ignoring({
    contacts: [contact('a', { pos: north(24.9), course: 0, speed: 36, behavior: { kind: 'cruise' } })],
  });
  expect(ofType(lost, 'track-lost', 'call')).toMatchObject([{ type: 'track-lost' }]);
  const fired = ignoring({
    contacts: [hostile('a')],
    nodes: [at(5, { orderContact: { id: 'a', behavior: raider('a').behavior } })],
  });
  expect(calls(fired)).toContainEqual(expect.objectContaining({ tracks: [1], urgent: true }));
});

test('calls neither wait for the author’s lines nor delay them', () => {
  const events = run(
    start({ contacts: [contact('a', { spawnAt: 1 })], nodes: [node('one'), node('two')] }),
    10,
  );
  expect([timesOf(events, 'call'), timesOf(events, 'line')]).toEqual([[1], [0.1, 2.8]]);
});

test('no call in a whole fight is left with a gap in it', () => {
  const attack = { kind: 'attack', targetId: 'ownship', firesAt: 20, reloadSeconds: 20 };
  const game = open({
    contacts: [hostile('a', { hp: 400, behavior: attack }), submarine('b', { behavior: attack })],
  });
  give(game, 'engage', { track: 1, untilDestroyed: true });
  const words = wordsOf([
    ...climb(game, 'iff', 'esm', 'hail', 'illuminate', 'investigate'),
    ...run(game, 600),
  ]);
  expect(words.length).toBeGreaterThan(30);
  expect(words.filter((text) => /\{\{|undefined|null|^\W| {2}| [.,]/.test(text))).toEqual([]);
});

test('a missile that takes a decoy is called as a miss, once, and one that hits is not', () => {
  const games = seeds(12).map((seed) => {
    const script = [{ at: 2, intent: 'order:deploy' }];
    const events = run(start({ contacts: [raider('boat', { pos: north(6) })] }, { seed, script }), 120);
    const fates = ['inbound-missed', 'track-destroyed'].map((type) => ofType(events, type).length);
    return [...fates, Math.min(1, ofType(events, 'damaged').length)];
  });
  for (const fates of games) expect(fates.toSorted()).toEqual([0, 0, 1]);
  expect(games.some(([missed]) => missed)).toBe(true);
});

test('a missile is called by the mount that fired it, and a mine is called as laid', () => {
  const game = startPin('06-dead-weight', 'careful-fair-shares.script.json');
  const said = wordsOf(run(game, 500)).join('\n');
  expect(said).toMatch(/^Firing the Sleeper tube at TRACK \d+\.$/m);
  expect(said).toMatch(/^Mine laid for TRACK \d+\./m);
  expect(said).not.toMatch(/^(Mine chute|Firing the Mine)/m);
});
