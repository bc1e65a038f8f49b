/** The careful player, with an eye for every tell. It is the one that proves a generated mission. */
import { TELLS, type TellKind } from '../../content/schema/tell.js';
import { sum } from '../../math/scalar.js';
import { playCarefully } from './careful.js';
import type { AutoPlayer } from './controls.js';

/** No honest ship has a warship's gear, so these count double. */
const GRAVE: readonly TellKind[] = ['emitter', 'gear', 'paint'];
/** One or two oddities are worth a look. This many are enough to fire on, if the rules of engagement allow it. */
const DAMNING = 3;

export const isDamning = (tells: readonly TellKind[]): boolean =>
  sum(tells.map((tell) => (GRAVE.includes(tell) ? 2 : 1))) >= DAMNING;

export const readerOf =
  (heeds: readonly TellKind[]): AutoPlayer =>
  (controls) =>
    playCarefully(controls, { heeds, condemns: ({ tells }) => isDamning(tells) });

export const reader = readerOf(TELLS);
