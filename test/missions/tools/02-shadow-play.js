import { without } from '../../support/pins.js';

export const cases = [
  {
    tool: 'Slowing down to listen',
    pin: 'careful-constant-bearing.script.json',
    change: ({ script }) => script.filter(({ payload }) => payload.speed !== 5),
  },
  {
    tool: 'Turning to listen astern',
    pin: 'careful-the-puppet.script.json',
    change: ({ script }) => script.filter(({ payload }) => payload.course !== 180),
  },
  {
    tool: 'The helicopter',
    pin: 'careful-under-the-layer.script.json',
    change: without('order:investigate'),
  },
  { tool: 'A ping', pin: 'careful-under-the-layer.script.json', change: without('order:illuminate') },
  { tool: 'ASROC', pin: 'first_blow.script.json', change: without('order:engage') },
  { tool: 'Noisemakers', pin: 'noisemakers.script.json', change: without('order:deploy') },
];
