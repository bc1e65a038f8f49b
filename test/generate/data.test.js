// The generator's format: what its templates mean, and what an author is told of a fault.
import { describe, expect, test } from 'vitest';
import { checkGenerator, drawMission, readGenerator } from '../support/engine.js';
import { example } from '../support/generator.js';

function drawn(change, request) {
  const data = example();
  change(data);
  const { generator } = readGenerator(JSON.stringify(data));
  const [situation] = generator.data.situations;
  return drawMission({ ...generator, situation, difficulty: 3, seed: '1', draw: 0, ...request }).file;
}

describe('a template', () => {
  const filled = (template, values) =>
    drawn((data) => Object.assign(data, { values, mission: { probe: template } })).probe;

  test.each([
    [{ $byDifficulty: [1, 2, 3, 4, 5] }, 3],
    [{ $sum: [1, { $product: [2, 3] }, { $if: 'no', $value: 100 }] }, 7],
    [{ $first: [{ $unless: 'liars', $value: 'none' }, 'some'] }, 'some'],
    [{ $text: ['No. ', 4] }, 'No. 4'],
    [{ $bearing: [{ x: 0, y: 0 }, { $offset: { bearing: 90, nm: 5 } }] }, 90],
    [
      [0, '<pair>', { $each: 'liars', $value: '<self>' }],
      [0, 1, 2, 'liar'],
    ],
    ['A <sky.text> day', 'A grey day'],
    ['{{contact:<sky.text>}} < 3', '{{contact:grey}} < 3'],
  ])('%j gives %j', (template, expected) =>
    expect(filled(template, { no: 0, pair: [1, 2], sky: { text: 'grey' } })).toEqual(expected),
  );

  test('keeps a value, and deals a line afresh', () => {
    const [one, same, other] = filled(['<kept>', '<kept>', '<names>'], { kept: '<names>' });
    expect([one === same, one === other]).toEqual([true, false]);
  });
});

test('a stage moves and turns every point and course, but not the place’s own', () => {
  const sun = { pos: { x: 0, y: 9 }, nm: 1 };
  const { ownship, suns } = drawn((data) => {
    data.places = [{ id: 'bay', stages: [{ pos: { x: 10, y: 20 }, course: 90 }], mission: { suns: [sun] } }];
    data.mission.ownship = { pos: { x: 0, y: 2 }, course: 180 };
  });
  expect([ownship, suns]).toEqual([{ pos: { x: 12, y: 20 }, course: 270 }, [sun]]);
});

test('no ship is put ashore', () => {
  for (const seed of ['1', '2', '3', '4']) {
    const stages = [{ pos: { x: 0, y: 0 }, course: 0 }];
    const places = [{ id: 'coast', stages, coasts: [[0, 1, 50, 1, 50, 50, 0, 50]] }];
    const { contacts } = drawn((data) => (data.places = places), { seed });
    expect(contacts.map(({ pos }) => pos.x < 0)).toEqual([true, true, true]);
  }
});

test('an officer’s opinion follows her bias, and not the truth', () => {
  const remarksOf = (fears) =>
    drawn((data) => {
      const lines = { alarm: ['Guilty.'], excuse: ['Harmless.'] };
      data.officers = [{ post: 'plot', speaker: { name: 'Quill', role: 'Plot' }, fears, lines }];
      data.remarks = { chance: 1, tells: { speed: { post: 'plot', lines: ['She is fast.'] } } };
      data.casts.boat.shows = ['speed'];
    }).nodes.flatMap(({ trigger, text }) => (trigger.contactTell ? text : []));
  expect(remarksOf(['speed'])).toEqual(Array(3).fill('She is fast. Guilty.'));
  expect(remarksOf(['lane'])).toEqual(Array(3).fill('She is fast. Harmless.'));
});

describe('a diagnostic', () => {
  const text = JSON.stringify(example(), null, 1);

  test('is not given for the manual’s example', () => expect(checkGenerator(text).diagnostics).toEqual([]));

  test.each([
    ['"ocean"', '"oceen"', 'generator', /no theatre "oceen"/],
    ['"casts": {', '"castz": {', 'generator', /Unknown key "castz"/],
    ['"<names>"', '"<namse>"', 'template', /Nothing is called "namse".*"names"/],
    ['"<names>"', '"<name>"', 'template', /made of itself/],
    ['"$offset"', '"$ofset"', 'template', /no operator "\$ofset".*"\$offset"/],
    ['"$each": "boats"', '"$each": "bots"', 'template', /needs a group/],
    ['"armed"\n', '"armd"\n', 'template', /no cast "armd".*"armed"/],
    ['"rcs": "small"', '"rcs": "tiny"', 'contact', /cannot be "tiny"/],
    ['"speaker": "xo"', '"speaker": "cook"', 'unknownSpeaker', /no speaker "cook"/],
    ['"flag": "sys.neutralHit"', '"flag": "harm"', 'unsetFlag', /Nothing sets/],
  ])('for %s as %s is near the fault', (sound, faulty, code, message) => {
    const [first] = checkGenerator(text.replace(sound, () => faulty)).diagnostics;
    const line = text.slice(0, text.indexOf(sound)).split('\n').length;
    expect(first).toMatchObject({ code, message: expect.stringMatching(message) });
    expect(Math.abs(line - first.line)).toBeLessThan(8);
  });
});
