/** What an observer makes of a contact that she sees fire. */
import { HOSTILE_ACT, LIE } from '../../belief/track.js';
import type { Item } from '../../world/items.js';
import { claimedClass } from '../../world/signature/disguise.js';
import type { World } from '../../world/world.js';
import { notice, type Association, type Observer } from '../observer.js';
import { recogniseMunition } from '../tracks/lifecycle.js';
import { scrutinise } from './evidence.js';

export function seeAttack(observer: Observer, association: Association, weapon: Item, world: World): void {
  const { subject, track } = association;
  recogniseMunition(observer, association, world);
  // Firing tests the disguise even when the weapon has no flash.
  if (subject.claim) scrutinise(observer, association, world, LIE, { act: claimedClass(subject, weapon) });
  if (track.aggressor) return;
  track.aggressor = true;
  scrutinise(observer, association, world, HOSTILE_ACT, { hostileAct: true });
  notice(observer, { type: 'hostile-act', track: track.number });
}
