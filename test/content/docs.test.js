import { parse } from 'jsonc-parser';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { PAYLOADS, PREDICATES, shippedTheatres } from '../support/engine.js';
import { createGame, loadMission, loadScript } from '../../src/index.js';

const read = (file) => readFileSync(file, 'utf8');
const [commandsPage, tutorial] = [read('docs/command-line.md'), read('docs/writing-missions.md')];
const referencePages = ['orders', 'fields', 'words'].map((name) => read(`docs/${name}.md`)).join('');
const exampleIn = (page) => /```json\n([^]*?)```/.exec(page)[1];

function outcomeOf(mission, options) {
  const game = createGame(mission, options);
  game.step(Infinity);
  return game.result().outcome;
}

test.each(['ocean', 'sea'])('the %s starter is lost by waiting, and is won by the example script', (stem) => {
  const { mission, diagnostics } = loadMission(read(`starters/${stem}.jsonc`), { stem });
  expect(diagnostics).toEqual([]);
  const { script } = loadScript(exampleIn(commandsPage), mission);
  expect([outcomeOf(mission), outcomeOf(mission, { script })]).toEqual(['unaware', 'unmasked']);
});

describe('the tutorial’s mission', () => {
  const text = exampleIn(tutorial);
  const { mission, diagnostics } = loadMission(text, { stem: 'two-trawlers' });

  test('has no warnings, and holds every piece that the reader pastes', () => {
    expect(diagnostics).toEqual([]);
    const pieces = [...tutorial.matchAll(/```jsonc\n([^]*?)```/g)];
    expect(pieces).toHaveLength(4);
    for (const [, piece] of pieces) expect(text).toContain(piece);
  });

  test('is the starter, but for what the reader changes', () => {
    const [finished, starter] = [parse(text), parse(read('starters/ocean.jsonc'))];
    expect(finished.contacts.slice(0, -1)).toEqual(starter.contacts);
    expect(finished.meta).toEqual({ ...starter.meta, id: 'two-trawlers', title: 'Two Trawlers' });
    for (const key of ['environment', 'templates', 'speakers', 'objectives', 'outcomes'])
      expect(finished[key], key).toEqual(starter[key]);
  });

  test('has the error that the reader is told to try', () => {
    expect(loadMission(text.replace('no fisherman', 'a gunboat')).diagnostics).toContainEqual(
      expect.objectContaining({ severity: 'error', code: 'truthLeak' }),
    );
  });

  test.each([
    ['east', 'east', 'unmasked'],
    ['east', 'west', 'unaware'],
    ['east', 'wait', 'unaware'],
    ['west', 'west', 'unmasked'],
    ['west', 'east', 'unaware'],
    ['west', 'wait', 'unaware'],
  ])('in deal %s, the answer %s ends as %s', (deal, optionId, outcome) => {
    const answer = [{ whenNodeActive: 'which', intent: 'dialogue:choose', payload: { optionId } }];
    const declarations = ['boat', 'dhow'].map((id) => ({
      when: { contactSeenThrough: id },
      intent: 'order:declare',
      payload: { id },
    }));
    const endingOf = (entries) =>
      outcomeOf(mission, { deal, script: loadScript(JSON.stringify(entries), mission).script });
    expect([endingOf([...answer, ...declarations]), endingOf(answer)]).toEqual([outcome, 'unaware']);
  });
});

test('the pages name every condition, every order and every word of each theatre', () => {
  const words = [
    ...Object.keys(PREDICATES),
    ...Object.keys(PAYLOADS),
    // A weapon may also be named by its id in some design's fit, but its id in the catalog always serves.
    ...shippedTheatres().flatMap(({ vocabulary }) => Object.values({ ...vocabulary, anyWeapon: [] }).flat()),
  ];
  expect(words.filter((word) => !referencePages.includes(`\`${word}\``))).toEqual([]);
});
