/** Gear that perceives. */
import * as z from 'zod';
import { amount, count, positive, refers, share, words } from '../common.js';
import { arc } from '../grid.js';
import { ofKind, stat } from './base.js';

const reach = {
  reachNm: amount.describe('How far it reaches.'),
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
    domains: z.array(refers('domain')).min(1).describe('The domains that it searches.'),
    ...reach,
    ping: z
      .strictObject({ ...reach, seconds: positive.describe('How long the ping’s reach lasts.') })
      .optional()
      .describe('Painting a contact in its domains starts this.'),
    jammable: z
      .boolean()
      .optional()
      .describe(
        'Whether jamming weakens it. By default it does, unless "channel" names something other than radar.',
      ),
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
      .strictObject({
        reachFactor: share.describe('The share of its reach.'),
        blindArcDeg: arc.describe('The width of the arc in which it is then blind.'),
      })
      .optional()
      .describe('What is left of it when it does not work.'),
  }).describe('A radar, a sonar, lookouts, an AIS receiver or a chart. It holds what is within its reach.'),
  ofKind('imager', {
    sensitivity: stat.describe('It tracks a light of 1 at this / ("settlePerS" × "trackedAbove") nm.'),
    astern: share.default(1).describe('The share of its sensitivity that is left directly behind it.'),
  }).describe('Sees light.'),
  ofKind('pinger', {
    findsNm: stat.describe('One ping gives a track on a hull of cross-section 1 this far off.'),
    reachNm: positive.describe('How far its front travels.'),
    sweepSeconds: positive.describe('How long its front takes to get there.'),
    cooldownSeconds: amount.describe('The wait between pings.'),
    beamDeg: arc.default(360).describe('The width of its beam.'),
    interceptFactor,
    illumination,
  }).describe('Sends one ping on each order.'),
  ofKind('listener', { hearing: stat.describe('It hears emissions this many times as far.') }).describe(
    'Hears radio emissions from farther off.',
  ),
  ofKind('director', {
    serves: refers('rung').optional().describe('The rung that needs it.'),
    reachNm: positive.describe('How far off it can lock.'),
    lockSpeed: stat.describe('The share of a lock that it gains each second.'),
    decayPerS: amount.describe('The share of a lock that it loses each second that it does not bear.'),
    angleDeg: z.number().positive().max(180).default(180).describe('How far off its axis it can lock.'),
    directionImpact: amount
      .default(0)
      .describe('An exponent: the higher it is, the slower a lock grows off its axis.'),
    sensorImpact: amount
      .default(0)
      .describe('An exponent: the higher it is, the slower a lock grows on a weak track.'),
    interceptFactor,
    illumination,
  }).describe('Locks on to a track.'),
  ofKind('instrument', {
    serves: refers('rung').describe('The rung that needs it.'),
    ...reach,
    heardAtNm,
  }).describe('Serves a rung of the ladder, out to its reach.'),
  ofKind('aircraft', {
    serves: refers('rung').describe('The rung that needs it.'),
    sorties: count.optional().describe('How many flights she can make. By default, there is no limit.'),
    reachNm: positive
      .optional()
      .describe('How far from the ship she can be sent. By default, there is no limit.'),
    speedKt: positive
      .optional()
      .describe('Her speed, which "flies" needs. Without it, the way there takes no time.'),
    turnaroundSeconds: amount.default(0).describe('Her time on deck between flights.'),
    flies: z
      .strictObject({
        design: refers('design').describe('What she is. Her gear of the kind "sensor" reports to her ship.'),
        altitudeFt: positive.describe('The height at which she flies.'),
        enduranceSeconds: positive.describe('Her fuel. She turns for home in time to land.'),
        searchNm: positive.describe('She finds a contact that is this near to where she was sent.'),
      })
      .optional()
      .describe(
        'Makes her a real aircraft, which can be seen and shot down. Without it, a sortie only takes time.',
      ),
  }).describe('Serves a rung by going to the contact.'),
] as const;
