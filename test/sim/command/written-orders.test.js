import { expect, test } from 'vitest';
import { parseOrder, prepare, requestFor, situationOf } from '../../support/engine.js';
import { load } from '../../support/scene.js';

const [state] = prepare(load({ meta: { theatre: 'space' }, contacts: [] }), {});
const situation = situationOf(state, state.player);
const { weapon, zone, ownItem, gear, background, rungIntent } = situation.theatre.vocabulary;
const track = 3;
const pos = { x: 1, y: 2 };

test.each([
  ...['select', 'declare', 'ignore', 'close', 'lock', 'ceaseFire', 'engage', 'keepInArc', 'station'].map(
    (name) => [`order:${name}`, { track }],
  ),
  ...['deselect', 'unlock', 'ceaseFire', 'vent', 'unmask', 'deploy'].map((name) => [`order:${name}`, {}]),
  [rungIntent[0], { track }],
  ['order:engage', { track, weapon: weapon[0], untilDestroyed: true }],
  ['order:keepInArc', { track, weapon: weapon[0] }],
  ['order:aim', { track, item: null }],
  ['order:aim', { track, item: 0 }],
  ['order:abort', { id: 2 }],
  ['order:withdraw', { id: 2 }],
  ['order:shadow', { track, nm: 4 }],
  ['order:shadow', { track, nm: 4, offBow: 0 }],
  ['order:station', { track, pos }],
  ['order:station', { track, bearing: 90, nm: 5 }],
  ['order:setCourse', { course: 30 }],
  ['order:setCourse', { waypoints: [pos, pos] }],
  ['order:setCourse', { waypoint: pos, append: true }],
  ['order:setSpeed', { speed: 12 }],
  ['order:setThrottle', { throttle: 0.5 }],
  ['order:damageControl', { zone: zone[0] }],
  ['order:switch', { item: 'transponder', on: false }],
  ['order:radiators', { open: false }],
  ['order:ping', { bearing: 359.5 }],
  ['order:jam', { bearing: 210 }],
  ['order:jam', { on: false }],
  ['order:deploy', { item: ownItem[0] }],
  ['order:blend', { background: background[0] }],
  ['order:masquerade', { design: 'hauler', allegiance: 'neutral' }],
  [
    'order:masquerade',
    { design: 'hauler', allegiance: 'hostile', name: 'MULE', item: ownItem[0], as: gear[0] },
  ],
  ['dialogue:choose', { optionId: 'yes' }],
])('%s with %j is written back as it was read', (intent, payload) => {
  expect(requestFor(parseOrder({ intent, payload }, situation))).toStrictEqual({ intent, payload });
});
