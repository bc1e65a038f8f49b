import { without } from '../../support/pins.js';

export const cases = [
  { tool: 'the helicopter', pin: 'careful-under-the-nets.script.json', change: without('order:investigate') },
];
