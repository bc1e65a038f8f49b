// The loader fills in defaults by itself, for speed. Zod's own parse is the reference for what must come of that.
import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { check, missionFile, openDocument, scriptFile, theatreFile } from '../support/engine.js';
import { loadMission } from '../../src/index.js';
import { edits, mutate } from '../fuzz/mutate.js';

const MUTANTS = Number(process.env.MUTANTS ?? 12);

const textAt = (path) => readFileSync(path, 'utf8');
const filesIn = (folder) =>
  readdirSync(folder).flatMap((name) => (name.endsWith('.json') ? `${folder}/${name}` : []));
const wordsOf = (path) => loadMission(textAt(path)).mission.theatre.vocabulary;
/** Unlike `toEqual`, this tells the order of keys. */
const spelled = (data) => JSON.stringify(data, (_, value) => (value instanceof Map ? [...value] : value));

test.each([
  ...['missions', 'examples'].flatMap(filesIn).map((path) => [path, missionFile, path]),
  ...filesIn('theatres').map((path) => [path, theatreFile]),
  ...[
    ['01-strait-transit', 'shoot-the-airliner'],
    ['08-borrowed-time', 'careful-no-light'],
  ].map(([id, name]) => [
    `missions/playthroughs/${id}/${name}.script.json`,
    scriptFile,
    `missions/${id}.json`,
  ]),
])('%s and its mutants are completed as zod would', (path, schema, mission) => {
  const context = { label: 'It', code: 'shape', vocabulary: mission && wordsOf(mission) };
  const original = JSON.parse(textAt(path));
  const mutants = fc.sample(edits(2), { seed: 7, numRuns: MUTANTS }).map((list) => mutate(original, list));
  const read = [original, ...mutants].map((file) => {
    const document = openDocument(JSON.stringify(file));
    return document.root ? check(document, document.root, schema, context) : {};
  });
  expect(read[0].data).toBeDefined();
  for (const { data, salvaged } of read.filter((each) => each.data))
    expect(spelled(data)).toBe(spelled(schema.parse(salvaged)));
});
