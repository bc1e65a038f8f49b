// Truth cannot leak through a lie that is believed, nor into what a captain does.
import fc from 'fast-check';
import { test } from 'vitest';
import { copyUnfrozen, situationOf, think } from '../support/engine.js';
import { craft, gear, inLab, solid } from '../support/lab.js';
import { SURE, weapon } from '../support/range.js';
import { at, give, north } from '../support/scene.js';
import {
  AS_HAULER,
  AS_ROCK,
  belt,
  boat,
  eye,
  HAULER,
  jammer,
  lamp,
  launcher,
  liar,
  mask,
  play,
  warScene,
  watch,
} from '../support/warfare.js';
import * as any from './generators.js';
import { expectSame, Tally } from './tally.js';
import { playTwins } from './twins.js';

const record = (fields) => fc.record(fields, { noNullPrototype: true });
const order = (name, payload = {}) =>
  record(payload).map((picked) => ({ intent: `order:${name}`, payload: picked }));
const planOf = (length, orders) =>
  fc.array(record({ ticks: any.between(1, 30), order: fc.oneof(...orders) }), {
    minLength: length,
    maxLength: length,
  });

const STEPPED = { stepSeconds: 0.5 };

/** None of her paints can burn through `mask` from beyond 25 nm. Her gun never hits, since a hit tells of the true hull. */
const INSPECTOR = {
  radar: gear('pinger', { illumination: 50 }),
  lamp: lamp({ illumination: 50 }),
  gun: weapon({ killChance: { ship: 1e-6 } }),
  sight: gear('targeting'),
  horn: jammer(),
};

const ON_A_TRACK = [
  'select',
  'lock',
  'illuminate',
  'hail',
  'listen',
  'declare',
  'engage',
  'shadow',
  'ignore',
  'jam',
  'ping',
];
const inquiries = (track) => [
  ...ON_A_TRACK.map((name) => order(name, { track })),
  order('aim', { track, item: any.between(0, 1) }),
  order('ping'),
];

/** What she really is. Her light is the same whatever this says. */
const secret = record({
  allegiance: any.allegiance,
  type: any.warType,
  name: any.shipName,
  rows: any.between(6, 14),
  size: any.oneOf('small', 'medium'),
  hidden: any.oneOf(weapon(), jammer(), gear('cargo'), gear('emitter')),
});

const disguised = ({ allegiance, type, name, rows, size, hidden }, items, { hull, ...fields }) =>
  liar(
    { hidden, ...items },
    {
      name,
      truth: { allegiance, type },
      hull: { grid: solid(3, rows), mass: 3000, size, ...hull },
      ...fields,
    },
  );

const inquiry = (contacts, fields) =>
  inLab(warScene({ items: INSPECTOR, rules: STEPPED, meta: { initialRoe: 'free' }, contacts, ...fields }));

test('a believed masquerader is the honest ship that she claims to be, and so is her decoy', () => {
  const tally = new Tally();
  const cases = {
    seed: any.seed,
    secret,
    nm: any.oneOf(40, 150, 400),
    plan: planOf(16, inquiries(any.between(1, 2))),
  };
  any.check(6, cases, ({ secret, nm, ...game }) => {
    const { tug } = HAULER.items;
    const tube = launcher({ lifetimeSeconds: 8 });
    const fields = {
      pos: north(nm),
      course: 180,
      sensor: { iffMode: 'mil', emitting: true },
      behavior: { kind: 'cruise' },
    };
    const honest = craft('liar', { ...HAULER, items: { tug, tube } }, fields.pos, {
      ...fields,
      name: 'MULE',
      truth: { allegiance: 'neutral', type: 'hauler' },
    });
    const lying = disguised(
      secret,
      { drive: { ...tug, name: 'Racer' }, tube },
      { ...fields, deception: AS_HAULER },
    );
    const nodes = [at(4, { orderContact: { id: 'liar', speed: 20, deploy: true } })];
    playTwins(
      [honest, lying].map((contact) => inquiry([contact], { nodes })),
      game,
      tally,
    );
  });
  tally.expectOften(['track-new', 'track-lost', 'rung-done', 'ping', 'accepted', 'refused: no-track']);
});

test('a believed rock gives away nothing of the ship inside it', () => {
  const tally = new Tally();
  const cases = {
    seed: any.seed,
    secrets: fc.tuple(secret, secret),
    plan: planOf(12, inquiries(any.between(1, 4))),
  };
  any.check(6, cases, ({ secrets, ...game }) => {
    const worlds = secrets.map((truth, index) => {
      const sensor = { iffMode: index === 0 ? 'mil' : 'none', emitting: index === 0 };
      return inquiry([disguised(truth, {}, { deception: AS_ROCK, sensor })], { areas: [belt()] });
    });
    playTwins(worlds, game, tally);
  });
  tally.expectOften(['rung-done', 'ping', 'accepted', 'refused: wrong-domain']);
});

