import { without } from '../../support/pins.js';

const radiating = ({ script }) => [
  { at: 1, intent: 'order:switch', payload: { item: 'radar', on: true } },
  ...script,
];

export const cases = [
  { tool: 'Radar silence', pin: 'careful-false-colours.script.json', change: radiating },
  { tool: 'The helicopter’s radar', pin: 'careful-false-colours.script.json', change: without('order:fly') },
  { tool: 'IFF', pin: 'careful-in-the-lee.script.json', change: without('order:iff') },
  { tool: 'A consort’s attack', pin: 'careful-in-the-lee.script.json', change: without('order:task') },
  { tool: 'ESM', pin: 'careful-blind.script.json', change: without('order:esm') },
  { tool: 'Firing down a bearing', pin: 'careful-blind.script.json', change: without('order:fireOnBearing') },
];
