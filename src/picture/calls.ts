/**
 * The crew's stock calls. They are worded from belief, and go straight to the log instead of the
 * dialogue queue, so that they can neither delay nor displace an author's line.
 */
import { named } from '../content/model/theatre.js';
import type { Call, CallFacts, CallName } from '../content/schema/crew.js';
import { expand } from '../content/schema/placeholders.js';
import { formatBearing, formatTrack } from '../math/format.js';
import type { Finding, Hindrance } from '../sim/belief/book.js';
import { evidenceFrom, type Track } from '../sim/belief/track.js';
import type { Situation } from '../sim/command/orders/situation.js';
import { withoutRepeats } from './repeats.js';
import { viewEvidence } from './tracks.js';
import type { CrewCall, Noticed } from './types.js';
import { describeBreak } from './words.js';

/** More new tracks than this at once are announced together. */
const MOST_SINGLE_ANNOUNCEMENTS = 2;

const URGENT: readonly CallName[] = [
  'inbound',
  'hostileAct',
  'pointDefenceMiss',
  'damage',
  'systemLost',
  'contactHit',
  'destroyed',
  'trackPaint',
  'shieldDown',
  'seenThrough',
  'storyStopped',
  'jammed',
  'itemStopped',
  'harmedNeutral',
  'harmedFriend',
  'aircraftLost',
  'consortUnable',
  'landAhead',
];
/** These calls are not made for a track that the player has chosen to ignore. */
const ROUTINE: readonly CallName[] = ['newTrack', 'trackLost', 'trackRegained', 'searchPaint'];

const PLAIN_CALLS: Partial<Record<Noticed['type'] | 'harmed-neutral' | 'harmed-friend', CallName>> = {
  'harmed-neutral': 'harmedNeutral',
  'harmed-friend': 'harmedFriend',
  tell: 'tell',
  'track-lost': 'trackLost',
  'track-regained': 'trackRegained',
  'inbound-missed': 'inboundMissed',
  inbound: 'inbound',
  'hostile-act': 'hostileAct',
  'shot-aborted': 'aborted',
  'engagement-ended': 'engagementEnded',
  damaged: 'damage',
  'system-lost': 'systemLost',
  repaired: 'repaired',
  ping: 'ping',
  vented: 'vented',
  'seen-through': 'seenThrough',
  'story-stopped': 'storyStopped',
  'story-resumed': 'storyResumed',
  deployed: 'deployed',
  'consort-stationed': 'consortStationed',
  'consort-released': 'consortReleased',
  'consort-tasked': 'consortTasked',
  'consort-fired': 'consortFired',
  'consort-unable': 'consortUnable',
  'aircraft-launched': 'aircraftLaunched',
  'aircraft-on-station': 'aircraftOnStation',
  'aircraft-low-fuel': 'aircraftLowFuel',
  'aircraft-landed': 'aircraftLanded',
  'aircraft-lost': 'aircraftLost',
  'point-ashore': 'pointAshore',
  'land-ahead': 'landAhead',
  'stopped-short': 'stoppedShort',
  jammed: 'jammed',
  'shield-down': 'shieldDown',
  'shield-up': 'shieldUp',
  'shield-held': 'shieldHeld',
  'bearing-new': 'newBearing',
  'track-dropped': 'trackDropped',
  locked: 'locked',
  'lock-lost': 'lockLost',
  'item-hot': 'itemHot',
  'item-stopped': 'itemStopped',
  'item-restarted': 'itemRestarted',
};

const FINDING_CALLS: Readonly<Record<Finding, CallName>> = {
  settled: 'consortSettled',
  unsure: 'consortUnsure',
  'not-found': 'consortFoundNothing',
  destroyed: 'consortSawEnd',
};

const HINDRANCES: Readonly<Record<Hindrance, string>> = {
  'no-captain': 'she is under other orders',
  roe: 'her rules of engagement forbid it',
  'no-weapon': 'she has no weapon left for that target',
  damaged: 'she is too badly damaged',
  'no-engines': 'she cannot move',
  'no-emitters': 'she has nothing to radiate with',
};

