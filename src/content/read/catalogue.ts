import type { MissionSource } from './source.js';

/** What a site serves under `missions/`. `stem` is a mission's file name without its extension. */

export interface ListedMission {
  readonly stem: string;
  readonly id: string;
  readonly title: string;
  readonly subtitle?: string | undefined;
  readonly difficulty: number;
  /** Its theatre's name. */
  readonly theatre: string;
}

/** One entry of `index.json`. A faulty file is listed too, so that its author learns why it will not play. */
export type CatalogueEntry = ListedMission | { readonly stem: string; readonly faults: readonly string[] };

/** `STEM.pack.json`. The mission is already linted and its briefing rendered, so a browser needs the code for neither. */
export interface MissionPack extends MissionSource {
  readonly briefingHtml: string;
}
