/** What a captain is like, and what it is for. */
import * as z from 'zod';
import { allegiance, amount, contactOrGroup, point, positive, refers, share, term, words } from './common.js';
import { gearKind } from './gear.js';
import { reject, type Partly } from './hints.js';

export const temperament = z.strictObject({
  character: words.describe('What such a captain is like, in a sentence, for authors.'),
  leastOdds: share.describe('It holds fire below this chance of a hit.'),
  standOff: share.describe('The share of its weapon’s reach at which it likes to fight.'),
  aimsAt: z.array(gearKind).default([]).describe('The kinds of revealed gear that it aims at, in order.'),
  pingSeconds: positive.describe('How often it pings, when it is hunting or has lost an enemy.'),
  doubtsWithinNm: amount
    .default(0)
    .describe('It illuminates any stranger this near, and goes round to look from the side.'),
  doubtSeconds: positive.default(240).describe('How long it spends on one before it is satisfied.'),
  presumesHostile: z.boolean().default(false).describe('It takes a ship that shows no side for an enemy.'),
  fleesBelow: share.default(0).describe('The integrity at which it runs.'),
  jams: z.boolean().default(false).describe('It jams whoever pings or paints it.'),
  splitsFire: z.boolean().optional().describe('It keeps firing on old targets when it takes a new one.'),
  coolsDisguiseAt: share
    .optional()
    .describe('While dark, it sheds heat once its disguise gear passes this share of its temperature limit.'),
  decoysAtSeconds: amount.default(20).describe('It launches a decoy when a weapon is this near to arriving.'),
  passesFor: z
    .strictObject({
      design: refers('design').describe('The design that it passes for.'),
      allegiance: allegiance.describe('The side that it claims.'),
    })
    .optional()
    .describe('Its disguise when it is hunted, if it has the gear.'),
  identifiesBy: z
    .array(z.enum(['emitter', 'transponder', 'paint', 'look']))
    .default([])
    .describe(
      'The probes whose rungs it orders on strangers. It paints only what it could then fire on, and "look" sends its aircraft.',
    ),
  trustsCivilians: z.boolean().default(false).describe('It never doubts a contact that reads as neutral.'),
  radiates: z
    .enum(['freely', 'briefly', 'never'])
    .default('freely')
    .describe(
      '"freely" leaves its radars as the mission set them. "briefly" runs them for one peek when it needs a range, at most once in "pingSeconds".',
    ),
  peekSeconds: positive.default(30).describe('The longest that one peek of its radar or sonar lasts.'),
  firesOn: z
    .enum(['track', 'plot', 'bearing'])
    .default('track')
    .describe('The least that it launches a guided weapon on: a live track, a recent plot, or a bearing.'),
  salvo: z.int().min(1).default(1).describe('How many guided weapons it launches together at one ship.'),
  evadeSeconds: amount
    .default(0)
    .describe('How long it runs after each salvo. Above 0, it also runs once it has none left to launch.'),
  intercepts: z
    .boolean()
    .default(false)
    .describe('It fires on missiles and enemy aircraft within reach, whatever else it is doing.'),
  scoutsNm: amount
    .default(0)
    .describe('How far it sends its aircraft along the bearing of an enemy that it cannot find. 0 is never.'),
  quietKt: positive.optional().describe('Its greatest speed, unless a weapon is coming at it.'),
  belowLayerFt: positive.optional().describe('In a submarine, how far below the layer it keeps.'),
  fliesAt: z
    .strictObject({
      lowFt: positive.describe('Its altitude between peeks.'),
      peekFt: positive.describe('The altitude that it climbs to for a peek.'),
    })
    .optional()
    .describe('In an aircraft, its altitudes. By default it keeps the one that the mission gave it.'),
  shadowsNm: positive.default(10).describe('With the task "shadow", the range at which it follows.'),
  reports: z
    .boolean()
    .default(false)
    .describe('It tells the other captains of its faction, by radio, of an enemy that it holds.'),
});
export type Temperament = z.output<typeof temperament>;

const fields = z.strictObject({
  temperament: term('temperament').describe('What the captain is like.'),
  task: z
    .enum(['patrol', 'escort', 'hunt', 'ambush', 'pose', 'stalk', 'flee', 'shadow', 'hide', 'strike'])
    .default('patrol')
    .describe('What the captain is there to do.'),
  roe: term('roe').optional().describe('Its rules of engagement. By default, the mission’s at its start.'),
  waypoints: z.array(point).default([]).describe('It goes round these while it has nothing better to do.'),
  escorts: contactOrGroup
    .optional()
    .describe(
      'With the task "escort", the contact that it guards. Of a group it guards the nearest member, and another once that one is gone.',
    ),
  home: point
    .optional()
    .describe(
      'With "strike": where it goes afterwards, and leaves the mission. By default, where it started.',
    ),
  springsNm: amount
    .optional()
    .describe(
      'With "ambush", "hide", "pose" or "stalk": it attacks an enemy this near. By default, at the range at which its temperament likes to fight.',
    ),
  snipes: z
    .boolean()
    .optional()
    .describe('With "pose" or "stalk": it fires whatever bears, and keeps its disguise.'),
});
export type Doctrine = z.output<typeof fields>;

function checkTask(
  { task, escorts, home, springsNm, snipes }: Partly<Doctrine>,
  context: z.RefinementCtx,
): void {
  if (task !== null && (task === 'escort') !== (escorts !== undefined))
    reject(
      context,
      'contact',
      [],
      'The task "escort" and the key "escorts" go together. Give both or neither.',
    );
  const isPosing = task === null || task === 'pose' || task === 'stalk';
  if (springsNm !== undefined && !isPosing && task !== 'ambush' && task !== 'hide')
    reject(
      context,
      'contact',
      ['springsNm'],
      '"springsNm" needs the task "ambush", "hide", "pose" or "stalk". Give one, or remove this.',
    );
  if (home !== undefined && task !== null && task !== 'strike')
    reject(context, 'contact', ['home'], '"home" needs the task "strike". Give it, or remove this.');
  if (snipes !== undefined && !isPosing)
    reject(
      context,
      'contact',
      ['snipes'],
      '"snipes" needs the task "pose" or "stalk". Give one, or remove this.',
    );
}

export const doctrine = z
  .union([term('temperament'), fields.superRefine(checkTask)])
  .transform((given): Doctrine => (typeof given === 'string' ? fields.parse({ temperament: given }) : given))
  .meta({
    id: 'doctrine',
    description: 'Gives it a captain, who knows only what its own sensors say. It replaces "behavior".',
  });
