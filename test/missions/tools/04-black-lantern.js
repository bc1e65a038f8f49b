import { without } from '../../support/pins.js';

const holdingFire = ({ script }) =>
  script.filter(({ payload }) => !['gun', 'harpoon'].includes(payload.weapon));

export const cases = [
  { tool: 'The helm', pin: 'careful-seventeen.script.json', change: without('order:setCourse') },
  { tool: 'The gun and the Harpoon', pin: 'careful-twelve.script.json', change: holdingFire },
];
