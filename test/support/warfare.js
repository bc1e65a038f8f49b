// Liars, and ships to watch them. It is day, heat stays where it is put, and every hull has a mass of 3,000.
import { setDisguise, submit } from './engine.js';
import { craft, DAYLIGHT, gear, INSULATED, launch, openUp, solid, vessel } from './lab.js';
import { north, run } from './scene.js';

/** From 50 nm a plain imager tracks her at once, and has her hull within a second. */
export const boat = (items, fields) => vessel(items, { grid: solid(3, 10), crossSection: 100, ...fields });

export const eye = gear('imager');

export const mask = (fields) =>
  gear('disguise', {
    arcDeg: 120,
    masking: 2,
    bandwidth: { massRatio: 2, backgrounds: ['rock'] },
    ...fields,
  });

/** It burns through `mask` inside 75 nm. */
export const lamp = (fields) => gear('director', { illumination: 150, ...fields });

export const jammer = (fields) => gear('jammer', { coneDeg: 60, reachNm: 100, factor: 0.01, ...fields });

export const launcher = (fields) =>
  gear('deployer', { body: 'pod', charges: 2, launchKt: 360, lifetimeSeconds: 20, ...fields });

/** It fits only the hardpoint of a hull that is `ARMED`, and must have the id `cannon`. */
export const cannon = (fields) => gear('weapon', { name: 'Cannon', hardpoint: 'mount', ...fields });
export const ARMED = { hardpoints: [{ id: 'cannon', type: 'mount', at: { column: 0, row: 0 } }] };

export const pod = (voice, fields) =>
  vessel(
    {
      salt: gear('heatSink'),
      voice: mask({ arcDeg: 360, bandwidth: { massRatio: 9, backgrounds: ['rock'] }, ...voice }),
    },
    { name: 'Pod', crossSection: 100, ...fields },
  );

/** She makes 2.5 kt a second with a plume of 50: half of what a plain thruster does. */
export const HAULER = boat(
  { tug: gear('thruster', { name: 'Tug', thrust: 7500, plume: 50 }) },
  { name: 'Hauler', size: 'large' },
);

export const AS_HAULER = { design: 'hauler', allegiance: 'neutral', iff: 'neutral', name: 'MULE' };
export const AS_ROCK = { background: 'rock' };

/** Each of its chunks has a light of 125π, and lies within 5 nm of that place. */
export const belt = (pos = north(50), chunks = {}) => ({
  id: 'belt',
  kind: 'belt',
  pos,
  nm: 5,
  chunks: { of: 'rock', count: 3, ...chunks },
});

/** A hostile that passes for a hauler, 50 nm north of the origin and facing it. */
export const liar = (items, { hull, pos = north(50), id = 'liar', ...fields } = {}) =>
  craft(id, boat({ mask: mask(), ...items }, hull), pos, {
    name: 'WOLF',
    truth: { allegiance: 'hostile', type: 'raider' },
    course: 180,
    behavior: { kind: 'cruise' },
    deception: AS_HAULER,
    ...fields,
  });

/** One of the player's own faction, who can hear an echo. */
export const ally = (pos, items, fields) =>
  craft('ally', boat({ eye, radar: gear('pinger'), ...items }), pos, { faction: 'blue', ...fields });

const rung = (id, probe, fields) => ({
  id,
  name: id,
  probe,
  seconds: 1,
  authority: 2,
  confidence: 20,
  does: 'It helps.',
  ...fields,
});

const RUNGS = [
  rung('illuminate', 'paint', { power: 50 }),
  rung('hail', 'radio'),
  rung('listen', 'emitter'),
  rung('look', 'look'),
];

/** `items` are the player's, besides her eye. */
export const warScene = ({ items, hull, rules, designs, ownship, ...fields } = {}) => ({
  own: boat({ eye, ...items }, hull),
  ownship: { faction: 'blue', ...ownship },
  suns: DAYLIGHT,
  rules: { ...INSULATED, probableFrom: 10, confirmedFrom: 30, deception: { firingSettles: false }, ...rules },
  designs: { hauler: HAULER, pod: pod(), ...designs },
  rungs: RUNGS,
  ...fields,
});

/** That scene as the player has it, two seconds in. */
export function play(fields, options) {
  const game = launch(warScene(fields), options);
  run(game, 2);
  return game;
}

/** That scene laid open, two seconds in. */
export function watch(fields, seed) {
  const lab = openUp(warScene(fields), seed);
  const { state, world, entity, observer } = lab;
  const trackOn = (subject, of) => observer(of).bySubject.get(subject)?.track;
  const belief = (on = 'liar', of) => trackOn(entity(on), of);
  lab.run(2);
  return {
    ...lab,
    trackOn,
    belief,
    /** Gives the player's order, which must be allowed, and runs on. */
    order(name, payload, seconds = 0.1) {
      const answer = submit(state, state.player, { intent: `order:${name}`, payload }, true);
      if (!answer.ok) throw new Error(answer.reason);
      lab.run(seconds);
    },
    tell: (story, id = 'liar') => setDisguise(world, entity(id), story),
    bodies: () => world.bodies.map(({ body }) => body),
  };
}
