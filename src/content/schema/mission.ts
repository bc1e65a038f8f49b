/** The mission format. This one schema gives the types, the checks and the published JSON Schema. */
import * as z from 'zod';
import { area } from './area.js';
import { amount, count, declares, degrees, knots, point, positive, refers, term, words } from './common.js';
import { contactOverride, contactTemplate, faction, listedContact } from './contact.js';
import { authorFlag } from './effect.js';
import { environment } from './environment.js';
import { events } from './event.js';
import { groups } from './groups.js';
import { hinted } from './hints.js';
import { fitChanges } from './hull.js';
import { inKeyOrder } from './key-order.js';
import { LIMITS } from './limits.js';
import { node, speaker } from './node.js';
import { objective, outcomes } from './objective.js';
import { refit } from './refit.js';
import { waiver } from './waiver.js';

export const schemaVersion = hinted(z.literal(1), { code: 'schemaVersion' });

const meta = z.strictObject({
  id: words.describe('The file’s name without ".json".'),
  title: words.describe('Its name on the menu.'),
  subtitle: z.string().optional().describe('One line under the title.'),
  briefing: words.describe('What the player reads before it starts, in Markdown.'),
  difficulty: z.int().min(1).max(5).describe('Shown on the menu. It changes no rule.'),
  initialRoe: term('roe').describe('The player’s rules of engagement at the start.'),
  durationLimit: z
    .number()
    .positive()
    .refine((limitS) => limitS <= LIMITS.missionS, {
      error: `is past the limit of 24 hours (${LIMITS.missionS} seconds)`,
      params: { code: 'limit' },
    })
    .optional()
    .meta({
      maximum: LIMITS.missionS,
      description: 'The mission ends after this many seconds. By default, 24 hours.',
    }),
  origin: z
    .strictObject({
      lat: z.number().min(-90).max(90).describe('Degrees north.'),
      lon: z.number().min(-180).max(180).describe('Degrees east.'),
    })
    .optional()
    .describe('Where 0, 0 lies on the globe, for export to Tacview.'),
  // Read before the rest, because the theatre supplies the words that the rest may use.
  theatre: z
    .unknown()
    .optional()
    .meta({
      anyOf: [{ type: 'string' }, { type: 'object' }],
      description:
        'A theatre’s id (default "sea"), a theatre file beside the mission, or a theatre written out here.',
    }),
});

const helicopter = z
  .strictObject({
    sorties: count.describe('How many times it can fly. By default, there is no limit.'),
    reachNm: positive.describe('How far it can go, in nm. By default, there is no limit.'),
    speedKt: positive.describe('Its speed, which adds the flight out and back to each sortie.'),
    turnaroundSeconds: amount.describe('The wait between sorties. By default, none.'),
  })
  .partial();

const ownship = z.strictObject({
  name: words.optional().describe('The ship’s name.'),
  type: words
    .optional()
    .describe('What another ship finds it to be, such as "corvette". By default, nothing.'),
  design: term('design')
    .optional()
    .describe('A ship from the theatre. By default, the theatre’s own choice.'),
  hull: term('hull')
    .optional()
    .describe('In place of a design: a hull to be fitted from the catalog, by the mission’s id.'),
  fit: fitChanges
    .optional()
    .describe('Changes to its design, by the item’s id. A new id adds an item, and null removes one.'),
  faction: faction.optional(),
  off: z.array(term('ownItem')).default([]).describe('The items, or kinds of item, that start switched off.'),
  pos: point.default({ x: 0, y: 0 }).describe('Where it starts. By default, at 0, 0.'),
  course: degrees.default(0).describe('Its course at the start, in degrees clockwise from north.'),
  speed: knots
    .optional()
    .describe('Its speed at the start, in knots. By default the theatre’s, which is 15 at sea.'),
  magazines: z
    .map(term('magazine'), count)
    .optional()
    .describe('The rounds that it starts with, by magazine.'),
  sensors: z.map(term('sensor'), amount).optional().describe('The reach of each sensor named, in nm.'),
  integrity: z
    .map(term('zone'), amount)
    .transform(inKeyOrder)
    .optional()
    .describe('The hit points that it starts with, by zone.'),
  systemsDisabled: z
    .array(term('system'))
    .default([])
    .describe('The systems that are out of action at the start.'),
  helicopter: helicopter.optional().describe('Limits on its helicopter.'),
});

