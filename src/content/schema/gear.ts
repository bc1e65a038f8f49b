/** Every kind of gear. A new kind is one entry in a file under `gear/`, and the rule that reads it. */
import * as z from 'zod';
import { withEveryKey } from '../../math/plain-data.js';
import { ARMS_GEAR } from './gear/arms.js';
import { PLANT_GEAR } from './gear/plant.js';
import { SENSOR_GEAR } from './gear/sensors.js';
import { SIGNATURE_GEAR } from './gear/signature.js';

const written = z.discriminatedUnion('kind', [
  ...PLANT_GEAR,
  ...SENSOR_GEAR,
  ...ARMS_GEAR,
  ...SIGNATURE_GEAR,
]);

const WEAPON_KEYS = Object.keys(ARMS_GEAR[0].shape);

export const gear = written.transform((given) => {
  // A sonar or a lookout that does not say otherwise must not be blinded by a radar jammer.
  if (given.kind === 'sensor')
    return { ...given, jammable: given.jammable ?? (given.channel ?? 'radar') === 'radar' };
  // Weapons differ in which keys they leave out, and every crew reads them every second.
  return given.kind === 'weapon' ? withEveryKey(given, WEAPON_KEYS) : given;
});

export const gearKind = z.enum(written.options.map(({ shape }) => shape.kind.value));

export type Gear = Readonly<z.output<typeof gear>>;
export type GearOf<Kind extends Gear['kind']> = Extract<Gear, { kind: Kind }>;
export type Weapon = GearOf<'weapon'>;
