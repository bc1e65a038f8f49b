/** What the lints need to know of the player's ship. */
import type { Design } from '../model/design.js';

export const topSpeedKtOf = ({ fit }: Design): number =>
  Math.max(0, ...fit.map(({ gear }) => ('topSpeedKt' in gear ? gear.topSpeedKt : 0)));