const sun = hinted(
  z.strictObject({
    pos: point.describe('Where it is.'),
    nm: positive.describe('Its light fades to nothing at half this range.'),
    label: words.optional().describe('Its name on the scope.'),
  }),
  { code: 'sun' },
);
export type Sun = z.output<typeof sun>;

const deal = hinted(
  z
    .strictObject({
      id: declares('deal').describe('Its name, for "--deal" and in reports.'),
      weight: positive.default(1).describe('Its share of the seeds, against the other deals’ weights.'),
      contacts: z
        .map(refers('contact'), contactOverride)
        .transform(inKeyOrder)
        .optional()
        .describe(
          'Changes to contacts, by id. "truth" and "sensor" change key by key, and other keys are replaced.',
        ),
      flags: z
        .map(authorFlag, z.unknown())
        .transform(inKeyOrder)
        .optional()
        .describe('Flags that are set from the start, by name.'),
      roles: z
        .map(declares('contact', true), refers('contact'))
        .transform(inKeyOrder)
        .optional()
        .describe(
          'Second names for contacts, such as "raider", which serve wherever an id does. A flag of that name holds the id.',
        ),
    })
    .transform((given) => ({
      ...given,
      flags: new Map<string, unknown>([...(given.roles ?? []), ...(given.flags ?? [])]),
    })),
  { code: 'deal', shapeCode: 'shape' },
);
export type Deal = z.output<typeof deal>;

const solution = z.strictObject({
  seed: words.describe('The seed on which the script wins. A game starts on it unless it is given another.'),
  carry: z.unknown().optional().describe('The carry that the winning game started from, if it had one.'),
  // It is checked only when it is played, so that it never stands in the way of editing the mission.
  script: z.array(z.unknown()).describe('The orders that win, as in a play script.'),
});

export const missionFile = z
  .strictObject({
    schemaVersion: schemaVersion.describe('The version of the format.'),
    meta: hinted(meta, { code: 'meta', shapeCode: 'shape' }).describe(
      'The mission’s name, briefing and setting.',
    ),
    // The loader follows this and takes it out before the rest is read.
    include: z
      .array(words)
      .optional()
      .describe(
        'Files beside the mission, each named NAME.shared.json, whose speakers, areas, templates and other parts join its own.',
      ),
    ownship: hinted(ownship, { code: 'ownship', shapeCode: 'shape' }).describe('The player’s ship.'),
    refit: hinted(refit, { code: 'refit' })
      .optional()
      .describe('Lets the player refit the ship before the briefing.'),
    templates: z
      .map(declares('template'), contactTemplate)
      .optional()
      .describe(
        'Contacts that are written once, each under a name, and placed by any contact that is "like" it.',
      ),
    contacts: hinted(z.array(listedContact), { limit: LIMITS.contacts }).describe(
      'Everything else that moves or can be shot at.',
    ),
    groups,
    speakers: z
      .map(declares('speaker'), speaker)
      .describe('The crew and other voices, each under an id of your choice.'),
    nodes: hinted(z.array(node), { limit: LIMITS.nodes }).describe(
      'The lines that are spoken, and the choices that are put to the player.',
    ),
    events,
    objectives: z.array(objective).describe('What the player is asked to do.'),
    outcomes: outcomes.describe(
      'The endings. The first whose condition holds is chosen, and the last must always hold.',
    ),
    areas: z.array(area).default([]).describe('Coasts, lanes, zones and belts.'),
    environment: environment.prefault({}).describe('The light and the weather at the start.'),
    sellers: z
      .array(term('maker'))
      .optional()
      .describe('The makers whose gear generated fits can have. By default, all.'),
    suns: z.array(sun).max(100).default([]).describe('The sources of light, in space.'),
    waivers: z.array(waiver).max(1000).default([]).describe('Warnings and findings that are meant.'),
    deals: z
      .array(deal)
      .default([])
      .describe('Each game gets one, picked by its seed, so that the liar can differ from game to game.'),
    solution: hinted(solution, { code: 'script' })
      .optional()
      .describe('A winning game, which the debrief can play. The generator writes it.'),
  })
  .meta({ title: 'Horizon Command mission' });

export type MissionFile = z.output<typeof missionFile>;
