import { without } from '../../support/pins.js';

const pin = 'careful-turned-back.script.json';

export const cases = [
  { tool: 'the jammer', pin, change: without('order:jam') },
  { tool: 'a crude decoy with no claim', pin, change: without('order:deploy') },
];
