/** Where a game's mission came from. Its id cannot say, since every copy of a mission has the same one. */
import type { CatalogueEntry, ListedMission } from '../../content/read/catalogue.js';

/** Only a game that was `played` counts toward a best rating. */
export const PROVENANCES = ['played', 'practice', 'opened'] as const;
export type Provenance = (typeof PROVENANCES)[number];

/** What a game was started for, other than for its own sake. A leg's `key` is also in its tour. */
export type Occasion =
  | { readonly kind: 'quick'; readonly theatre: string; readonly difficulty: number }
  | { readonly kind: 'daily'; readonly date: string }
  | { readonly kind: 'leg'; readonly key: string };

export interface Origin {
  readonly provenance: Provenance;
  /** The mission's name on this site, if it was started from the site's list. Older saves lack it. */
  readonly stem?: string | undefined;
  readonly occasion?: Occasion | undefined;
}

/** The site's missions that a game may be of. There are several only for an older save whose id is shared. */
export const listingsOf = (
  catalogue: readonly CatalogueEntry[],
  missionId: string,
  { provenance, stem }: Origin,
): ListedMission[] =>
  catalogue
    .filter((entry) => 'id' in entry)
    .filter(({ id }) => id === missionId)
    .filter((entry) => (stem === undefined ? provenance === 'played' : entry.stem === stem));
