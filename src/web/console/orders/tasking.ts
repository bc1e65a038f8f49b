/** What a consort has been told, in words. */
import { formatTrackNumber } from '../../../math/format.js';
import type { ConsortView, Picture } from '../../../picture/types.js';

export const POSTURES = { free: 'Weapons free', defend: 'Defend only', hold: 'Hold fire' };

/** By what `radiates` is. */
export const EMISSION_ORDERS = { null: 'Emit at will', true: 'Radiate', false: 'Stay silent' };

export function describeErrand({ errand, track }: ConsortView, { stations }: Picture): string {
  if (errand) return `${errand.kind === 'attack' ? 'attack' : 'look at'} ${formatTrackNumber(errand.track)}`;
  return stations.some((station) => station.track === track) ? 'keep station' : 'her own task';
}

export const describeTasking = (consort: ConsortView, picture: Picture): string =>
  [describeErrand(consort, picture), POSTURES[consort.posture], EMISSION_ORDERS[`${consort.radiates}`]]
    .join(', ')
    .toLowerCase();
