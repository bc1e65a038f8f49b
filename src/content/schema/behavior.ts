/** How a contact that has no captain moves and shoots. */
import * as z from 'zod';
import { contactOrGroup, nm, positive, refers, route, term } from './common.js';
import { hinted } from './hints.js';

const provoked = {
  weaponRange: nm.optional().describe('How far a hostile may shoot back when it is illuminated, in nm.'),
};
const aimed = {
  targetId: contactOrGroup.describe(
    'Its target: a contact id, "ownship" or a group’s name. Of a group it takes the nearest member, and another once that one is gone.',
  ),
  ...provoked,
};

export const namedWeapon = term('anyWeapon')
  .optional()
  .describe(
    'Any weapon of the theatre’s, which it is given if it lacks it. By default, the first aboard that will serve.',
  );

const MOVEMENTS = [
  z.strictObject({ kind: z.literal('static'), ...provoked }).describe('Stops, whatever its "speed".'),
  z.strictObject({ kind: z.literal('cruise'), ...provoked }).describe('Holds its course and speed.'),
  z
    .strictObject({
      kind: z.literal('patrol'),
      waypoints: route.describe('The points to visit, in order.'),
      loop: z.boolean().default(false).describe('It starts again after the last point, and does not stop.'),
      ...provoked,
    })
    .describe('Visits each point, then stops or starts again.'),
  z
    .strictObject({
      kind: z.literal('leave'),
      waypoints: route.optional().describe('Its way out. By default, it goes back to where it started.'),
      ...provoked,
    })
    .describe('Visits each point, and then leaves the mission.'),
  z
    .strictObject({
      kind: z.literal('lane'),
      area: refers('area').describe('The lane or airway, which she joins at its nearest leg.'),
      reverse: z.boolean().default(false).describe('She goes from its last point to its first.'),
      ...provoked,
    })
    .describe(
      'Keeps to the right of a corridor, gives way to other ships, and leaves the mission at its end.',
    ),
  z.strictObject({ kind: z.literal('intercept'), ...aimed }).describe('Steers at its target.'),
  z.strictObject({ kind: z.literal('evade'), ...aimed }).describe('Steers away from its target.'),
  z
    .strictObject({ kind: z.literal('ram'), ...aimed })
    .describe('Closes its target, and is itself the warhead.'),
] as const;

const attack = z
  .strictObject({
    kind: z.literal('attack'),
    ...aimed,
    firesAt: nm.describe('It fires from within this range, in nm.'),
    reloadSeconds: positive.default(30).describe('The time between its shots.'),
    weapon: namedWeapon,
    stock: z.int().min(1).optional().describe('How many times it fires. By default, there is no limit.'),
    afterwards: z
      .discriminatedUnion('kind', MOVEMENTS)
      .optional()
      .describe(
        'Any other behaviour, for when its "stock" or its magazine is spent, or its target is gone. By default it runs from a target that is still there, and otherwise stops.',
      ),
  })
  .describe('Closes its target and fires.');

export const behavior = hinted(z.discriminatedUnion('kind', [...MOVEMENTS, attack]), {
  code: 'behavior',
}).meta({
  id: 'behavior',
  description: 'How it moves. A contact with a "design" turns and speeds up only as its engines allow.',
});
export type Behavior = z.output<typeof behavior>;
