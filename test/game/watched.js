// A disguised ship under a hostile's eye, for the tests of warnings.
import { expect } from 'vitest';
import { craft, gear, launch } from '../support/lab.js';
import { give, logged, north, run } from '../support/scene.js';
import {
  ARMED,
  belt,
  boat,
  cannon,
  eye,
  jammer,
  lamp,
  launcher,
  mask,
  pod,
  warScene,
} from '../support/warfare.js';

export const HERE = { x: 0, y: 0 };
export const HAULER = { design: 'hauler' };
export const ROCK = { background: 'rock' };

const DISGUISES = {
  none: [],
  hauler: [['masquerade', HAULER]],
  rock: [
    ['radiators', { open: false }],
    ['blend', ROCK],
  ],
  'hauler whose cannon passes for a tool': [['masquerade', { ...HAULER, item: 'cannon', as: 'own.popgun' }]],
  'hauler whose radar passes for a cannon': [['masquerade', { ...HAULER, item: 'radar', as: 'own.cannon' }]],
};

/** A hostile with sharp senses comes into view dead ahead, after the disguise is on. */
export function watched(disguise, fields = {}) {
  const watcher = craft('watcher', boat({ eye, ear: gear('listener') }), north(50), {
    name: 'ARGUS',
    truth: { allegiance: 'hostile', type: 'raider' },
    sensor: { iffMode: 'mil' },
    spawnAt: 3,
  });
  const scene = warScene({
    items: {
      mask: mask(),
      thruster: gear('thruster'),
      fins: gear('radiator', { emissivity: 0 }),
      radar: gear('pinger'),
      lamp: lamp(),
      horn: jammer(),
      popgun: gear('weapon'),
      cannon: cannon(),
      tube: launcher(),
      vent: gear('vent', { opacity: 0.1 }),
    },
    hull: { ...ARMED, grid: Array(14).fill('###'), mass: 3000 },
    designs: { pod: pod({ bandwidth: { massRatio: 9 } }) },
    areas: [belt(HERE)],
    meta: { initialRoe: 'free' },
    contacts: [watcher],
    ...fields,
  });
  const game = launch(scene, { isRecorded: true });
  for (const order of DISGUISES[disguise]) expect(give(game, ...order)).toEqual({ ok: true });
  run(game, 6);
  const track = game.picture().tracks.find(({ background }) => background === null).number;
  for (const name of ['select', 'declare']) give(game, name, { track });
  run(game, 0.1);
  return game;
}

export const request = (name, payload) => ({ intent: name.includes(':') ? name : `order:${name}`, payload });
export const warning = (game, ...order) => game.warning(request(...order));
export const isSeenThrough = (game) =>
  logged(game, 'ARGUS').opinions.some(({ text }) => text.includes('seen through'));
