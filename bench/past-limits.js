// For each limit in docs/missions.md, the text of a mission that is sound but for being just past it.
import { fleet, missionOf, patrols, times, waitingNodes } from './scenes.js';

const withBoat = (fields) => missionOf({ contacts: [{ ...patrols(1).contacts[0], ...fields }] });
const belt = (id) => ({ id, kind: 'belt', pos: { x: 0, y: 0 }, nm: 50, chunks: { of: 'rock', count: 2501 } });

function withOneSpawned(file) {
  const effects = [{ spawnContact: file.contacts.pop() }];
  return {
    ...file,
    nodes: [{ id: 'spawn', speaker: 'xo', text: 'Aye.', trigger: { always: true }, effects }],
  };
}

const FILES = {
  'file size': () => missionOf({ notes: 'x'.repeat(10 * 1024 * 1024) }),
  nesting: () => missionOf({ notes: JSON.parse('['.repeat(64) + ']'.repeat(64)) }),
  contacts: () => patrols(10_001),
  'contacts, one of them spawned': () => withOneSpawned(patrols(10_001)),
  'contacts with heat and light': () => fleet(2001, 1000),
  chunks: () => missionOf({ meta: { theatre: 'space' }, areas: ['inner', 'outer'].map(belt) }),
  nodes: () => waitingNodes(10_001),
  'mission time': () => missionOf({ meta: { durationLimit: 86_401 } }),
  'a small figure': () => withBoat({ hp: 1e-7 }),
  'a large figure': () => withBoat({ speed: 1_000_001 }),
  diagnostics: () => missionOf({ nodes: times(1001, (index) => ({ id: `node${index}`, speaker: 'xo' })) }),
};

export const PAST_LIMITS = Object.fromEntries(
  Object.entries(FILES).map(([name, make]) => [name, () => JSON.stringify(make())]),
);
