/** The only writer of claims: a ship's own disguise, speaking for that ship alone. */
import { coverAllegiance } from '../content/cover.js';
import type { Deception } from '../content/schema/contact.js';
import { findIgnoringCase } from '../content/suggest.js';
import type { Theatre } from '../content/theatre.js';
import type { Entity } from './entity.js';
import { workingGear } from './items.js';

export function setDeception(entity: Entity, deception: Deception | null, theatre: Theatre): void {
  const disguise = deception && workingGear(entity, 'disguise');
  entity.deception = deception;
  entity.claim =
    deception && disguise
      ? {
          allegiance: coverAllegiance(deception, theatre),
          type: deception.profile?.trim() ? deception.profile : null,
          name: deception.name ?? entity.truth.name,
          design:
            theatre.designs.get(
              findIgnoringCase(deception.profile?.trim() ?? '', theatre.vocabulary.design) ?? '',
            ) ?? null,
          squawks: deception.iff !== undefined,
          arcDeg: disguise.arcDeg,
          masking: disguise.masking ?? Infinity,
        }
      : null;
}
