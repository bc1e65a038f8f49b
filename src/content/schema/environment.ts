/** The weather and the light at sea. A theatre's sensors decide whether any of it matters. */
import * as z from 'zod';
import { amount } from './common.js';

const fields = {
  light: z.enum(['day', 'dusk', 'night']).describe('At night, lookouts see little but a ship’s lights.'),
  visibilityNm: amount.describe('How far lookouts can see through the air, in nm.'),
  seaState: z.number().min(0).max(9).describe('From 0 to 9. A rough sea hides small, low echoes from radar.'),
  layerFt: amount.describe(
    'The depth of the thermal layer, which weakens sound that crosses it. 0 means none.',
  ),
};

export const environment = z.strictObject({
  light: fields.light.default('day'),
  visibilityNm: fields.visibilityNm.default(15),
  seaState: fields.seaState.default(2),
  layerFt: fields.layerFt.default(200),
});
export type Environment = Readonly<z.output<typeof environment>>;

export const environmentChange = z.strictObject(fields).partial();