function identityIn(
  event: Noticed,
  track: Track | undefined,
  read: Partial<Pick<Track, 'type' | 'allegiance'>> = {},
): string {
  if (event.type === 'consort-reported') return event.identity || 'unknown';
  const { type, allegiance } = event.type === 'seen-through' && track ? track : read;
  return [type, allegiance].filter(Boolean).join(', ');
}

/** A hit that kills is called as the kill alone, and a missile as inbound rather than as new. */
function nameOfCall(
  event: Noticed,
  track: Track | undefined,
  batch: readonly Noticed[],
  { ship, command, theatre }: Situation,
): CallName | undefined {
  const isDead = track?.status === 'destroyed';
  switch (event.type) {
    case 'track-new':
      return track?.munition ? undefined : 'newTrack';
    case 'fired': {
      const isMine = ship.mounts.find(({ id }) => id === event.weapon)?.weapon.projectile?.speedKt === 0;
      return isMine && theatre.crew.calls.mineLaid.length > 0 ? 'mineLaid' : 'launch';
    }
    case 'track-hit':
      return isDead ? undefined : 'contactHit';
    case 'shot-landed':
      return event.hit ? (isDead ? undefined : 'hit') : 'miss';
    case 'point-defence': {
      if (event.hit && isDead) return 'pointDefenceKill';
      // A point-defence miss is called only once the mount has used all its tries.
      const tries = ship.mounts.find(({ id }) => id === event.weapon)?.weapon.triesEach ?? 0;
      return (command.defended.get(event.track) ?? 0) < tries ? undefined : 'pointDefenceMiss';
    }
    case 'track-destroyed':
      if (batch.some((other) => other.type === 'point-defence' && other.track === event.track))
        return undefined;
      return event.byOwnFire ? 'kill' : 'destroyed';
    case 'shot-unobserved':
      return 'track' in event ? 'unobserved' : 'runEnded';
    case 'painted':
      return event.paint === 'track' ? 'trackPaint' : 'searchPaint';
    case 'consort-reported':
      return FINDING_CALLS[event.finding];
    case 'committed':
      return event.commit === 'declare' ? 'declared' : undefined;
    default:
      return PLAIN_CALLS[event.type];
  }
}

function factsOf(event: Noticed, track: Track | undefined, { ship, theatre }: Situation): CallFacts {
  const filed = track && 'rung' in event ? evidenceFrom(track, event.rung) : undefined;
  const evidence = track && filed && viewEvidence(filed, track, theatre);
  return {
    track:
      'track' in event
        ? formatTrack(event.track)
        : 'bearing' in event
          ? `bearing ${formatBearing(event.bearing)}`
          : undefined,
    name: track && (track.name ?? formatTrack(track.number)),
    item:
      'item' in event
        ? ship.gear.find(({ id }) => id === event.item)?.name
        : (track?.paint?.name ?? track?.reveals.at(-1)?.name),
    domain: track?.domain.id,
    size: track?.size ?? undefined,
    allegiance: evidence?.allegiance ?? undefined,
    reason:
      event.type === 'consort-unable'
        ? HINDRANCES[event.why]
        : event.type === 'tell'
          ? event.text
          : track?.brokenBy
            ? describeBreak(track.brokenBy)
            : undefined,
    identity: identityIn(event, track, evidence),
    order: 'order' in event ? event.order : undefined,
    target:
      'target' in event
        ? event.target === null
          ? 'a contact of her own'
          : formatTrack(event.target)
        : undefined,
    weapon:
      'gear' in event
        ? event.gear
        : 'weapon' in event
          ? ship.mounts.find(({ id }) => id === event.weapon)?.weapon.name
          : undefined,
    zone: 'zone' in event ? ship.zones.find(({ id }) => id === event.zone)?.name : undefined,
  };
}

