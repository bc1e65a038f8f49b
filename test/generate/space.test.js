// What the shipped space data promises, checked on draws that need no proof.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createGame, loadMission, recordGame } from '../../src/index.js';
import { drawMission, readGenerator } from '../support/engine.js';

const { generator } = readGenerator(readFileSync('generators/space.json', 'utf8'));
const { situations } = generator.data;

function drawn(id, seed, difficulty) {
  const situation = situations.find((each) => each.id === id);
  for (let draw = 0; ; draw++) {
    const { file } = drawMission({ ...generator, situation, difficulty, seed, draw }) ?? {};
    if (file) return { ...file, schemaVersion: 1, meta: { ...file.meta, id: 'drawn' } };
  }
}

test.each([1, 3, 5])('five missions in a row at difficulty %i share no place and no line', (difficulty) => {
  for (const series of ['a', 'b', 'c', 'd']) {
    const said = situations.slice(-5).flatMap(({ id }, turn) => {
      const { meta, nodes } = drawn(id, `${series}-${turn + 1}`, difficulty);
      const lines = nodes.map(({ text }) => text.replace(/{{.*?}}/g, 'her'));
      return [meta.subtitle.split('near')[1], ...new Set(lines)];
    });
    expect(said.filter((line, index) => said.indexOf(line) !== index)).toEqual([]);
  }
});

test.each(situations.map(({ id }) => id))('%s asks a question, and no objective counts the enemy', (id) => {
  const { nodes, objectives } = drawn(id, '1', 3);
  expect(nodes.filter(({ options }) => options)).toHaveLength(1);
  expect(objectives.map(({ type }) => type)).not.toContain('destroy');
});

test('six missions in a row with haulers each offer a different check, and the debrief names it', () => {
  const { inquiries } = JSON.parse(readFileSync('generators/space.json', 'utf8')).lines;
  const sources = ['convoy', 'barrier', 'station', 'strike', 'rescue', 'convoy'].map((id, turn) => {
    const { nodes, outcomes } = drawn(id, `tour-${turn + 1}`, 3);
    const nodeOf = (wanted) => nodes.find((node) => node.id === wanted);
    const { text, options } = nodeOf('offer_check');
    const { source, decline, accept, sound } = inquiries.find(({ offer }) => text.startsWith(offer));
    expect(options.map((option) => option.text)).toEqual([decline, `${accept} (The best rating is then A.)`]);
    expect(nodeOf('honest1_papers').text).toContain(sound);
    expect(outcomes.find(({ rating }) => rating === 'A').debrief).toContain(`do without ${source}.`);
    return source;
  });
  expect(new Set(sources).size).toBe(6);
});

test('the debrief names a late liar only if she was seen', () => {
  const file = drawn('convoy', '2', 5);
  const { name } = file.contacts.find(({ id }) => id === 'lateLiar1');
  const debriefAt = (seconds) => {
    const end = { id: 'end', trigger: { timeAfter: seconds }, effects: [{ endMission: 'unfinished' }] };
    const contacts = file.contacts.map((each) => (each.spawnAt ? { ...each, spawnAt: 20 } : each));
    const game = createGame(
      loadMission(JSON.stringify({ ...file, contacts, events: [...file.events, end] })).mission,
    );
    game.step(100_000);
    return game.debrief().text;
  };
  expect([10, 40].map((seconds) => debriefAt(seconds).includes(name))).toEqual([false, true]);
});

test('an innocent’s excuse is for the oddity that she showed', () => {
  const { lines } = JSON.parse(readFileSync('generators/space.json', 'utf8'));
  const silent = [];
  for (let seed = 1; seed <= 20; seed++) {
    const { contacts, outcomes } = drawn('convoy', String(seed), 1);
    const { name, answersHail, speed } = contacts.find(({ id }) => id === 'suspect1');
    const says = (excuse) => outcomes.at(-1).debrief.includes(`${name} was harmless. ${excuse}`);
    expect(lines.noReplyExcuses.some(says)).toBe(!answersHail);
    expect(lines.fastExcuses.some(says)).toBe(speed > 320);
    silent.push(!answersHail);
  }
  expect(new Set(silent).size).toBe(2);
});

test('a rescue that loses the packet fails for that, and not for the time beside her', () => {
  const file = drawn('rescue', '1', 1);
  const sink = {
    id: 'sink',
    trigger: { timeAfter: 5 },
    effects: [{ damageContact: { id: 'ward', amount: 9000 } }],
  };
  const game = recordGame(loadMission(JSON.stringify({ ...file, events: [...file.events, sink] })).mission);
  game.step(100_000);
  expect(game.recording().log.ending.why).toMatch(/“Keep .* safe”/);
});
