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

/** Its `stem` ends in ".campaign", so it never clashes with a mission's. */
export interface ListedCampaign {
  readonly stem: string;
  readonly title: string;
  readonly subtitle?: string | undefined;
  /** Every mission of it is generated. */
  readonly isPatrol: boolean;
}

/** One entry of `index.json`. A faulty file is listed too, so that its author learns why it will not play. */
export type CatalogueEntry =
  ListedMission | ListedCampaign | { readonly stem: string; readonly faults: readonly string[] };

/** `STEM.pack.json`. The mission is already linted and its briefing rendered, so a browser needs the code for neither. */
export interface MissionPack extends MissionSource {
  readonly briefingHtml: string;
}

/** A campaign's `STEM.pack.json`. A saved tour holds one too, so that it can go on whatever becomes of the site. */
export interface CampaignPack {
  readonly campaign: string;
  /** Each with its file's name. */
  readonly missions: readonly (readonly [file: string, MissionSource])[];
  readonly generators: readonly (readonly [file: string, text: string])[];
}
