/** Writes the coast around a place as areas, for a new mission or for a file that missions share. */
import { basename } from 'node:path';
import type { Point } from '../math/geometry.js';
import type { LatLon } from '../math/globe.js';
import { kindOf } from './files.js';
import { writeNew } from './output.js';
import { schemaSeenFrom } from './schema-path.js';
import { InputError, print } from './terminal.js';

const POINTS_A_LINE = 4;

function areaText(points: readonly Point[], id: string): string {
  const written = points.map(({ x, y }) => `{ "x": ${x}, "y": ${y} }`);
  const lines = Array.from({ length: Math.ceil(written.length / POINTS_A_LINE) }, (_, line) =>
    written.slice(line * POINTS_A_LINE, (line + 1) * POINTS_A_LINE).join(', '),
  );
  return `    { "id": ${JSON.stringify(id)}, "kind": "coast", "points": [\n      ${lines.join(',\n      ')}\n    ] }`;
}

export const areasText = (rings: readonly Point[][], prefix: string): string =>
  `"areas": [\n${rings.map((ring, index) => areaText(ring, `${prefix}_${index + 1}`)).join(',\n')}\n  ]`;

export async function writeCoast(file: string, { at }: { at: LatLon }): Promise<void> {
  if (kindOf(file) !== 'shared')
    throw new InputError([
      `${file} would not be taken for a shared file. Give a name such as strait.shared.json.`,
    ]);
  const rings = (await import('./coast.js')).coastAround(at);
  if (rings.length === 0)
    throw new InputError([
      `There is no coast near ${at.lat},${at.lon}. Latitude comes first, and south and west are negative.`,
    ]);
  const name = basename(file);
  const origin = `"origin": { "lat": ${at.lat}, "lon": ${at.lon} }`;
  const members = [
    `"$schema": ${JSON.stringify(schemaSeenFrom(file, 'shared'))}`,
    `"notes": "The coast around ${at.lat},${at.lon}, from Natural Earth."`,
    areasText(rings, name.replace(/\.shared\.jsonc?$/i, '')),
  ];
  writeNew(file, `{\n  ${members.join(',\n  ')}\n}\n`);
  print([
    `Wrote ${file}. In a mission beside it, add "include": [${JSON.stringify(name)}], and ${origin} in "meta".`,
  ]);
}
