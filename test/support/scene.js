// The smallest missions that show a rule, and ways to play them.
import { createGame, loadMission, loadScript, recordGame } from '../../src/index.js';

/** A stopped, honest, friendly warship, ten miles north. */
export const contact = (id, fields = {}) => ({
  id,
  name: 'KESTREL',
  domain: 'surface',
  truth: { allegiance: 'friendly', type: 'corvette' },
  pos: { x: 0, y: 10 },
  course: 90,
  speed: 0,
  sensor: { emitting: true, iffMode: 'mil' },
  ...fields,
});

export const hostile = (id, fields = {}) =>
  contact(id, { truth: { allegiance: 'hostile', type: 'gunboat' }, sensor: {}, ...fields });

/** A node that fires at once, unless it is given another trigger. */
export const node = (id, fields = {}) => ({
  id,
  speaker: 'xo',
  text: 'Aye.',
  trigger: { always: true },
  ...fields,
});

export const outcome = (id, rating, condition) => ({
  id,
  rating,
  condition,
  title: id,
  debrief: 'It is over.',
});

/** A stopped ship heading north, in a mission that ends only when its hour is up. `meta` and `ownship` merge. */
export const scene = ({ meta, ownship, ...rest } = {}) => ({
  schemaVersion: 1,
  meta: {
    id: 'scene',
    title: 'Scene',
    briefing: 'Keep watch.',
    difficulty: 1,
    initialRoe: 'tight',
    durationLimit: 3600,
    ...meta,
  },
  ownship: { speed: 0, ...ownship },
  contacts: [],
  speakers: { xo: { name: 'XO', role: 'Executive officer' } },
  nodes: [],
  objectives: [],
  outcomes: [outcome('over', 'C', { always: true })],
  ...rest,
});

const orThrow = (value, diagnostics) => {
  if (!value) throw new Error(diagnostics.map(({ line, message }) => `${line}: ${message}`).join('\n'));
  return value;
};

export function load(fields, options) {
  const { mission, diagnostics } = loadMission(JSON.stringify(scene(fields), null, 1), options);
  return orThrow(mission, diagnostics);
}

export function scriptFor(mission, entries) {
  const { script, diagnostics } = loadScript(JSON.stringify(entries), mission);
  return orThrow(script, diagnostics);
}

/** Starts a scene. `script` is a list of entries. */
export function start(fields, { script, isRecorded, ...options } = {}) {
  const mission = load(fields);
  return (isRecorded ? recordGame : createGame)(mission, {
    ...options,
    script: script && scriptFor(mission, script),
  });
}

/** The log's entry for the contact of that name, in a game started with `isRecorded`. */
export const logged = (game, name = 'KESTREL') =>
  game.recording().log.bodies.find((body) => body.name === name);

/** Runs for that many seconds, and returns the events. */
export const run = (game, seconds) => game.step(Math.round(seconds * 10));

export const track = (game, number = 1) => game.picture().tracks.find((found) => found.number === number);

/** `give(game, 'iff', { track: 1 })` */
export const give = (game, name, payload) =>
  game.order({ intent: name.includes(':') ? name : `order:${name}`, payload });

export const seeds = (count) => Array.from({ length: count }, (_, index) => String(index + 1));

/** Starts a scene and runs its first tick, so that whatever is in reach is on the scope. */
export function open(fields, options) {
  const game = start(fields, options);
  game.step();
  return game;
}

export const ship = (game) => game.picture().ownship;

export const ofType = (events, ...types) => events.filter(({ type }) => types.includes(type));

/** When events of that type came. */
export const timesOf = (events, type) => ofType(events, type).map(({ time }) => time);

/** A node that does nothing but apply its effects at that time. Keep them 3 s apart, or they will queue. */
export const at = (seconds, ...effects) =>
  node(`at-${seconds}`, { trigger: { timeAfter: seconds }, effects });

/** Authorises fire on those contacts from the first tick. */
export const release = (...ids) =>
  node('release', { effects: ids.map((id) => ({ setFlag: { key: `auth.release.${id}`, value: true } })) });

export const north = (nm) => ({ x: 0, y: nm });

export const aircraft = (id, fields = {}) => contact(id, { domain: 'air', alt: 20000, ...fields });

export const submarine = (id, fields = {}) => hostile(id, { domain: 'subsurface', pos: north(6), ...fields });

/** A hostile that fires on the ship at once, and only once. */
export const raider = (id, fields = {}) =>
  hostile(id, {
    behavior: { kind: 'attack', targetId: 'ownship', firesAt: 200, reloadSeconds: 9999 },
    ...fields,
  });

const RUNG_SECONDS = { iff: 3, esm: 8, hail: 15, illuminate: 2, investigate: 120 };

/** Orders those rungs on track 1 together, waits for the slowest, and returns the events. */
export function climb(game, ...rungs) {
  for (const rung of rungs) {
    const answer = give(game, rung, { track: 1 });
    if (!answer.ok) throw new Error(answer.reason);
  }
  return run(game, Math.max(...rungs.map((rung) => RUNG_SECONDS[rung])));
}

/** Starts a scene with one more node, which says "Now." once the condition holds. */
export const watchFor = (trigger, { nodes = [], ...fields } = {}, options = {}) =>
  start({ ...fields, nodes: [...nodes, node('watch', { trigger, text: 'Now.', priority: 10 })] }, options);

/** When the node of `watchFor` spoke, or undefined. */
export const heardAt = (events) => events.find(({ text }) => text === 'Now.')?.time;
