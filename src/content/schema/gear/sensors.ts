/** Gear that perceives. */
import * as z from 'zod';
import { amount, count, positive, refers, share, words } from '../common.js';
import { arc } from '../grid.js';
import { ofKind, stat } from './base.js';

const reach = {
  reachNm: amount,
  setting: words.optional().describe('The key under a mission’s ownship.sensors that changes the reach.'),
};

const illumination = stat
  .prefault(0)
  .describe('Over the range in nm, this burns through any weaker masking.');
const interceptFactor = positive.default(1).describe('It is heard at its reach divided by this.');

/** What a `sensor` can work by. */
export const searchChannel = z.enum(['radar', 'sound', 'sonar', 'sight', 'beacon', 'chart']);

/** For gear that gives off radio waves while it is in use. */
export const heardAtNm = amount.default(0).describe('How far off it is heard while it is in use.');

export const SENSOR_GEAR = [
  ofKind('sensor', {
    domains: z.array(refers('domain')).min(1),
    ...reach,
    ping: z
      .strictObject({ ...reach, seconds: positive })
      .optional()
      .describe('Painting a contact in its domains starts this.'),
    jammable: z.boolean().default(true),
    channel: searchChannel
      .optional()
      .describe(
        '"sound" listens, "sonar" pings without pause, "sight" looks and "beacon" receives AIS. By default, "radar" if it is jammable, "sound" if it has a ping, and otherwise "chart".',
      ),
    ratedFor: positive
      .default(1)
      .describe('The cross-section, or for "sound" the noise, that it holds at its reach.'),
    deafAtKt: positive
      .optional()
      .describe(
        'At this speed her own noise halves its gain, and it falls with the fourth power from there.',
      ),
    deafAsternDeg: z
      .number()
      .min(0)
      .max(360)
      .default(0)
      .describe('The width of the arc astern in which it holds nothing.'),
    depthFt: amount.optional().describe('How deep it listens. By default, at its ship’s own depth.'),
    pingNoise: amount
      .default(0)
      .describe('What another ship’s ping adds to her noise, so that it gives her position away.'),
    interceptFactor: positive
      .default(0.5)
      .describe('A radar, or a sonar’s ping, is heard at its reach divided by this.'),
    degraded: z
      .strictObject({ reachFactor: share, blindArcDeg: arc })
      .optional()
      .describe('What is left of it when it does not work.'),
  }).describe('Holds all that is within its reach, at once.'),
  ofKind('imager', {
    sensitivity: stat,
    astern: share.default(1).describe('The share of its sensitivity that is left directly behind it.'),
  }).describe('Sees light.'),
  ofKind('pinger', {
    findsNm: stat.describe('One ping gives a track on a hull of cross-section 1 this far off.'),
    reachNm: positive.describe('How far its front travels.'),
    sweepSeconds: positive,
    cooldownSeconds: amount,
    beamDeg: arc.default(360),
    interceptFactor,
    illumination,
  }),
  ofKind('listener', { hearing: stat.describe('It hears emissions this many times as far.') }),
  ofKind('director', {
    serves: refers('rung').optional(),
    reachNm: positive,
    lockSpeed: stat.describe('The share of a lock that it gains each second.'),
    decayPerS: amount,
    angleDeg: z.number().positive().max(180).default(180).describe('How far off its axis it can lock.'),
    directionImpact: amount.default(0),
    sensorImpact: amount.default(0),
    interceptFactor,
    illumination,
  }).describe('Locks on to a track.'),
  ofKind('instrument', { serves: refers('rung'), ...reach, heardAtNm }),
  ofKind('aircraft', {
    serves: refers('rung'),
    sorties: count.optional(),
    reachNm: positive.optional(),
    speedKt: positive.optional(),
    turnaroundSeconds: amount.default(0),
    flies: z
      .strictObject({
        design: refers('design').describe('What she is. Her sensors report to her ship.'),
        altitudeFt: positive.describe('The height at which she flies.'),
        enduranceSeconds: positive.describe('Her fuel. She turns for home in time to land.'),
        searchNm: positive.describe('She finds a contact that is this near to where she was sent.'),
      })
      .optional()
      .describe(
        'Makes her a real aircraft, which can be seen and shot down. Without it, a sortie only takes time.',
      ),
  }),
] as const;
