/** Gear that shapes what others perceive. */
import * as z from 'zod';
import { amount, lightChannel, transponderMode } from '../common.js';
import { arc } from '../grid.js';
import { ofKind, stat } from './base.js';

export const SIGNATURE_GEAR = [
  ofKind('transponder', { mode: transponderMode }),
  ofKind('emitter', {}),
  ofKind('radio', {}),
  ofKind('suppressor', {
    channels: z.array(lightChannel).min(1),
    factor: stat.describe('The share of the light that gets out.'),
    heatPerUnit: stat.describe('Heat made for each unit of light held back.'),
    ratedK: stat.describe('It does nothing above this temperature.'),
  }),
  ofKind('disguise', {
    arcDeg: arc.describe('Seen from outside this arc about the bow, the lie fails.'),
    masking: amount.optional().describe('A paint stronger than this burns through. Without it none can.'),
  }),
] as const;
