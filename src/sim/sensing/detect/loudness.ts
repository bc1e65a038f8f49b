import { rangeBetweenNm, type Entity } from '../../world/entity.js';
import { itemsOf } from '../../world/items.js';
import { steadyEmissionsOf } from '../../world/signature/emissions.js';
import type { World } from '../../world/world.js';
import type { Observer } from '../observer.js';

/** A ship with aerials cannot fingerprint a radar that is too weak for them, such as a CIWS's from far off. */
export function isLoudEnough(observer: Observer, subject: Entity, world: World): boolean {
  const { ship, sensors } = observer;
  if (itemsOf(ship, 'listener').length === 0) return true;
  const rangeNm = rangeBetweenNm(ship, subject);
  return steadyEmissionsOf(subject, world.tick).some(
    ({ item: { fitting }, channel, carriesNm }) =>
      fitting.kind === 'emitter' ||
      (channel === 'radio' && fitting.kind !== 'radio' && carriesNm * sensors.hearing.radio >= rangeNm),
  );
}
