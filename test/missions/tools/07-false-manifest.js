import { without } from '../../support/pins.js';

const withoutItemLie = ({ script }) =>
  script.map((entry) =>
    entry.intent === 'order:masquerade' ? { ...entry, payload: { design: entry.payload.design } } : entry,
  );

export const cases = [
  { tool: 'a masquerade', pin: 'careful-widows-weeds.script.json', change: without('order:masquerade') },
  { tool: 'a lie about one item', pin: 'careful-widows-weeds.script.json', change: withoutItemLie },
  // Unless WREN is sent to look, the second raider passes for a hauler until she is alongside the packet.
  { tool: 'a sly captain', pin: 'careful-storm-petrel.script.json', change: without('order:task') },
];
