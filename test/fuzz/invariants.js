// What must hold in any game, whatever its mission says.
import assert from 'node:assert/strict';

/** In the state, a tick that never comes and a limit that nothing reaches are infinite. */
const MAY_BE_ENDLESS = /Ticks?\b|^(masking|fuelKt|mostKt|attentionNm|mostContacts)$/;

/** Fails on a NaN or an infinity anywhere in it. Loaded content is frozen, and is left to the loader. */
export function assertFinite(root, name, mayBeEndless = null) {
  const paths = new Map([[root, name]]);
  for (const [holder, path] of paths) {
    const isKeyed = holder instanceof Map || holder instanceof Set || ArrayBuffer.isView(holder);
    for (const [key, value] of isKeyed ? holder.entries() : Object.entries(holder)) {
      const step = isKeyed || Array.isArray(holder) ? '#' : key;
      if (typeof value === 'number') {
        if (Number.isFinite(value)) continue;
        const tail = step === '#' ? path.slice(path.lastIndexOf('.', path.length - 3)) : step;
        if (Number.isNaN(value) || !mayBeEndless?.test(tail)) assert.fail(`${path}.${step} is ${value}`);
      } else if (typeof value === 'string') {
        if (/\b(NaN|Infinity|undefined)\b|\[object /.test(value))
          assert.fail(`${path}.${step} says "${value}"`);
      } else if (typeof value === 'object' && value !== null && !Object.isFrozen(value) && !paths.has(value))
        paths.set(value, `${path}.${step}`);
    }
  }
}

function within(value, least, most, what) {
  if (!(value >= least && value <= most)) assert.fail(`${what} is ${value}, outside ${least} to ${most}`);
}

const assertUnique = (values, what) => assert.equal(new Set(values).size, values.length, `${what} repeat`);

export function checkPicture(picture) {
  assertFinite(picture, 'picture');
  const { ownship, tracks, selected, rail } = picture;
  within(ownship.integrity, 0, 1, 'integrity');
  within(ownship.course, 0, 360, 'course');
  for (const { hp, fullHp } of ownship.zones) within(hp, 0, fullHp, 'a zone’s hit points');
  for (const { odds } of rail.weapons) within(odds ?? 0, 0, 1, 'the chance of a hit');
  for (const { confidence, info, lock, age, bearing } of tracks) {
    within(confidence, 0, 100, 'confidence');
    within(info, 0, 1, 'a track’s hold');
    within(lock ?? 0, 0, 1, 'a lock');
    within(age, 0, picture.time, 'a track’s age');
    within(bearing, 0, 360, 'a bearing');
  }
  const numbers = tracks.map(({ number }) => number);
  assertUnique(numbers, 'track numbers');
  assert(selected === null || numbers.includes(selected), 'the selected track is not on the scope');
}

export function checkState(state) {
  assertFinite(state, 'state', MAY_BE_ENDLESS);
  const { entities } = state.world;
  assertUnique(
    entities.map(({ slot }) => slot),
    'slots',
  );
  for (const { status, damage, design, items, stock, speedKt, headingX, headingY, plant } of entities) {
    assert.notEqual(status, 'gone', 'what is gone is still in the world');
    within(damage.hullHp, 0, design.durability, 'a hull’s hit points');
    within(speedKt, 0, Infinity, 'a speed');
    within(Math.hypot(headingX, headingY), 0.999, 1.001, 'a heading’s length');
    for (const rounds of stock.values()) within(rounds, 0, Infinity, 'a magazine');
    for (const { hp, fitting } of items)
      within(hp ?? 0, 0, fitting.gear.durability ?? 0, 'an item’s hit points');
    for (const kelvin of plant?.cellsK ?? []) within(kelvin, 0, Infinity, 'a temperature');
  }
}

/** The events of a step that was asked for `ticks`, and ran from one tick to another. */
export function checkStep(events, { from, to, ticks, status }) {
  assertFinite(events, 'events');
  within(to - from, status === 'running' ? ticks : 0, ticks, 'the length of a step');
  let last = from;
  for (const { time } of events) {
    const tick = Math.round(time * 10);
    within(tick, last, to, 'an event’s tick');
    last = tick;
  }
}
