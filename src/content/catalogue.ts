/** What a site serves under `missions/`. `stem` is a mission's file name without its extension. */

export interface ListedMission {
  readonly stem: string;
  readonly id: string;
  readonly title: string;
  readonly subtitle?: string | undefined;
  readonly difficulty: number;
}

/** One entry of `index.json`. A faulty file is listed too, so that its author learns why it will not play. */
export type CatalogueEntry = ListedMission | { readonly stem: string; readonly faults: readonly string[] };

/** `STEM.pack.json`: a mission's text, and that of the theatre file beside it. */
export interface MissionPack {
  readonly text: string;
  readonly theatreText?: string | undefined;
}
