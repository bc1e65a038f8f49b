import { without } from '../../support/pins.js';

const leaving =
  (id) =>
  ({ script }) =>
    script.filter(({ intent, payload }) => intent !== 'order:engage' || payload.id !== id);

export const cases = [
  { tool: 'the helicopter', pin: 'careful-under-the-nets.script.json', change: without('order:investigate') },
  {
    tool: 'the helm',
    pin: 'careful-dead-air.script.json',
    change: without('order:setCourse', 'order:setSpeed'),
  },
  { tool: 'chaff', pin: 'chaff-alone.script.json', change: without('order:deploy') },
  { tool: 'the gun', pin: 'careful-dead-air.script.json', change: leaving('tern_lone') },
  {
    tool: 'declaring a boat that nobody has seen',
    pin: 'careful-dead-air.script.json',
    change: without('order:declare'),
  },
  {
    tool: 'questioning a boat, so as to declare her',
    pin: 'careful-dead-air.script.json',
    change: without('order:iff', 'order:esm', 'order:hail'),
  },
];
