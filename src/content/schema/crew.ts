/** A theatre's stock crew calls. */
import * as z from 'zod';
import { declares, refers, words } from './common.js';
import { hinted } from './hints.js';
import { speaker } from './node.js';
import { checkCallText } from './placeholders.js';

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
      speaker: refers('speaker').describe('Who says it.'),
      text: hinted(words, { placeholders: checkCallText(PLACEHOLDERS) }).describe(
        'What is said. A placeholder such as {{track}} is filled in from belief.',
      ),
      domain: refers('domain').optional().describe('It is used only for a track of this domain.'),
    }),
  )
  .default([]);
export type Call = z.output<typeof call>;

export const crew = z.strictObject({
  figures: z
    .strictObject({
      numbers: z.array(words).describe('Numbers, spelt out.'),
      before: z.array(words).describe('Words that come before a figure, such as "bearing".'),
      after: z.array(words).describe('Words that come after one, such as "knots".'),
    })
    .optional()
    .describe('The words that make a bearing, a range or a speed. A mission is warned if its crew says one.'),
  speakers: z.map(declares('speaker'), speaker).describe('The voices that make the calls, by id.'),
  calls: z
    .strictObject({
      newTrack: call.describe('A new track.'),
      newTracks: call.describe('Several new tracks at once. {{count}} says how many.'),
      newBearings: call.describe(
        'Several new bearings at once. {{count}} says how many. Without it, each is called singly.',
      ),
      trackLost: call.describe('A track is lost.'),
      trackRegained: call.describe('A lost track is held again.'),
      tell: call.describe(
        'In an easy game, a track does not fit what it claims to be. {{reason}} is a sentence.',
      ),
      inbound: call.describe('A weapon is seen on its way.'),
      hostileAct: call.describe('A contact is seen to attack.'),
      declared: call.describe('The player has declared a track hostile.'),
      launch: call.describe('The ship fires.'),
      mineLaid: call.describe('The ship lays a mine. Without it, that is called as a "launch".'),
      hit: call.describe('Her shot hits, and the target survives.'),
      miss: call.describe('Her shot misses.'),
      unobserved: call.describe('Her shot should have arrived, and nobody saw the result.'),
      runEnded: call.describe('Her shot down a bearing has ended its run unseen.'),
      aborted: call.describe('Her shot is destroyed on command.'),
      kill: call.describe('Her shot destroys a track.'),
      destroyed: call.describe('Something else destroys a track.'),
      pointDefenceKill: call.describe('Point defence destroys a weapon.'),
      pointDefenceMiss: call.describe('Point defence has missed with its last try.'),
      contactHit: call.describe('Another ship’s shot hits a track.'),
      inboundMissed: call.describe('Another ship’s weapon misses.'),
      damage: call.describe('The ship is damaged.'),
      systemLost: call.describe('One of her systems is put out of action.'),
      repaired: call.describe('A repair is finished.'),
      engagementEnded: call.describe('A standing engagement cannot go on.'),
      ping: call.describe('The ship pings.'),
      newBearing: call.describe('A new contact is a bearing with no range.'),
      trackDropped: call.describe('A track is taken off the plot.'),
      searchPaint: call.describe('Another ship pings her.'),
      trackPaint: call.describe('Another ship paints or locks her.'),
      locked: call.describe('Her lock is complete.'),
      lockLost: call.describe('Her lock is broken.'),
      vented: call.describe('She vents a cloud.'),
      shieldDown: call.describe('Her shield fails.'),
      shieldUp: call.describe('Her shield is up again.'),
      shieldHeld: call.describe('Her shield stops a hit.'),
      seenThrough: call.describe('A contact’s disguise is seen through.'),
      storyStopped: call.describe('Her own disguise stops working.'),
      storyResumed: call.describe('Her own disguise is working again.'),
      deployed: call.describe('She launches a decoy or a tender.'),
      consortStationed: call.describe('A consort acknowledges a station.'),
      consortReleased: call.describe('A consort is released from her station.'),
      consortTasked: call.describe('A consort acknowledges an order, which {{order}} repeats.'),
      consortFired: call.describe('A consort launches a {{weapon}} at {{target}}.'),
      consortUnable: call.describe('A consort cannot do as she was told, for that {{reason}}.'),
      consortSettled: call.describe('A consort has settled the {{identity}} of {{target}}.'),
      consortUnsure: call.describe(
        'A consort has looked at {{target}}, and is not certain of its {{identity}}.',
      ),
      consortFoundNothing: call.describe('A consort cannot find {{target}}, and gives up.'),
      consortSawEnd: call.describe('A consort has seen {{target}} destroyed.'),
      aircraftLaunched: call.describe('The ship’s aircraft takes off.'),
      aircraftOnStation: call.describe('The aircraft reaches the place that she was sent to.'),
      aircraftLowFuel: call.describe('The aircraft turns for home to refuel.'),
      aircraftLanded: call.describe('The aircraft lands.'),
      aircraftLost: call.describe('The aircraft is lost.'),
      pointAshore: call.describe('A plotted point is moved off the land.'),
      landAhead: call.describe('The ship’s course leads onto land.'),
      stoppedShort: call.describe('The ship has stopped short of the shore.'),
      jammed: call.describe('The ship is being jammed.'),
      harmedNeutral: call.describe('She has harmed a neutral.'),
      harmedFriend: call.describe('She has harmed a friend.'),
      itemHot: call.describe('An item is getting too hot.'),
      itemStopped: call.describe('Heat or cold stops an item.'),
      itemRestarted: call.describe('A stopped item is working again.'),
    })
    .describe('What the crew says by itself, by occasion. An occasion with no wordings passes in silence.'),
});
export type CallName = keyof z.output<typeof crew>['calls'];