test('a believed rock answers every order as a real chunk in its place does', () => {
  const tally = new Tally();
  const cases = { seed: any.seed, secret, plan: planOf(12, inquiries(fc.constant(1))) };
  any.check(4, cases, ({ seed, secret, plan }) => {
    const areas = [belt(north(50), { count: 1 })];
    const scene = (contacts) => ({ items: INSPECTOR, rules: STEPPED, areas, contacts });
    const [{ x, y, course }] = play(scene([]), { seed }).picture().tracks;
    // She lies a hair to the east of the one chunk, so she is track 2 and it is track 1.
    const fields = {
      deception: AS_ROCK,
      pos: { x: x + 1e-9, y },
      course,
      sensor: { iffMode: 'mil', emitting: true },
      hull: { crossSection: 125 * Math.PI },
    };
    const game = play(scene([disguised(secret, { mask: mask({ arcDeg: 360 }) }, fields)]), { seed });
    const [chunk, ship] = [1, 2].map((number) => {
      const fork = game.fork();
      const log = plan.map(({ ticks, order: { intent, payload } }) => {
        const answer = give(fork, intent, { ...payload, track: number });
        const events = fork.step(ticks).map(({ type, answered }) => [type, answered]);
        const { tracks, rail } = fork.picture();
        tally.add(answer.ok ? 'accepted' : 'refused');
        return [answer, events, tracks[number - 1], rail];
      });
      const blurred = (key, value) =>
        key === 'track' || key === 'number'
          ? 0
          : typeof value === 'number'
            ? Number(value.toFixed(5))
            : value;
      return JSON.parse(JSON.stringify(log, blurred).replaceAll(`TRACK 000${number}`, 'TRACK'));
    });
    expectSame([chunk, ship]);
  });
  tally.expectOften(['accepted', 'refused']);
});

test('a captain gives the same orders whatever lies behind a story, and whoever is there unseen', () => {
  const tally = new Tally();
  const nature = record({
    doubtsWithinNm: any.oneOf(0, 90, 90),
    presumesHostile: fc.boolean(),
    jams: fc.boolean(),
    passesFor: any.oneOf(undefined, { design: 'hauler', allegiance: 'neutral' }),
  });
  const cases = {
    seed: any.seed,
    nature,
    task: any.oneOf('patrol', 'hunt', 'ambush', 'flee'),
    story: any.oneOf(
      { ...AS_HAULER, allegiance: 'friendly' },
      AS_HAULER,
      { ...AS_HAULER, allegiance: 'friendly' },
      AS_ROCK,
    ),
    secrets: fc.tuple(secret, secret),
    ghostAt: any.position(5, 40),
  };
  any.check(10, cases, ({ seed, nature, task, story, secrets, ghostAt }) => {
    const items = {
      ...INSPECTOR,
      eye,
      mask: mask(),
      thruster: gear('thruster'),
      sight: gear('targeting', SURE),
    };
    const her = craft('her', boat(items), north(5), {
      truth: { allegiance: 'hostile', type: 'picket' },
      course: 0,
      speed: 30,
      doctrine: { temperament: 'own', task, roe: 'free' },
    });
    const ghost = craft('ghost', boat({ eye, gun: weapon() }, { crossSection: 0 }), ghostAt);
    const histories = secrets.map((truth, index) => {
      const stranger = disguised(truth, story === AS_ROCK ? {} : { radar: gear('pinger') }, {
        deception: story,
        pingSeconds: 7,
      });
      const { state, entity, run } = watch(
        {
          rules: STEPPED,
          hull: { crossSection: 0 },
          areas: [belt()],
          temperaments: {
            own: {
              character: 'Any.',
              leastOdds: 0,
              standOff: 0.5,
              pingSeconds: 5,
              aimsAt: ['pinger'],
              ...nature,
            },
          },
          contacts: index === 0 ? [her, stranger] : [ghost, stranger, her],
        },
        seed,
      );
      const post = state.seats.find(({ ship }) => ship === entity('her'));
      return Array.from({ length: 16 }, () => {
        run(0.7);
        // She does not repeat an order that stands, so those are compared too.
        const orders = think({ ...copyUnfrozen(post.captain), pingTick: 0 }, situationOf(state, post));
        const { station, engagements, aim } = post.command;
        return { orders, standing: structuredClone([post.helm, station, engagements, aim]) };
      });
    });
    expectSame(histories);
    for (const { orders, standing } of histories[0]) {
      for (const { kind } of orders) tally.add(kind);
      tally.add(`station: ${standing[1]?.kind}`);
    }
  });
  tally.expectOften(['ceaseFire', 'rung', 'switch', 'ping', 'station: arc', 'station: shadow']);
});
