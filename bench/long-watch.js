// Missions that stay busy for 24 hours: launches, tracks that come and go, and nodes that repeat.
import { readFileSync } from 'node:fs';
import { missionOf, scatter, times } from './scenes.js';

const PLENTY = 1e6;
const META = { initialRoe: 'free', durationLimit: 86_400 };

/** It speaks at once, and again every so many seconds. */
const repeating = (id, afterSeconds, { effects = [], ...fields }) => [
  {
    id: `start-${id}`,
    speaker: 'xo',
    text: 'Standing by.',
    trigger: { always: true },
    effects: [{ queueNode: { nodeId: id } }],
  },
  {
    id,
    speaker: 'xo',
    text: 'Still with us: {{contact:mark}}.',
    once: false,
    effects: [{ queueNode: { nodeId: id, afterSeconds } }, ...effects],
    ...fields,
  },
];

const order = (name, payload) => ({ order: { intent: `order:${name}`, payload } });

const nodes = (chores) => [
  ...repeating('ask', 45, {
    options: [{ id: 'aye', text: 'Carry on.' }],
    timeoutSeconds: 10,
    defaultOption: 'aye',
  }),
  ...repeating('chores', 120, { effects: [order('declare', { id: 'mark' }), ...chores] }),
  ...repeating('fire', 150, { effects: [order('engage', { id: 'mark' })] }),
];

const contact = (id, allegiance, fields) => ({
  id,
  name: id.toUpperCase(),
  truth: { allegiance, type: 'picket' },
  course: 0,
  speed: 0,
  ...fields,
});

/** It runs out of sensor range and back, over and over. */
const shuttle = (index, nearNm, farNm, fields) => {
  const waypoints = [farNm, nearNm].map((nm) => scatter(index, nm, nm));
  const behavior = { kind: 'patrol', loop: true, waypoints };
  return contact(`shuttle${index}`, 'neutral', { pos: waypoints[1], behavior, ...fields });
};

const raider = (index, fields) =>
  contact(`raider${index}`, 'hostile', {
    pos: scatter(index, 12, 16),
    behavior: { kind: 'attack', targetId: 'mark', firesAt: 30, reloadSeconds: 170 + index },
    ...fields,
  });

const mark = (fields) => contact('mark', 'hostile', { pos: { x: 0, y: 8 }, hp: PLENTY, ...fields });

/** Space, where nothing wears out or runs out and hits barely scratch, so that one fight lasts all day. */
function endlessSpace() {
  const figures = { damage: 1e-6, resilience: undefined, charges: PLENTY, stock: PLENTY };
  return JSON.parse(readFileSync('theatres/space.json', 'utf8'), (key, value) =>
    typeof value === 'number' && Object.hasOwn(figures, key) ? figures[key] : value,
  );
}

export const LONG_WATCHES = {
  sea: missionOf({
    meta: META,
    ownship: { speed: 0, magazines: { harpoon: PLENTY, gun: PLENTY }, sensors: { radarRange: 30 } },
    contacts: [
      mark({ domain: 'surface' }),
      ...times(3, (index) => raider(index, { domain: 'surface' })),
      ...times(6, (index) => shuttle(index, 10, 40 + 8 * index, { domain: 'air', alt: 9000, speed: 480 })),
    ],
    nodes: nodes([
      { revealTruth: 'mark' },
      order('iff', { id: 'shuttle0' }),
      order('hail', { id: 'shuttle1' }),
    ]),
  }),
  space: missionOf({
    meta: { ...META, theatre: endlessSpace() },
    ownship: { speed: 0 },
    contacts: [
      mark({ domain: 'ship', design: 'corvette', doctrine: 'steady' }),
      ...times(2, (index) =>
        shuttle(index, 20, 250, { domain: 'ship', design: 'scout', speed: 900, pingSeconds: 90 }),
      ),
    ],
    nodes: nodes([order('ping', {}), order('deploy', {}), order('vent', {}), order('lock', { id: 'mark' })]),
  }),
};
