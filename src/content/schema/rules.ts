/** A theatre's constants. */
import * as z from 'zod';
import { amount, count, degrees, percent, positive, refers, share } from './common.js';
import { searchChannel } from './gear/sensors.js';
import { tactics } from './tactics.js';

const heat = z.strictObject({
  restK: positive.describe('The temperature at which every cell starts, in kelvin.'),
  startsWarm: z.boolean().default(false).describe('Ships start as if they had been idling, radiators open.'),
  ambientK: amount.describe('The temperature that hulls and fins cool toward, in kelvin.'),
  radiation: z
    .number()
    .min(0)
    .max(1e-4)
    .describe('A border cell cools by this × (T³ − ambient³) kelvin a second.'),
  conductance: amount.describe('Heat a second, for each kelvin between two cells of conductivity 1.'),
  warnsBelow: share.describe('The thermal performance at which the crew calls an item hot.'),
  stopsBelow: share.describe('Gear stops when its thermal performance falls to this.'),
  restartsAbove: share.describe('It restarts above this, which must be more than "stopsBelow".'),
  ratedMarginK: amount.describe('Gear that passed its rated temperature restarts this far below it.'),
});

const light = z.strictObject({
  decayPerS: amount.describe('Light that is not renewed fades by e to the minus this each second.'),
  floor: positive.describe('Light fainter than this is dropped.'),
});

const power = (usual: number): z.ZodDefault<z.ZodInt> => z.int().min(1).max(16).default(usual);

const weather = z.strictObject({
  dusk: share.describe('The share of their reach that lookouts have at dusk.'),
  night: share.describe('The same at night.'),
  clutter: amount.describe(
    'Times the cube of the sea state, the cross-section of the waves that a low echo must stand out from.',
  ),
  clutterBelowFt: amount.describe('Echoes from more feet up than this are clear of the waves.'),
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
      light: power(1).describe('For imagers.'),
      radio: power(1).describe('For hearing emissions.'),
      radar: power(4).describe('For radar and pings.'),
      sound: power(4).describe('For passive sonar.'),
      sonar: power(4).describe('For active sonar.'),
      sight: power(2).describe('For lookouts.'),
      beacon: power(2).describe('For AIS.'),
      chart: power(4).describe('For charts.'),
    })
    .prefault({})
    .describe('On each channel, gain falls with this power of the range.'),
  settlesAtOnce: z
    .array(searchChannel)
    .default([...searchChannel.options])
    .describe(
      'On these channels a "sensor" holds what is within its reach at once, and never tells its hull. On others it builds up info.',
    ),
  echoesBySize: z
    .boolean()
    .default(false)
    .describe('A radar finds a larger cross-section farther off, as a ping does, and suffers from clutter.'),
  horizon: z
    .strictObject({
      radar: positive.describe('For radar.'),
      radio: positive.describe('For hearing emissions.'),
      sight: positive.describe('For lookouts.'),
      beacon: positive.describe('For AIS.'),
    })
    .partial()
    .prefault({})
    .describe(
      'On each channel named, nothing is sensed beyond this × the sum of the square roots of the two heights in feet, in nm.',
    ),
  weather: weather
    .optional()
    .describe('How a mission’s "environment" affects the sensors. Without this, it has no effect.'),
  settlePerS: positive.describe('The rate, per second, at which info closes on its settled value.'),
  trackedAbove: positive.lt(1).describe('The info above which a subject is tracked.'),
  identifiedFrom: z
    .number()
    .positive()
    .max(1)
    .describe('The info from which its hull is made out. It must be more than "trackedAbove".'),
  bearingMemorySeconds: positive.describe('How long a contact lasts after it was last tracked or revealed.'),
  keepsLostTracks: z.boolean().describe('Whether a lost track stays on the scope for good.'),
  mostContacts: z
    .int()
    .min(2)
    .default(48)
    .describe('How many contacts a ship other than the player’s attends to.'),
  crowdSteps: z
    .int()
    .min(1)
    .default(4)
    .describe(
      'A ship that has more than `mostContacts` round her samples them, thinks and steps her heat only once in this many steps.',
    ),
  typicalSensitivity: amount.describe(
    'The sensitivity of the imager by which a ship reckons how far off she can be tracked.',
  ),
});

const targeting = z.strictObject({
  accuracy: share.describe('It multiplies the chance of a hit.'),
  resolution: positive.describe('The higher it is, the less a weak track lowers the odds.'),
  precision: positive.describe('Hits scatter round the aim point by 1 / this, in cells.'),
  trackingNm: positive.describe('A shot misses a target that strays this far from where it was expected.'),
});
export type Targeting = Readonly<z.output<typeof targeting>>;

