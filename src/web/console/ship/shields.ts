/** What a screen's line says. Its charge is given only while that charge can stop a hit, or is on its way to. */
import type { ShieldView } from '../../../picture/types.js';

const STATES: Record<ShieldView['state'], { text: string; tone: string; hasCharge: boolean }> = {
  up: { text: 'Screen up', tone: 'friendly', hasCharge: true },
  recharging: { text: 'Screen down, charging', tone: 'hostile', hasCharge: true },
  off: { text: 'Screen off', tone: 'faded', hasCharge: false },
  overheated: { text: 'Screen overheated', tone: 'hostile', hasCharge: false },
  stopped: { text: 'Screen stopped', tone: 'hostile', hasCharge: false },
  wrecked: { text: 'Screen wrecked', tone: 'hostile', hasCharge: false },
};

export function describeShield({ state, charge }: ShieldView): {
  text: string;
  tone: string;
  charge: number | null;
} {
  const { text, tone, hasCharge } = STATES[state];
  return { text, tone, charge: hasCharge ? charge : null };
}
