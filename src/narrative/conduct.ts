/**
 * The record of what the ship does to neutrals and friends. The flags and the debrief go by the truth. The crew's
 * protests go by belief alone: they protest at a hit on a raider that reads neutral, or their silence would unmask her.
 */
import { CONDUCT_FLAGS, HARMS, type Harm } from '../content/schema/flags.js';
import { shownAllegiance } from '../sim/belief/track.js';
import type { Entity } from '../sim/world/entity.js';
import type { Happening } from '../sim/world/world.js';
import { setFlag } from './flags.js';
import type { GameEvent, GameState } from './state.js';
import type { Conduct } from './view-types.js';

const isWorse = (harm: Harm, than: Harm | undefined): boolean =>
  than === undefined || HARMS.indexOf(harm) > HARMS.indexOf(than);

function harmDoneBy(ship: Entity, happening: Happening): [Entity | null, Harm] | false {
  switch (happening.type) {
    case 'fired':
      return happening.shooter === ship && !happening.isDefensive && [happening.target, 'firedOn'];
    // A hit counts even if armour or a shield stops it, and a blast counts for all whom it damages.
    case 'landed':
      return happening.shooter === ship && happening.hit && [happening.target, 'hit'];
    case 'damaged':
      return happening.by === ship && [happening.entity, 'hit'];
    case 'destroyed':
      return happening.by === ship && [happening.entity, 'killed'];
    default:
      return false;
  }
}

export function recordConduct(state: GameState, happening: Happening): void {
  const { ship } = state.player;
  const done = harmDoneBy(ship, happening);
  if (!done) return;
  const [victim, harm] = done;
  if (!victim?.id || victim === ship) return;
  const { name, allegiance } = victim.truth;
  if (allegiance === 'hostile') return;
  const { conduct } = state.narrative;
  if (isWorse(harm, conduct.get(victim.id)?.harm)) conduct.set(victim.id, { name, allegiance, harm });
  for (const flag of CONDUCT_FLAGS)
    if (flag.side === allegiance && flag.harm === harm) setFlag(state, flag.key, true);
}

function harmSeenIn(event: GameEvent): Harm | false {
  if (event.type === 'shot-landed') return event.hit && 'hit';
  if (event.type === 'track-destroyed') return event.byOwnFire && 'killed';
  return event.type === 'fired' && 'firedOn';
}

function sideShown({ player, world }: GameState, number: number): string | null {
  const track = player.observer.book.tracks.get(number);
  return track ? shownAllegiance(track, world.theatre.rules) : null;
}

/** Whether the crew know that they have done that much harm to a track which reads as that side. */
export const isHarmKnown = (state: GameState, side: Conduct['allegiance'], harm: Harm): boolean =>
  [...state.narrative.attacked].some(
    ([track, known]) => !isWorse(harm, known.harm) && sideShown(state, track) === side,
  );

/** The crew protest once at each track that they saw hit, as soon as it reads neutral or friendly. */
export function protest(state: GameState): void {
  const { narrative, events, player } = state;
  const { attacked } = narrative;
  for (const event of events) {
    const harm = harmSeenIn(event);
    if (!harm || !('track' in event)) continue;
    const known = attacked.get(event.track);
    if (!isWorse(harm, known?.harm)) continue;
    attacked.set(event.track, { harm, isProtested: known?.isProtested ?? false });
    narrative.protestCheckedRevision = -1;
  }
  const { revision } = player.observer.book;
  if (attacked.size === 0 || narrative.protestCheckedRevision === revision) return;
  narrative.protestCheckedRevision = revision;
  for (const [track, known] of attacked) {
    const side = known.harm !== 'firedOn' && !known.isProtested && sideShown(state, track);
    if (side !== 'neutral' && side !== 'friendly') continue;
    known.isProtested = true;
    events.push({ type: side === 'neutral' ? 'harmed-neutral' : 'harmed-friend', track });
  }
}
