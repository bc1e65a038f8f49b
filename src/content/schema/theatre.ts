/** A theatre: every rule figure, hull, item of gear and stock phrase of one setting. */
import * as z from 'zod';
import { allegiance, amount, count, declares, percent, positive, refers, share, words } from './common.js';
import { call, crew } from './crew.js';
import { gear, grid } from './gear.js';
import { schemaVersion } from './mission.js';
import { ending } from './objective.js';

const domain = z.strictObject({
  symbol: z.enum(['surface', 'air', 'subsurface', 'missile', 'land']),
  turnDegPerS: amount,
  durability: positive.describe('A contact’s default hp.'),
  weapon: refers('gear').describe('What a contact of this domain fires.'),
  needsAltitude: z.boolean().default(false),
  isWeapon: z.boolean().default(false).describe('Always shown as hostile, and may always be engaged.'),
});

const rung = z.strictObject({
  id: declares('rung'),
  name: words,
  probe: z
    .enum(['presence', 'transponder', 'emitter', 'radio', 'paint', 'look'])
    .describe('What it perceives.'),
  automatic: z.boolean().default(false),
  key: z
    .string()
    .regex(/^[a-z]$/, 'must be one lower-case letter')
    .optional(),
  seconds: amount,
  authority: count,
  confidence: percent,
  silentConfidence: percent.default(0),
  repeatAfterSilence: z.boolean().default(false),
  power: amount
    .default(0)
    .describe('A paint burns through masking weaker than this divided by the range in nm.'),
  blindTo: z.array(refers('domain')).default([]),
  does: words,
  risk: words.optional(),
  calls: z.strictObject({ started: call, answered: call, silent: call }).prefault({}),
});
export type Rung = Readonly<z.output<typeof rung>>;

const roe = z.strictObject({
  name: words,
  clears: z
    .array(z.enum(['aggressor', 'confirmed', 'released', 'declared']))
    .describe('Any one of these allows fire.'),
  summary: words,
});
export type RoeLevel = Readonly<z.output<typeof roe>>;

const hull = z.strictObject({
  name: words,
  grid,
  durability: positive.optional().describe('Without it, a contact’s hp.'),
  provides: declares('system', true).optional(),
  spills: z.boolean().default(true).describe('Whether damage that gear cannot absorb goes on into the hull.'),
});

const fitting = z.strictObject({
  id: words.describe('The name of this weapon or zone in orders and missions.'),
  gear: refers('gear'),
  at: z
    .strictObject({ column: count, row: count })
    .optional()
    .describe('Where the top left of its shape lies in the hull’s grid, from 0.'),
});

const design = z.strictObject({ hull: refers('hull'), domain: refers('domain'), fit: z.array(fitting) });

const rules = z.strictObject({
  probableFrom: percent,
  confirmedFrom: percent,
  seenThroughAuthority: count,
  alertNm: amount.describe('A track that comes this near slows the clock.'),
  munitionMemorySeconds: amount,
  contactWaypointNm: positive,
  helmWaypointNm: positive,
  stationNm: positive,
  commitSeconds: amount.describe('How long before it arrives a shot is rolled.'),
  abortSeconds: amount,
  ramRunSeconds: positive,
  pointDefenceMissNm: positive.describe('Point defence lets pass what will miss by more than this.'),
  repairPerSecond: positive,
  crippledBelow: share,
  command: z.strictObject({ system: refers('system'), lateSeconds: amount }),
  whenPainted: z.strictObject({
    hostileChance: share,
    neutralChance: share,
    turnInFactor: positive,
    turnInTopKt: amount,
  }),
  dialogue: z.strictObject({
    lineSeconds: positive,
    wordSeconds: amount,
    dropBelowPriority: amount,
    dropWhenWaiting: count,
    selectionBoost: amount,
  }),
});
export type Rules = Readonly<z.output<typeof rules>>;

export const theatreFile = z
  .strictObject({
    schemaVersion,
    id: words,
    name: words,
    rules,
    domains: z.map(declares('domain'), domain),
    roe: z.map(words, roe),
    ladder: z.array(rung),
    civilianTypes: z.array(words),
    coverWords: z
      .array(z.strictObject({ allegiance, words: z.array(words) }))
      .describe('What a deception’s emitter implies; the first match wins.'),
    magazines: z.map(declares('magazine'), z.strictObject({ name: words, stock: count })),
    hulls: z.map(declares('hull'), hull),
    gear: z.map(declares('gear'), gear),
    designs: z.map(declares('design'), design),
    ownship: z.strictObject({ design: refers('design'), name: words, speedKt: amount }),
    contacts: z.strictObject({
      hulls: z.strictObject({ small: refers('hull'), medium: refers('hull'), large: refers('hull') }),
      disguise: refers('gear'),
    }),
    crew,
    shipLost: ending.describe('The outcome when the ship is lost and the mission has none that fits.'),
  })
  .meta({ title: 'Horizon Command theatre' });

export type TheatreFile = z.output<typeof theatreFile>;
