import type { Design } from './design.js';
import { allegiance, type Allegiance } from '../schema/common.js';
import type { Deception } from '../schema/contact.js';
import { findIgnoringCase } from '../suggest.js';
import type { Theatre } from './theatre.js';

/** The side that a deception passes for. */
export function claimedAllegiance(deception: Deception, theatre: Theatre): Allegiance {
  const emitter = deception.emitter?.toLowerCase() ?? '';
  return (
    deception.allegiance ??
    allegiance.options.find((word) => word === deception.iff?.trim().toLowerCase()) ??
    theatre.coverWords.find(({ words }) => words.some((word) => emitter.includes(word.toLowerCase())))
      ?.allegiance ??
    'neutral'
  );
}

/** Spells a design's id as words, since no honest ship is reported as a "fishingBoat". */
export const inWords = (id: string): string =>
  id.replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);

export const claimedType = ({ profile, design }: Deception): string | null =>
  profile?.trim() ? profile : design === undefined ? null : inWords(design);

export const isCivilian = (type: string | null, theatre: Theatre): boolean =>
  type !== null && theatre.civilianTypes.includes(type.toLowerCase());

/** The theatre's ship that a deception shows the hull of, if any. */
export function claimedDesign({ design, profile = '' }: Deception, theatre: Theatre): Design | null {
  return (
    theatre.designs.get(design ?? findIgnoringCase(profile.trim(), theatre.vocabulary.design) ?? '') ?? null
  );
}
