/** Fills the placeholders in what the crew says, and in a debrief. */
import { OWNSHIP } from '../../content/schema/common.js';
import type { DialogueNode } from '../../content/schema/node.js';
import { expand } from '../../content/schema/placeholders.js';
import { named } from '../../content/model/theatre.js';
import { allEffects } from '../../content/model/walk.js';
import { courseOf } from '../../math/angles.js';
import { formatBearing, formatTrack } from '../../math/format.js';
import { readFlag } from '../flags.js';
import { lastTrackOf, trackOfContact, type GameState } from '../state.js';
import type { Focus, Voice } from '../view-types.js';

export function nameOfContact(state: GameState, id: string): string {
  if (id === OWNSHIP) return state.player.ship.truth.name;
  const track = lastTrackOf(state, id);
  return track ? (track.name ?? formatTrack(track.number)) : 'TRACK ----';
}

function describeOwnship({ player: { ship } }: GameState, field: string): string {
  if (field === 'course') return formatBearing(courseOf(ship.headingX, ship.headingY));
  return field === 'speed' ? String(Math.round(ship.speedKt)) : ship.truth.name;
}

function describeFlag(state: GameState, key: string): string {
  const isCounter = (): boolean =>
    allEffects(state.mission).some(({ value: { name, args } }) => name === 'addToFlag' && args.key === key);
  const value = readFlag(state, key);
  if (value === undefined && isCounter()) return '0';
  if (value === undefined || value === null) return '';
  return typeof value === 'string' ? value : JSON.stringify(value);
}

export const fillPlaceholders = (state: GameState, text: string): string =>
  expand(text, ({ kind, argument }) => {
    if (kind === 'contact') return nameOfContact(state, argument);
    return kind === 'flag' ? describeFlag(state, argument) : describeOwnship(state, argument.toLowerCase());
  });

/** For a debrief, which takes no other kind of placeholder. */
export const fillFlags = (state: GameState, text: string): string =>
  expand(text, ({ kind, argument }) => (kind === 'flag' ? describeFlag(state, argument) : null));

export function voiceOf({ mission }: GameState, node: DialogueNode): Voice {
  const { name, role, color } = named(mission.speakers, node.speaker);
  return { name, role, color: color ?? null };
}

/** A contact that is not on the scope is left out. */
export const focusOf = (state: GameState, { focus }: DialogueNode): Focus => ({
  tracks: focus.flatMap((entry) =>
    typeof entry === 'string' ? (trackOfContact(state, entry)?.number ?? []) : [],
  ),
  areas: focus.filter((entry) => typeof entry !== 'string'),
  ownship: focus.includes(OWNSHIP),
});