const fire = z.strictObject({
  unaided: targeting.describe('The figures of a ship with no working targeting system.'),
  arcDeg: z
    .number()
    .positive()
    .max(360)
    .describe('The width of the arc of fire of a mount whose hardpoint gives none.'),
  cellNm: positive.describe('The width of a hull cell, to a weapon with a spread.'),
  commitSeconds: amount.describe('How long before it arrives a shot is rolled.'),
  beamIntervalSeconds: z.number().min(0.1).default(0.25).describe('How often a beam rolls to hit.'),
  abortSeconds: amount.describe('How long after it is fired a shot can be aborted.'),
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
  crossSectionRatio: z
    .number()
    .min(1)
    .default(3)
    .describe('How many times larger or smaller than the claim’s her cross-section may be.'),
  firingSettles: z
    .boolean()
    .default(true)
    .describe('Set this if no lie in the theatre survives a shot. It then settles the honest too.'),
});

export const rules = z.strictObject({
  probableFrom: percent.describe('The confidence, in percent, from which a track’s side and type are shown.'),
  confirmedFrom: percent.describe('The confidence, in percent, from which they count as confirmed.'),
  seenThroughAuthority: count.describe(
    'The authority of a close look, a hostile act, or a disguise that is seen through.',
  ),
  alertNm: amount.describe('A track that comes this near slows the clock.'),
  munitionMemorySeconds: amount.describe('How long the track of a launched weapon lasts once it is lost.'),
  contactWaypointNm: positive.describe('A scripted contact has reached a waypoint when it is this near.'),
  helmWaypointNm: positive.describe('The same for a ship under helm orders.'),
  stationNm: positive.describe('The range at which a ship shadows a track, unless an order gives one.'),

  ramRunSeconds: positive.describe('A ramming contact strikes once it is this near, in time, to its target.'),

  repairPerSecond: positive.describe('The hit points that a repair restores each second.'),
  crippledBelow: share.describe('The player’s ship is crippled below this share of her integrity.'),
  command: z
    .strictObject({
      system: refers('system').describe('The system.'),
      lateSeconds: amount.describe('How late they are.'),
    })
    .optional()
    .describe('Makes orders late on a ship that has lost one system.'),
  whenPainted: z
    .strictObject({
      hostileChance: share.describe('The chance that a hostile fires, or turns in if it is out of range.'),
      neutralChance: share.describe('The chance that a neutral flees.'),
      turnInFactor: positive.describe('A hostile that turns in multiplies its speed by this.'),
      turnInTopKt: amount.describe('It speeds up to no more than this.'),
    })
    .describe('How a scripted contact with no disguise reacts to the player’s paint.'),
  stepSeconds: z
    .number()
    .min(0.1)
    .max(5)
    .describe('How often heat, power, light and passive sensing are stepped.'),
  heat: heat.describe('How heat moves, on hulls that have a mass.'),
  light: light.describe('How a ship’s light fades.'),
  sensing: sensing.describe('How sensors gain, hold and lose their subjects.'),
  land: land.prefault({}).describe('What a coast does to ships and sensors.'),
  traffic: traffic.prefault({}).describe('How ships with the behaviour "lane" give way.'),
  fire: fire.describe('How shots are aimed and rolled.'),
  deception: deception
    .prefault({})
    .describe('How far a ship may stray from her claim and still be believed.'),
  tactics: tactics.prefault({}).describe('The figures by which captains and automatic players decide.'),
  dialogue: z
    .strictObject({
      lineSeconds: positive.describe('How long each line lasts, before its words are counted.'),
      wordSeconds: amount.describe('What each word adds.'),
      dropBelowPriority: amount.describe(
        'A line of lower priority is dropped if the queue is long. A choice never is.',
      ),
      dropWhenWaiting: count.describe('How many waiting nodes make the queue long.'),
      selectionBoost: amount.describe(
        'The priority that a waiting node gains when the player selects a contact that it is about.',
      ),
      timeoutFactor: z
        .strictObject({
          easy: positive.default(2).describe('In an easy game.'),
          normal: positive.default(1).describe('In a normal game.'),
          hard: positive.default(0.6).describe('In a hard game.'),
        })
        .prefault({})
        .describe('What a choice’s "timeoutSeconds" is multiplied by.'),
    })
    .describe('The pace of speech.'),
});
export type Rules = Readonly<z.output<typeof rules>>;
