// `node scripts/symbols.js` writes the console's frames. They are milsymbol's (MIL-STD-2525), drawn here so that a
// browser need not fetch the whole standard for twenty shapes.
import ms from 'milsymbol';
import { writeFileSync } from 'node:fs';

const IDENTITIES = { unknown: 1, friendly: 3, neutral: 4, hostile: 6 };
/** Symbol set, and entity. */
const DOMAINS = {
  surface: ['30', '00'],
  air: ['01', '00'],
  subsurface: ['35', '00'],
  missile: ['02', '11'],
  land: ['10', '00'],
};

const pathOf = ({ d, cx, cy, r }) =>
  d ?? `M${cx - r} ${cy}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0Z`;
const mapValues = (table, make) =>
  Object.fromEntries(Object.entries(table).map(([key, value]) => [key, make(value)]));

const frames = mapValues(IDENTITIES, (identity) =>
  mapValues(DOMAINS, ([set, entity]) =>
    new ms.Symbol(`100${identity}${set}0000${entity}00000000`, { fill: false }).drawInstructions
      .flat()
      .map(pathOf),
  ),
);
writeFileSync('src/web/scope/frames.json', `${JSON.stringify(frames, null, 2)}\n`);
