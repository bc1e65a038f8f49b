import { without } from '../../support/pins.js';

export const cases = [
  {
    tool: 'keeping a gun in arc',
    pin: 'careful-plain-sight.script.json',
    change: without('order:keepInArc'),
  },
];
