import { describe, expect, test } from 'vitest';
import { loadMission, loadTheatre, recordGame, replay } from '../../src/index.js';
import { scene } from '../support/scene.js';

const textOf = (value) => JSON.stringify(value, null, 1);
const readerOf = (files) => (name) => {
  if (!(name in files)) throw new Error('No such file.');
  return textOf(files[name]);
};
const open = (file, files = {}) => loadTheatre(textOf(file), { readBeside: readerOf(files) });
const { theatre: sea } = open({ extends: 'sea' });
const idsOf = ({ designs }) => designs.get('ticonderoga').fit.map(({ id }) => id);

/** Each message, with the line that it points at. */
function faultsIn(file, files) {
  const lines = textOf(file).split('\n');
  return open(file, files).diagnostics.map(({ line, message }) => [lines[line - 1].trim(), message]);
}

describe('a theatre that extends another', () => {
  test('merges objects, replaces lists, and loses what it gives as null', () => {
    const { theatre } = open({
      extends: 'Sea',
      id: 'lake',
      Ownship: { name: 'Swallow' },
      civilianTypes: ['dinghy'],
      roe: { free: null },
    });
    expect(theatre.ownship).toMatchObject({ name: 'Swallow', speedKt: sea.ownship.speedKt });
    expect([theatre.id, theatre.civilianTypes]).toEqual(['lake', ['dinghy']]);
    expect([...theatre.roe.keys()]).toEqual([...sea.roe.keys()].filter((id) => id !== 'free'));
  });

  test('changes a design’s items by id, and keeps the rest in their order', () => {
    const fit = { spare: { gear: 'disguise' }, bridge: { quality: 0.5 }, vlsAft: null };
    const { theatre } = open({ extends: 'sea', designs: { ticonderoga: { fit } } });
    expect(idsOf(theatre)).toEqual([...idsOf(sea).filter((id) => id !== 'vlsAft'), 'spare']);
    expect(theatre.designs.get('ticonderoga').fit.find(({ id }) => id === 'bridge').quality).toBe(0.5);
  });

  test('follows a chain of files down to a shipped theatre', () => {
    const files = { 'a.json': { extends: 'b.json', id: 'a' }, 'b.json': { extends: 'ocean', name: 'B' } };
    const { theatre } = open({ extends: 'a.json' }, files);
    expect([theatre.id, theatre.name, theatre.gear.has('gasTurbines')]).toEqual(['a', 'B', true]);
  });

  test('can start from one that is passed in', () => {
    const { theatre: lake } = open({ extends: 'sea', id: 'lake', name: 'Lake' });
    expect(loadTheatre('{ "extends": "lake" }', { theatres: [lake] }).theatre.name).toBe('Lake');
  });

  test.each([
    [{ extends: 'see' }, '"extends": "see"', /no theatre "see".*"sea"/],
    [{ extends: ['sea'] }, '"extends": [', /one theatre’s id or file name/],
    [{ extends: 'gone.json' }, '"extends": "gone.json"', /"gone.json": No such file/],
    [{ extends: 'a.json' }, '"extends": "a.json"', /^a.json:2:13: b.json:2:13: .* in a circle/],
    [{ extends: 'bad.json' }, '"extends": "bad.json"', /^bad.json:3:10: "name" must be text/],
    [{ extends: 'sea', gear: { brige: null } }, '"brige": null', /no "brige" to remove.*"bridge"/],
    [{ extends: 'sea', ownship: { speedKt: -1 } }, '"speedKt": -1', /^"speedKt" must be at least 0/],
    [{ extends: 'sea', gear: { bridge: { shape: ['#'.repeat(40)] } } }, '"bridge": {', /interior cells/],
  ])('%j is reported in its own text', (file, line, message) => {
    const files = {
      'a.json': { extends: 'b.json' },
      'b.json': { extends: 'a.json' },
      'bad.json': { extends: 'sea', name: 3 },
    };
    expect(faultsIn(file, files)).toEqual([[line, expect.stringMatching(message)]]);
  });

  test('is blamed for what its change breaks in the other', () => {
    expect(faultsIn({ extends: 'sea', gear: { bridge: null } })).toEqual([
      ['"bridge": null', expect.stringMatching(/breaks rules.command.system, .*no system "command"/)],
      [
        '"bridge": null',
        expect.stringMatching(/breaks designs.ticonderoga.fit\[1\].gear, .*no gear "bridge"/),
      ],
    ]);
  });

  test.each([['top.json'], [{ extends: 'top.json' }]])(
    'is recorded whole when a mission names %j',
    (theatre) => {
      const readBeside = readerOf({ 'top.json': { extends: 'sea', ownship: { speedKt: 7 } } });
      const game = recordGame(loadMission(textOf(scene({ meta: { theatre } })), { readBeside }).mission);
      game.step(50);
      const recording = game.recording();
      const recorded = JSON.parse(recording.theatre);
      expect([recorded.extends, recorded.ownship.speedKt]).toEqual([undefined, 7]);
      expect(Object.keys(recorded.gear)).toEqual([...sea.gear.keys()]);
      expect(replay(recording).game.hash()).toBe(game.hash());
    },
  );
});

test('a magazine that is new is told where to be declared, and a slip is only corrected', () => {
  const adviceFor = (magazine) => faultsIn({ extends: 'sea', gear: { gun: { magazine } } })[0][1];
  expect(adviceFor('lances')).toMatch(/To make a new one, add it to "magazines"\.$/);
  expect(adviceFor('harpon')).toBe('There is no magazine "harpon". Did you mean "harpoon"?');
});
