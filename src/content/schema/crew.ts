/** A theatre's stock crew calls. */
import * as z from 'zod';
import { declares, refers, words } from './common.js';
import { hinted } from './hints.js';
import { speaker } from './node.js';
import { checkCallText } from './template.js';

const PLACEHOLDERS = [
  'track',
  'name',
  'domain',
  'size',
  'allegiance',
  'identity',
  'weapon',
  'zone',
  'item',
  'reason',
  'count',
  'order',
  'target',
] as const;
export type CallFacts = Partial<Record<(typeof PLACEHOLDERS)[number], string>>;

/** The wordings of one call, used in turn. Those for the track's domain are preferred. */
export const call = z
  .array(
    z.strictObject({
      speaker: refers('speaker'),
      text: hinted(words, { template: checkCallText(PLACEHOLDERS) }),
      domain: refers('domain').optional(),
    }),
  )
  .default([]);
export type Call = z.output<typeof call>;

export const crew = z.strictObject({
  figures: z
    .strictObject({ numbers: z.array(words), before: z.array(words), after: z.array(words) })
    .optional()
    .describe('The words that make a bearing, a range or a speed. A mission is warned if its crew says one.'),
  speakers: z.map(declares('speaker'), speaker),
  calls: z.strictObject({
    newTrack: call,
    newTracks: call,
    trackLost: call,
    trackRegained: call,
    inbound: call,
    hostileAct: call,
    declared: call,
    launch: call,
    hit: call,
    miss: call,
    unobserved: call,
    runEnded: call,
    aborted: call,
    kill: call,
    destroyed: call,
    pointDefenceKill: call,
    pointDefenceMiss: call,
    contactHit: call,
    inboundMissed: call,
    damage: call,
    systemLost: call,
    repaired: call,
    engagementEnded: call,
    ping: call,
    newBearing: call,
    trackDropped: call,
    searchPaint: call,
    trackPaint: call,
    locked: call,
    lockLost: call,
    vented: call,
    shieldDown: call,
    shieldUp: call,
    shieldHeld: call,
    seenThrough: call,
    storyStopped: call,
    storyResumed: call,
    deployed: call,
    consortStationed: call,
    consortReleased: call,
    consortTasked: call,
    consortFired: call,
    aircraftLaunched: call,
    aircraftOnStation: call,
    aircraftLowFuel: call,
    aircraftLanded: call,
    aircraftLost: call,
    pointAshore: call,
    landAhead: call,
    stoppedShort: call,
    jammed: call,
    harmedNeutral: call,
    harmedFriend: call,
    itemHot: call,
    itemStopped: call,
    itemRestarted: call,
  }),
});
export type CallName = keyof z.output<typeof crew>['calls'];
