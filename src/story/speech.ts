/** Fills the placeholders in what the crew says. */
import { OWNSHIP } from '../content/schema/common.js';
import type { DialogueNode } from '../content/schema/node.js';
import { expand } from '../content/template.js';
import { named } from '../content/theatre.js';
import { formatBearing, formatTrack } from '../math/format.js';
import { courseOf } from '../math/angles.js';
import type { Focus, Voice } from './face.js';
import { readFlag } from './flags.js';
import { lastTrackOf, trackOfContact, type Stage } from './stage.js';

function nameOfContact(stage: Stage, id: string): string {
  if (id === OWNSHIP) return stage.ship.truth.name;
  const track = lastTrackOf(stage, id);
  return track ? (track.name ?? formatTrack(track.number)) : 'TRACK ----';
}

function describeOwnship({ ship }: Stage, field: string): string {
  if (field === 'course') return formatBearing(courseOf(ship.headingX, ship.headingY));
  return field === 'speed' ? String(Math.round(ship.speedKt)) : ship.truth.name;
}

function describeFlag(value: unknown): string {
  if (value === undefined || value === null) return '';
  return typeof value === 'string' ? value : JSON.stringify(value);
}

export const speak = (stage: Stage, text: string): string =>
  expand(text, ({ kind, argument }) => {
    if (kind === 'contact') return nameOfContact(stage, argument);
    return kind === 'flag'
      ? describeFlag(readFlag(stage, argument))
      : describeOwnship(stage, argument.toLowerCase());
  });

export function voiceOf({ mission }: Stage, node: DialogueNode): Voice {
  const { name, role, color } = named(mission.speakers, node.speaker);
  return { name, role, color: color ?? null };
}

/** A contact that is not on the scope is left out. */
export const focusOf = (stage: Stage, { focus }: DialogueNode): Focus => ({
  tracks: focus.flatMap((entry) =>
    typeof entry === 'string' ? (trackOfContact(stage, entry)?.number ?? []) : [],
  ),
  areas: focus.filter((entry) => typeof entry !== 'string'),
  ownship: focus.includes(OWNSHIP),
});
