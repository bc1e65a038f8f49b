/** The gear that a refit can sell. */
import type { Gear } from '../schema/gear.js';
import type { RefitOffer } from '../schema/refit.js';
import { named, type Theatre } from './theatre.js';

export interface Product {
  readonly id: string;
  readonly gear: Gear;
  readonly price: number;
  readonly note: string | undefined;
}

export function productOf(id: string, { gear, yard }: Theatre): Product {
  const listed = yard.gear.get(id);
  return { id, gear: named(gear, id), price: listed?.price ?? named(gear, id).price, note: listed?.note };
}

/** Gear that has no maker is the yard's own, and so is sold whoever the sellers are. */
export const catalogOf = (theatre: Theatre, { sellers }: Pick<RefitOffer, 'sellers'>): Product[] =>
  [...theatre.gear].flatMap(([id, { maker, special, shape }]) => {
    const isStocked = theatre.yard.gear.has(id) || (maker !== undefined && shape !== undefined && !special);
    return isStocked && (maker === undefined || (sellers?.includes(maker) ?? true))
      ? productOf(id, theatre)
      : [];
  });
