import { without } from '../../support/pins.js';

const withoutWeapon =
  (weapon) =>
  ({ script }) =>
    script.filter(({ payload }) => payload.weapon !== weapon);

export const cases = [
  { tool: 'Airburst shells', pin: 'careful-loud-and-high.script.json', change: withoutWeapon('airburst') },
  { tool: 'SM-2', pin: 'careful-loud-and-high.script.json', change: withoutWeapon('missiles') },
  { tool: 'The 5-inch gun', pin: 'careful-in-front.script.json', change: withoutWeapon('gun') },
  { tool: 'Chaff', pin: 'chaff.script.json', change: without('order:deploy') },
];
