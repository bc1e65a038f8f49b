/** Every light that there is to see on one step, in flat columns for the loop in `passive.ts`. */
import type { Veil } from '../../../math/clouds.js';
import { exp } from '../../../math/portable.js';
import { ticksToSeconds } from '../../../math/units.js';
import type { Entity, Light } from '../../world/entity.js';
import type { World } from '../../world/world.js';
import { falseLightsOf } from './appearance.js';
export const NO_FACTION = -1;

/** Each subject has a row in the columns. After those come rows for the false lights of masked ships. */
export interface Sky {
  readonly subjects: readonly Entity[];
  /** By subject: the row of her false lights, or 0 if she shows none. */
  readonly falseRows: Int32Array;
  readonly lightsByRow: readonly (readonly Light[])[];
  readonly xs: Float64Array;
  readonly ys: Float64Array;
  readonly lights: Float64Array;
  /** Of the lights that come from an item: the strongest, the weakest, how many, and whether any is a new act. */
  readonly brightest: Float64Array;
  readonly faintest: Float64Array;
  readonly itemCounts: Int32Array;
  readonly hasNewAct: Int32Array;
  readonly slots: Int32Array;
  /** Its own slot, or for a munition its launcher's. Nobody tracks what they or an ally launched. */
  readonly owners: Int32Array;
  /** By its place in `factionNames`. */
  readonly factions: Int32Array;
  readonly factionNames: ReadonlyMap<string | null, number>;
  readonly veil: Veil;
  /** The share of the way to its settled value that info has still to go after one step. */
  readonly lag: number;
  /** Scratch, for what one observer perceives or did: which subject, how far, and the gain for each unit of light. */
  readonly noted: Int32Array;
  readonly notedGains: Float64Array;
  readonly rangesNm: Float64Array;
}

const [FLOAT_COLUMNS, INTEGER_COLUMNS] = [7, 7];

export function surveySky(world: World, subjects: readonly Entity[]): Sky {
  const lightsByRow: Light[][] = subjects.map(({ lights }) => lights);
  const falseRows = subjects.map((subject) => {
    const shown = subject.claim && falseLightsOf(subject, world);
    return shown ? lightsByRow.push(shown) - 1 : 0;
  });
  const { length } = lightsByRow;
  // For a small mission, getting the memory for each column would cost more than all the sensing.
  const buffer = new ArrayBuffer(length * (8 * FLOAT_COLUMNS + 4 * INTEGER_COLUMNS));
  const floats = (column: number): Float64Array => new Float64Array(buffer, 8 * length * column, length);
  const integers = (column: number): Int32Array =>
    new Int32Array(buffer, length * (8 * FLOAT_COLUMNS + 4 * column), length);
  const factionNames = new Map<string | null, number>([[null, NO_FACTION]]);
  const { rules, stepTicks } = world.theatre;
  const sky = {
    subjects,
    falseRows: integers(6),
    lightsByRow,
    xs: floats(0),
    ys: floats(1),
    lights: floats(2),
    brightest: floats(3),
    faintest: floats(4),
    itemCounts: integers(0),
    hasNewAct: integers(1),
    slots: integers(2),
    owners: integers(3),
    factions: integers(4),
    factionNames,
    veil: world.veil,
    lag: exp(-rules.sensing.settlePerS * ticksToSeconds(stepTicks)),
    noted: integers(5),
    notedGains: floats(5),
    rangesNm: floats(6),
  };
  sky.falseRows.set(falseRows);
  subjects.forEach(({ x, y, slot, launchedBy, faction }, index) => {
    if (!factionNames.has(faction)) factionNames.set(faction, factionNames.size);
    sky.xs[index] = x;
    sky.ys[index] = y;
    sky.slots[index] = slot;
    sky.owners[index] = launchedBy ? launchedBy.slot : slot;
    sky.factions[index] = factionNames.get(faction) ?? NO_FACTION;
  });
  lightsByRow.forEach((lights, index) => {
    let total = 0;
    let brightest = 0;
    let faintest = Infinity;
    let count = 0;
    for (const { item, strength, isNew } of lights) {
      total += strength;
      if (item === null) continue;
      brightest = Math.max(brightest, strength);
      faintest = Math.min(faintest, strength);
      count++;
      if (isNew) sky.hasNewAct[index] = 1;
    }
    sky.lights[index] = total;
    sky.brightest[index] = brightest;
    sky.faintest[index] = faintest;
    sky.itemCounts[index] = count;
  });
  return sky;
}
