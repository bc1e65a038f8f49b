/** The campaign format: missions in a row, with what passes between them. A patrol is a campaign of generated missions. */
import * as z from 'zod';
import { count, rating, share, words } from './common.js';
import { reject, type Partly } from './hints.js';
import { schemaVersion } from './mission.js';
import { refit } from './refit.js';

export const CARRIED_PARTS = ['damage', 'magazines', 'fit', 'consorts', 'flags', 'conduct'] as const;
export type CarriedPart = (typeof CARRIED_PARTS)[number];

const MOST_STEPS = 100;
const MOST_CHOICES = 4;
const MOST_POINTS = 1e6;

const points = count.max(MOST_POINTS);

const generated = z.strictObject({
  theatre: words.describe('The id of the theatre that it is set in.'),
  difficulty: z.int().min(1).max(5).describe('From 1 to 5.'),
  situation: words
    .optional()
    .describe('The id of one of the generator’s situations. By default, one that has not been played yet.'),
  generator: words.optional().describe('A generator’s file, beside this one. By default, the theatre’s own.'),
});
export type Generated = z.output<typeof generated>;

const choice = z
  .strictObject({
    file: words.optional().describe('A mission’s file, beside this one.'),
    generate: generated.optional().describe('In place of a file: a mission that is made for each tour.'),
    points: points.default(100).describe('What the best rating adds to the score.'),
    reward: count.default(0).describe('What a win adds to the budget.'),
  })
  .superRefine(({ file, generate }: Partly<{ file: unknown; generate: unknown }>, context) => {
    if ((file === undefined) === (generate === undefined))
      reject(context, 'campaign', [], 'A mission needs either "file" or "generate", and cannot have both.');
  });
export type Choice = z.output<typeof choice>;

const branch = z.strictObject({
  to: words.describe('The id of a later step, or of an ending.'),
  file: words.optional().describe('Only if this one of the step’s missions was played.'),
  outcome: words.optional().describe('Only if the mission ended with the outcome that has this id.'),
  won: z.boolean().optional().describe('Only if the mission was won, or with false, only if it was not.'),
  lossesAtLeast: count.optional().describe('Only if this many of the tour’s missions have not been won.'),
  harmedAtLeast: count
    .optional()
    .describe('Only if the record of conduct has this many neutrals and friends that were hit or killed.'),
  flag: words.optional().describe('Only if this carried flag is set to anything but false or 0.'),
});
export type Branch = z.output<typeof branch>;

const step = z.strictObject({
  id: words.describe('What branches and reports call it.'),
  text: words.optional().describe('What the player reads before choosing, in Markdown.'),
  missions: z
    .array(choice)
    .min(1)
    .max(MOST_CHOICES)
    .describe('The player chooses one of these, if there are several.'),
  refit: refit
    .optional()
    .describe('Offers a refit before the mission. Its budget is added to whatever has not been spent.'),
  next: z
    .array(branch)
    .max(MOST_STEPS)
    .default([])
    .describe('The first branch that holds is taken. If none does, the next step in the list follows.'),
});
export type Step = z.output<typeof step>;

const ending = z.strictObject({
  id: words.describe('What branches and reports call it.'),
  title: words.describe('The heading of the record of the tour.'),
  text: words.describe('What the player reads at the end, in Markdown.'),
});
export type CampaignEnding = z.output<typeof ending>;

const scoring = z.strictObject({
  shares: z
    .map(rating, share)
    .optional()
    .transform(
      (given) => new Map([['S', 1], ['A', 0.8], ['B', 0.6], ['C', 0.3], ['D', 0.1], ...(given ?? [])]),
    )
    .describe(
      'The share of a mission’s points that each rating earns. By default S 1, A 0.8, B 0.6, C 0.3 and D 0.1.',
    ),
  penalties: z
    .strictObject({
      firedOn: points.default(10).describe('For one that was fired on.'),
      hit: points.default(25).describe('For one that was hit.'),
      killed: points.default(50).describe('For one that was killed.'),
    })
    .prefault({})
    .describe('The points that are taken off for each neutral or friend.'),
});

export const campaignFile = z
  .strictObject({
    schemaVersion: schemaVersion.describe('The version of the format.'),
    title: words.describe('Its name on the menu.'),
    subtitle: z.string().optional().describe('One line under the title.'),
    briefing: words.describe('What the player reads before it starts, in Markdown.'),
    carries: z
      .array(z.enum(CARRIED_PARTS))
      .default([...CARRIED_PARTS])
      .describe('What passes from each mission to the next. By default, everything.'),
    steps: z.array(step).min(1).max(MOST_STEPS).describe('The tour starts at the first.'),
    endings: z
      .array(ending)
      .max(MOST_STEPS)
      .default([])
      .describe(
        'The ways that a tour can end. The first follows the last step, unless a branch says otherwise.',
      ),
    shipLost: words.optional().describe('The id of the ending for a tour in which the ship is lost.'),
    scoring: scoring.prefault({}).describe('How the tour is scored.'),
  })
  .meta({ title: 'Horizon Command campaign' });

export type Campaign = z.output<typeof campaignFile>;
