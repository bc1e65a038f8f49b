// The manual's tables of keys, against the keys that the console binds in the shipped missions.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { createGame, loadMission } from '../../../src/index.js';
import { shortcutsOf } from '../../../src/web/console/keys.js';
import { createSession } from '../../../src/web/console/session.js';

// The settings and the sound need a browser, and have no part in which keys a ship has.
vi.mock('../../../src/web/ui/settings.js', () => ({}));
vi.mock('../../../src/web/ui/audio.js', () => ({}));

const page = readFileSync('docs/playing.md', 'utf8');

/** Each row of the tables under those headings whose input is a letter or Space, as its key and its words. */
const rowsUnder = (...headings) =>
  headings.flatMap((heading) =>
    [
      ...page
        .split(`\n### ${heading}\n`)[1]
        .split('\n#')[0]
        .matchAll(/^\| (Space|(?:Shift\+)?`[A-Z]`).*?\|(.*)\|$/gm),
    ].map(([, key, does]) => ({ key: key.replaceAll('`', ''), does })),
  );

function shortcutsIn(name) {
  const game = createGame(loadMission(readFileSync(`missions/${name}`, 'utf8')).mission);
  game.step(10);
  const session = createSession(game.chart(), { picture: game.picture(), events: [] }, {});
  return { name, isInSpace: game.picture().ownship.plant !== null, shortcuts: shortcutsOf(session) };
}

const SHIPS = readdirSync('missions')
  .filter((name) => name.endsWith('.json'))
  .map(shortcutsIn);
const EVERYWHERE = ['The scope and the clock', 'The selected track', 'Defence and consorts'];

const keysOf = (ships) => ships.flatMap(({ shortcuts }) => shortcuts.map(({ shortcut }) => shortcut));

/** Whether the row has a word that starts as one of the label's does, as "Jams" for "Jam". */
const isDescribedBy = (does, label) =>
  label
    .match(/\w{3,}/g)
    .some((word) => word !== 'off' && new RegExp(`[^a-z]${word.slice(0, 3)}`, 'i').test(does));

describe.each([
  ['At sea', false],
  ['In space', true],
])('%s', (heading, isInSpace) => {
  const ships = SHIPS.filter((ship) => ship.isInSpace === isInSpace);
  const rows = rowsUnder(...EVERYWHERE, heading);

  test('each key has one use on a ship, and one row, which says what its button does', () => {
    for (const { name, shortcuts } of ships)
      for (const { shortcut, label } of shortcuts) {
        const where = `${shortcut}, ${label}, in ${name}`;
        const [row, ...others] = rows.filter(({ key }) => key === shortcut);
        expect(
          shortcuts.filter((other) => other.shortcut === shortcut),
          where,
        ).toHaveLength(1);
        expect([row && isDescribedBy(row.does, label), others], where).toEqual([true, []]);
      }
  });

  test('the table lists no key that the console lacks', () => {
    expect(rowsUnder(heading).filter(({ key }) => !keysOf(ships).includes(key))).toEqual([]);
  });
});

test('the shared tables list no key that the console lacks', () => {
  expect(rowsUnder(...EVERYWHERE).filter(({ key }) => !keysOf(SHIPS).includes(key))).toEqual([]);
});
