// A captain who gives any order at all, with the invariants checked between them.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { describeEvent, PAYLOADS, prepare, record } from '../support/engine.js';
import { packRecording, replay, unpackRecording } from '../../src/index.js';
import { between, oneOf, position, seed } from '../properties/generators.js';
import { assertFinite, checkPicture, checkState, checkStep } from './invariants.js';
import { index, nth } from './mutate.js';

const TICKS = 10_000;
/** A mission that keeps ending at once has shown all that it can. */
const MOST_GAMES = 8;
const REPLAYED_S = 200;

const figure = oneOf(0, 1e-6, 0.5, 1, 5, 30, 200, 359, 900, 1e6, -1, 1e300, NaN, Infinity);
const point = fc.oneof(position(0, 40), position(0, 1), fc.record({ x: figure, y: figure }));

/** Values for the fields of a payload. The rest come from the offers in the picture. */
const FIELDS = {
  ...Object.fromEntries(
    ['nm', 'offBow', 'course', 'speed', 'bearing', 'throttle'].map((key) => [key, figure]),
  ),
  ...Object.fromEntries(['untilDestroyed', 'append', 'on', 'open'].map((key) => [key, fc.boolean()])),
  waypoint: point,
  pos: point,
  waypoints: fc.array(point, { maxLength: 3 }),
};

const madeUp = fc.oneof(
  ...Object.entries(PAYLOADS).map(([intent, schema]) => {
    const fields = Object.entries(FIELDS).filter(([key]) => key in schema.shape);
    return fc.record({
      intent: fc.constant(intent),
      payload: fc.record(Object.fromEntries(fields), { requiredKeys: [], noNullPrototype: true }),
    });
  }),
);

const turn = fc.record({ ticks: oneOf(0, 1, 7, 40, 150, 400, 900), pick: index, track: index, madeUp });

export const captain = fc.noBias(
  fc.record({ seed, forkAt: between(0, 20), turns: fc.array(turn, { minLength: 30, maxLength: 30 }) }),
);

function offersIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  const inner = Object.values(value).flatMap(offersIn);
  return value.order && !value.refusal ? [value.order, ...inner] : inner;
}

function ordersFor({ pick, track, madeUp }, { tracks, dialogue, rail, ownship, warfare, shots }) {
  const open = dialogue?.options.filter(({ refusal }) => !refusal) ?? [];
  const offers = offersIn([rail, pick % 2 ? [ownship, warfare, shots] : []]);
  return [
    open.length > 0 && { intent: 'dialogue:choose', payload: { optionId: nth(open, pick).id } },
    offers.length > 0 && nth(offers, track),
    madeUp,
    pick % 3 === 0 && rail.engage.order,
    pick % 3 === 1 &&
      tracks.length > 0 && { intent: 'order:select', payload: { track: nth(tracks, track).number } },
  ].filter(Boolean);
}

/** Plays until the end, a choice that it cannot answer, or `mostTicks`. Returns the game and its ticks. */
function playOne(mission, { turns, forkAt, ...options }, mostTicks, tally) {
  const [state, player] = prepare(mission, options);
  const game = record(state, player, {});
  const { world } = state;
  let [twin, idleTurns] = [null, 0];
  assertFinite(game.chart(), 'chart');
  for (let count = 0; world.tick < mostTicks && !state.narrative.end && idleTurns < turns.length; count++) {
    if (count === forkAt) twin = game.fork();
    const [from, ticks] = [world.tick, Math.min(nth(turns, count).ticks, mostTicks - world.tick)];
    const events = game.step(ticks);
    const picture = game.picture();
    checkStep(events, { from, to: world.tick, ticks, status: picture.status });
    assertFinite(events.map(describeEvent), 'log');
    checkPicture(picture);
    if (count % 8 === 0) checkState(state);
    idleTurns = world.tick > from ? 0 : idleTurns + 1;
    tally.addEvents(events);

    twin?.step(ticks);
    for (const order of ordersFor(nth(turns, count), picture)) {
      assertFinite([game.warning(order), game.order(order)], 'answer');
      twin?.order(order);
    }
    if (twin && count === forkAt + 3) {
      assert.equal(twin.hash(), game.hash(), 'a fork went another way');
      twin = null;
    }
  }
  checkState(state);
  assertFinite([game.result(), game.debrief(), game.forecast()], 'result');
  return [game, world.tick];
}

/** Plays 10,000 ticks, over several games if they end. The last one is saved and opened, and its start replayed. */
export async function play(mission, options, tally) {
  let [left, game] = [TICKS, null];
  for (let count = 0; left > 0 && count < MOST_GAMES; count++) {
    const turns = [...options.turns.slice(count), ...options.turns.slice(0, count)];
    const [played, ticks] = playOne(
      mission,
      { ...options, turns, seed: `${options.seed}-${count}` },
      left,
      tally,
    );
    [left, game] = [left - ticks, played];
  }
  tally.add(left === 0 ? 'played in full' : 'played in part');
  const again = replay(await unpackRecording(await packRecording(game.recording())), { until: REPLAYED_S });
  assert.equal(again.difference, null, 'a replay went another way');
}