function say(
  call: Call,
  facts: CallFacts,
  tracks: readonly Track[],
  urgent: boolean,
  { theatre, tick }: Situation,
): CrewCall[] {
  const [track] = tracks;
  const forDomain = call.filter(({ domain }) => domain !== undefined && domain === track?.domain.id);
  const wordings = forDomain.length > 0 ? forDomain : call.filter(({ domain }) => domain === undefined);
  const wording = wordings[(tick + (track?.number ?? 0)) % wordings.length];
  if (!wording) return [];
  const { name, role, color } = named(theatre.crew.speakers, wording.speaker);
  const text = expand(wording.text, ({ kind }) => facts[kind as keyof CallFacts] ?? '');
  return [
    {
      type: 'call',
      speaker: { name, role, color: color ?? null },
      text,
      tracks: tracks.map(({ number }) => number),
      urgent,
    },
  ];
}

function callFor(
  event: Noticed,
  batch: readonly Noticed[],
  situation: Situation,
  isCrowded: boolean,
): CrewCall[] {
  const { book, theatre, command } = situation;
  const track = 'track' in event ? book.tracks.get(event.track) : undefined;
  const tracks = track ? [track] : [];
  if (event.type === 'rung-started' || event.type === 'rung-done') {
    // When many tracks appear at once, a call for each transponder reply would flood the log.
    if (isCrowded && theatre.automatic.transponder?.id === event.rung) return [];
    const calls = theatre.rungs.get(event.rung)?.rung.calls;
    const call =
      event.type === 'rung-started' ? calls?.started : event.answered ? calls?.answered : calls?.silent;
    return say(call ?? [], factsOf(event, track, situation), tracks, false, situation);
  }
  const name = nameOfCall(event, track, batch, situation);
  if (!name || (track && ROUTINE.includes(name) && command.ignored.has(track.number))) return [];
  return say(
    theatre.crew.calls[name],
    factsOf(event, track, situation),
    tracks,
    URGENT.includes(name),
    situation,
  );
}

/** Each kind of arrival, with the call for several at once. */
const ARRIVALS = { 'track-new': 'newTracks', 'bearing-new': 'newBearings' } as const;

/** One call for all the arrivals of that kind, if there are too many to call singly and the theatre has such a call. */
function callTogether(
  type: keyof typeof ARRIVALS,
  batch: readonly Noticed[],
  situation: Situation,
): CrewCall[] {
  const arrivals = batch
    .flatMap((event) => (event.type === type ? (situation.book.tracks.get(event.track) ?? []) : []))
    .filter(({ munition }) => !munition);
  if (arrivals.length <= MOST_SINGLE_ANNOUNCEMENTS) return [];
  return say(
    situation.theatre.crew.calls[ARRIVALS[type]],
    { count: String(arrivals.length) },
    arrivals,
    false,
    situation,
  );
}

function interleave(batch: readonly Noticed[], situation: Situation): (Noticed | CrewCall)[] {
  const together: Partial<Record<Noticed['type'], CrewCall[]>> = {
    'track-new': callTogether('track-new', batch, situation),
    'bearing-new': callTogether('bearing-new', batch, situation),
  };
  const lastOfType = new Map(batch.map((event) => [event.type, event]));
  const isCrowded = !!together['track-new']?.length;
  return batch.flatMap((event) => {
    const calls = together[event.type];
    if (!calls?.length) return [event, ...callFor(event, batch, situation, isCrowded)];
    return event === lastOfType.get(event.type) ? [event, ...calls] : event;
  });
}

/** One tick's events, each followed by the crew's call about it, with repeated calls left out. */
export const withCrewCalls = (
  batch: readonly Noticed[],
  situation: Situation,
  strikeCalls: Map<string, number>,
): (Noticed | CrewCall)[] => withoutRepeats(interleave(batch, situation), situation.tick, strikeCalls);
