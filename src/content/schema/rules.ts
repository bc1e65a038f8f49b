/** A theatre's constants. */
import * as z from 'zod';
import { amount, count, degrees, percent, positive, refers, share } from './common.js';
import { searchChannel } from './gear/sensors.js';
import { tactics } from './tactics.js';

const heat = z.strictObject({
  restK: positive.describe('Where every cell starts.'),
  startsWarm: z.boolean().default(false).describe('Ships start as if they had been idling, radiators open.'),
  ambientK: amount,
  radiation: z
    .number()
    .min(0)
    .max(1e-4)
    .describe('A border cell cools by this × (T³ − ambient³) kelvin a second.'),
  conductance: amount.describe('Heat a second, for each kelvin between two cells of conductivity 1.'),
  warnsBelow: share.describe('The thermal performance at which the crew calls an item hot.'),
  stopsBelow: share,
  restartsAbove: share,
  ratedMarginK: amount.describe('Gear that passed its rated temperature restarts this far below it.'),
});

const light = z.strictObject({
  decayPerS: amount,
  floor: positive.describe('Light fainter than this is dropped.'),
});

const power = (usual: number): z.ZodDefault<z.ZodInt> => z.int().min(1).max(16).default(usual);

const weather = z.strictObject({
  dusk: share.describe('The share of their reach that lookouts have at dusk.'),
  night: share.describe('The same at night.'),
  clutter: amount.describe(
    'Times the cube of the sea state, the cross-section of the waves that a low echo must stand out from.',
  ),
  clutterBelowFt: amount.describe('Echoes higher than this are clear of the waves.'),
  layerShare: share.describe('The share of a sound that gets across the layer.'),
});

const land = z.strictObject({
  clearFt: positive.default(1000).describe('Land hides nothing from, or at, this altitude or more.'),
  clearanceNm: positive.default(0.25).describe('How far off the shore a route keeps, where there is room.'),
  warnSeconds: amount
    .default(120)
    .describe('The crew warns of land this long before the ship would reach it.'),
});

const traffic = z.strictObject({
  lookoutNm: amount.default(3).describe('A ship in a lane gives way only to one that is this near.'),
  passingNm: amount.default(0.5).describe('She gives way if they would pass nearer than this.'),
  turnDeg: degrees.default(40).describe('How far she turns to starboard.'),
});

const sensing = z.strictObject({
  falloff: z
    .strictObject({
      light: power(1),
      radio: power(1),
      radar: power(4),
      sound: power(4),
      sonar: power(4),
      sight: power(2),
      beacon: power(2),
      chart: power(4),
    })
    .prefault({})
    .describe('On each channel, gain falls with this power of the range.'),
  settlesAtOnce: z
    .array(searchChannel)
    .default([...searchChannel.options])
    .describe(
      'On these channels a "sensor" holds what is within its reach at once, and never tells its hull.',
    ),
  echoesBySize: z
    .boolean()
    .default(false)
    .describe('A "sensor" finds a larger cross-section farther off, as a ping does.'),
  horizon: z
    .strictObject({ radar: positive, radio: positive, sight: positive, beacon: positive })
    .partial()
    .prefault({})
    .describe(
      'On each channel named, nothing is sensed beyond this × the sum of the square roots of the two heights in feet, in nm.',
    ),
  weather: weather
    .optional()
    .describe('How a mission’s "environment" affects the sensors. Without this, it has no effect.'),
  settlePerS: positive.describe('How quickly info closes on its settled value.'),
  trackedAbove: positive.lt(1),
  identifiedFrom: z.number().positive().max(1),
  bearingMemorySeconds: positive.describe('How long a contact lasts after it was last tracked or revealed.'),
  keepsLostTracks: z.boolean().describe('Whether a lost track stays on the scope for good instead.'),
  mostContacts: z.int().min(2).default(48).describe('How many a ship other than the player’s attends to.'),
  typicalSensitivity: amount.describe('The imager by which a ship reckons how far off it can be tracked.'),
});

const targeting = z.strictObject({
  accuracy: share,
  resolution: positive,
  precision: positive,
  trackingNm: positive,
});
export type Targeting = Readonly<z.output<typeof targeting>>;

const fire = z.strictObject({
  unaided: targeting.describe('The figures of a ship with no working targeting system.'),
  arcDeg: z.number().positive().max(360).describe('Of a mount whose hardpoint gives none.'),
  cellNm: positive.describe('The width of a hull cell, to a weapon with a spread.'),
  commitSeconds: amount.describe('How long before it arrives a shot is rolled.'),
  beamIntervalSeconds: z.number().min(0.1).default(0.25),
  abortSeconds: amount,
  pointDefenceMissNm: positive.describe('Point defence lets pass what will miss by more than this.'),
  leastOdds: share.default(0).describe('A standing engagement holds fire below this chance of a hit.'),
  standOff: share
    .default(0.6)
    .describe('The share of a weapon’s reach at which "keep in arc" holds its target.'),
  broadsides: z
    .boolean()
    .default(false)
    .describe('With no weapon named, every mount takes part, and not just the first.'),
});

const deception = z.strictObject({
  margin: z
    .number()
    .min(1)
    .default(1.15)
    .describe('How far a plume, a burn or a rock’s light may exceed the claim’s.'),
  heatRatio: z
    .number()
    .min(1)
    .default(4)
    .describe('How many times hotter or colder than the claimed ship idles she may glow.'),
  crossSectionRatio: z.number().min(1).default(3),
  firingSettles: z
    .boolean()
    .default(true)
    .describe('Set this if no lie in the theatre survives a shot. It then settles the honest too.'),
});

export const rules = z.strictObject({
  probableFrom: percent,
  confirmedFrom: percent,
  seenThroughAuthority: count,
  alertNm: amount.describe('A track that comes this near slows the clock.'),
  munitionMemorySeconds: amount,
  contactWaypointNm: positive,
  helmWaypointNm: positive,
  stationNm: positive,

  ramRunSeconds: positive,

  repairPerSecond: positive,
  crippledBelow: share,
  command: z
    .strictObject({ system: refers('system'), lateSeconds: amount })
    .optional()
    .describe('Without this system, orders are late.'),
  whenPainted: z.strictObject({
    hostileChance: share,
    neutralChance: share,
    turnInFactor: positive,
    turnInTopKt: amount,
  }),
  stepSeconds: z
    .number()
    .min(0.1)
    .max(5)
    .describe('How often heat, power, light and passive sensing are stepped.'),
  heat,
  light,
  sensing,
  land: land.prefault({}).describe('What a coast does to ships and sensors.'),
  traffic: traffic.prefault({}).describe('How ships with the behaviour "lane" give way.'),
  fire,
  deception: deception.prefault({}),
  tactics: tactics.prefault({}),
  dialogue: z.strictObject({
    lineSeconds: positive,
    wordSeconds: amount,
    dropBelowPriority: amount,
    dropWhenWaiting: count,
    selectionBoost: amount,
  }),
});
export type Rules = Readonly<z.output<typeof rules>>;
