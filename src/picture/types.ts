/** Everything the player is shown. All of it is plain data, and none of it is truth. */
export type { Broken, DisplayedClass } from '../sim/belief/track.js';
export type { OrderRequest } from '../content/schema/order.js';
export type { Answer, Refusal } from '../sim/command/orders/refusal.js';
export type { DialogueView, Focus, ObjectiveView, OptionView, Voice } from '../narrative/view-types.js';
export type * from './types/chart.js';
export type * from './types/events.js';
export type * from './types/picture.js';
export type * from './types/rail.js';
export type * from './types/ship.js';
export type * from './types/track.js';
export type * from './types/warfare.js';
export type * from './types/emissions.js';
