import * as z from 'zod';

/** The kinds of thing that may not add up about a track. `sim/belief/tells.ts` finds them, in this order. */
export const TELLS = [
  'speed',
  'paint',
  'sides',
  'drift',
  'lights',
  'emitter',
  'size',
  'gear',
  'heat',
  'dark',
  'lane',
  'bearing',
  'quiet',
  'mute',
] as const;
export type TellKind = (typeof TELLS)[number];

export const tellKind = z.enum(TELLS);
