import * as z from 'zod';
import { refers, seconds } from './common.js';
import { condition } from './condition.js';
import { orderSchema } from './order.js';

const gates = {
  at: seconds.optional().describe('Not before this mission time, in seconds.'),
  when: condition.optional(),
  whenNodeActive: refers('node').optional(),
  repeat: z.boolean().default(false).describe('Send it on every tick that its gates hold.'),
};

export const scriptFile = z.array(orderSchema(gates, true)).meta({ title: 'Horizon Command play script' });

export type Script = Readonly<z.output<typeof scriptFile>>;
export type ScriptEntry = Script[number];
