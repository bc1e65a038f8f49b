/** The moments of a fight that the scope shows briefly. They come from the player's events and picture alone. */
import type { Picture, PlayerEvent, TrackView } from '../../../picture/types.js';
import { trackIn } from '../../scope/find-track.js';

/** How long each lasts. When there are too many, the earlier kinds here are the ones that are kept. */
export const EFFECT_MS = {
  damage: 1600,
  exposed: 2600,
  kill: 2400,
  unmasked: 2600,
  intercept: 1400,
  hit: 1400,
  enemyFire: 1600,
  parry: 1200,
  miss: 1400,
  inbound: 1200,
  gunfire: 450,
  launch: 700,
};
export type EffectKind = keyof typeof EFFECT_MS;

const MOST_EFFECTS = 16;
/** A burst is one flash, and nothing flashes more than twice a second. */
const LEAST_GAP_MS = 500;

export interface Effect {
  readonly kind: EffectKind;
  /** What it happens to, as last seen, or for a shot what it is fired at. Null for the ship herself. */
  readonly subject: TrackView | null;
  /** A word or two, to stand by the subject. */
  readonly caption: string;
  /** On the page's clock. */
  readonly startMs: number;
}

type Moment = readonly [kind: EffectKind, caption: string];

function momentOf(event: PlayerEvent, track: TrackView | undefined, picture: Picture): Moment | undefined {
  switch (event.type) {
    case 'fired':
      return [
        picture.shots.some(({ id, arrivesIn }) => id === event.shot && arrivesIn > 0) ? 'launch' : 'gunfire',
        '',
      ];
    case 'point-defence':
      return ['gunfire', ''];
    case 'shot-landed':
      return event.hit ? ['hit', 'Hit'] : ['miss', 'Miss'];
    case 'track-hit':
      return ['hit', 'Hit'];
    case 'inbound-missed':
      return ['miss', 'Missed'];
    case 'track-destroyed':
      return track?.munition ? ['intercept', 'Shot down'] : ['kill', 'Destroyed'];
    case 'damaged':
      return ['damage', `Hit: ${picture.ownship.zones.find(({ id }) => id === event.zone)?.name ?? 'hull'}`];
    case 'shield-held':
      return ['parry', 'Screen held'];
    case 'hostile-act':
      return track?.munition ? undefined : ['enemyFire', 'Hostile act'];
    case 'inbound':
      return ['inbound', ''];
    case 'seen-through':
      return ['unmasked', 'Unmasked'];
    case 'disguise-slipped':
      return ['exposed', 'Disguise broken'];
    case 'story-stopped':
      return ['exposed', 'Disguise down'];
    default:
      return undefined;
  }
}

/** Nobody tells the ship that she has been seen through, so this is her own estimate, from her own picture. */
function suspicionsOf(before: Picture, picture: Picture, startMs: number): Effect[] {
  const known = before.warfare.story?.suspects ?? [];
  return (picture.warfare.story?.suspects ?? []).flatMap(({ track }) => {
    const subject = known.some((other) => other.track === track) ? undefined : trackIn(picture, track);
    return subject ? { kind: 'exposed', subject, caption: 'May see through us', startMs } : [];
  });
}

const KINDS = Object.keys(EFFECT_MS);
const isAboutOne = (a: Effect, b: Effect): boolean => a.subject?.number === b.subject?.number;
const isDeath = ({ kind }: Effect): boolean => kind === 'kill' || kind === 'intercept';
const isStrike = ({ kind }: Effect): boolean => kind === 'hit' || kind === 'miss';

/** Those that begin with this picture. */
export function effectsOf(
  events: readonly PlayerEvent[],
  before: Picture,
  picture: Picture,
  startMs: number,
): Effect[] {
  const effects = events.flatMap((event): Effect | [] => {
    // Under compression, a weapon can be dead and forgotten by the time of the next picture.
    const subject = 'track' in event ? (trackIn(picture, event.track) ?? trackIn(before, event.track)) : null;
    const moment = momentOf(event, subject ?? undefined, picture);
    return moment && subject !== undefined ? { kind: moment[0], subject, caption: moment[1], startMs } : [];
  });
  return [...effects, ...suspicionsOf(before, picture, startMs)];
}

/** Those still showing, each with its subject as it is now, and the fresh ones. The most pressing are first. */
export function extendEffects(
  showing: readonly Effect[],
  fresh: readonly Effect[],
  picture: Picture,
  nowMs: number,
): Effect[] {
  const effects = showing
    .filter(({ kind, startMs }) => nowMs - startMs < EFFECT_MS[kind])
    .map((effect) => ({
      ...effect,
      subject: effect.subject && (trackIn(picture, effect.subject.number) ?? effect.subject),
    }));
  for (const effect of fresh) {
    const isRepeat = effects.some(
      (other) =>
        other.kind === effect.kind && isAboutOne(other, effect) && nowMs - other.startMs < LEAST_GAP_MS,
    );
    if (!isRepeat) effects.push(effect);
  }
  const deaths = effects.filter(isDeath);
  return effects
    .filter((effect) => !isStrike(effect) || !deaths.some((death) => isAboutOne(death, effect)))
    .sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) || b.startMs - a.startMs)
    .slice(0, MOST_EFFECTS);
}
