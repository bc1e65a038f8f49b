/** A saved tour, version 1. Players keep these, in the browser and in backups, so every later release must read it. */
import * as z from 'zod';
import { carryFile } from '../../content/schema/carry.js';
import { RATINGS } from '../../content/schema/ratings.js';
import { recording } from '../../recording/format.js';

export const TOUR_FORMAT = 'horizon-command-tour';
export const TOUR_VERSION = 1;

const text = z.string();
const missionSource = recording.pick({ mission: true, theatre: true, files: true, carry: true });

export const legResult = z.object({
  title: text,
  outcome: text,
  outcomeTitle: text,
  rating: z.enum(RATINGS),
  timeS: z.number().min(0),
  isShipLost: z.boolean(),
  conduct: carryFile.shape.conduct.unwrap().readonly(),
  carry: carryFile,
});

const departure = z.object({
  /** Marks the games that are played for this leg. */
  key: text,
  step: text,
  choice: z.int().min(0),
  spent: z.number().min(Number.MIN_SAFE_INTEGER).max(Number.MAX_SAFE_INTEGER),
  situation: text.optional(),
});

const savedTour = z.object({
  format: z.literal(TOUR_FORMAT),
  version: z.literal(TOUR_VERSION),
  id: text.min(1),
  /** Differs from each save to the next. */
  revision: text,
  savedMs: z.number(),
  /** The campaign's name on the site where the tour began. */
  stem: text,
  pack: z.object({
    campaign: text,
    missions: z.array(z.tuple([text, missionSource]).readonly()).readonly(),
    generators: z.array(z.tuple([text, text]).readonly()).readonly(),
  }),
  seed: text,
  legs: z.array(departure.extend(legResult.shape)),
  /** The next leg, once its mission has been chosen and its ship refitted. Its `source` holds the carry. */
  ready: departure.extend({ title: text, source: missionSource, seed: text }).nullable(),
  /** What the menu shows, so that it need not read the campaign. */
  summary: z.object({ title: text, score: z.number(), ending: text.nullable() }),
});
export type SavedTour = z.output<typeof savedTour>;

/** Throws an Error that names the cause. */
export function checkTour(value: unknown): SavedTour {
  const version = z.object({ version: z.int() }).safeParse(value).data?.version ?? 0;
  if (version > TOUR_VERSION)
    throw new Error(
      `A saved tour is of version ${version}, and this release reads up to version ${TOUR_VERSION}. Open it with a newer one.`,
    );
  const { data, error } = savedTour.safeParse(value);
  if (!data) throw new Error(`A saved tour is damaged, at ${error.issues[0]?.path.join('.')}.`);
  return data;
}
