import { readdirSync } from 'node:fs';
import { basename, dirname, isAbsolute, relative, resolve, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { applyEdits, modify, parse } from 'jsonc-parser';
import { quote } from '../content/suggest.js';
import type { Point } from '../math/geometry.js';
import type { LatLon } from '../math/globe.js';
import { kindOf, missionFilesAt, packagePath, readText, stemOf } from './files.js';
import { writeNew } from './output.js';
import { stemClashOf } from './stem-clash.js';
import { InputError, print, warn } from './terminal.js';

export interface NewOptions {
  readonly theatre: string;
  readonly at?: LatLon;
}

/** Every ship in a starter mission stays this near its origin, so that much open water is needed. */
const ROOM_NM = 7;
const POINTS_A_LINE = 4;
const EXTENSION = '.jsonc';

function starterFor(theatre: string): string {
  const known = readdirSync(packagePath('starters')).map((name) => basename(name, EXTENSION));
  const id = known.find((each) => each === theatre.toLowerCase());
  if (!id) throw new InputError([`There is no theatre ${quote(theatre)}. Choose from ${known.join(', ')}.`]);
  return readText(packagePath(`starters/${id}${EXTENSION}`));
}

function schemaSeenFrom(file: string): string {
  const schema = packagePath('schemas/mission.schema.json');
  const path = relative(dirname(resolve(file)), schema);
  // On Windows, no relative path leads to another drive.
  return isAbsolute(path) ? pathToFileURL(schema).href : path.split(sep).map(encodeURIComponent).join('/');
}

function areaText(points: readonly Point[], index: number): string {
  const written = points.map(({ x, y }) => `{ "x": ${x}, "y": ${y} }`);
  const lines = Array.from({ length: Math.ceil(written.length / POINTS_A_LINE) }, (_, line) =>
    written.slice(line * POINTS_A_LINE, (line + 1) * POINTS_A_LINE).join(', '),
  );
  return `    { "id": "coast_${index + 1}", "kind": "coast", "points": [\n      ${lines.join(',\n      ')}\n    ] }`;
}

const withValue = (text: string, path: string[], value: unknown): string =>
  applyEdits(text, modify(text, path, value, {}));

async function placed(text: string, at: LatLon, theatre: string): Promise<string> {
  if (!(parse(text) as { meta: { origin?: LatLon } }).meta.origin)
    throw new InputError([`The ${theatre} theatre has no coast. Leave out --at.`]);
  const { coastAround, openWaterNear, SEARCH_NM } = await import('./coast.js');
  const origin = openWaterNear(at, ROOM_NM);
  if (!origin)
    throw new InputError([
      `There is no open sea within ${SEARCH_NM} nm of ${at.lat},${at.lon}. Latitude comes first, and south and west are negative.`,
    ]);
  if (origin !== at)
    warn([
      `There is too little water at ${at.lat},${at.lon}, so the mission is at ${origin.lat},${origin.lon}.`,
    ]);
  const areas = coastAround(origin).map(areaText);
  const located = withValue(
    withValue(text, ['meta', 'origin', 'lat'], origin.lat),
    ['meta', 'origin', 'lon'],
    origin.lon,
  );
  return areas.length
    ? located.replace('"areas": []', () => `"areas": [\n${areas.join(',\n')}\n  ]`)
    : located;
}

export async function create(file: string, { theatre, at }: NewOptions): Promise<void> {
  if (stemOf(file) === basename(file) || !stemOf(file).trim() || kindOf(file) !== 'mission')
    throw new InputError([`${file} would not be taken for a mission. Give a name such as night-ferry.json.`]);
  const clash = stemClashOf(file, missionFilesAt(dirname(file)));
  if (clash) throw new InputError([clash]);
  const named = withValue(
    withValue(starterFor(theatre), ['$schema'], schemaSeenFrom(file)),
    ['meta', 'id'],
    stemOf(file),
  );
  writeNew(file, at ? await placed(named, at, theatre) : named);
  print([`Wrote ${file}. Give that name to "horizon edit" to change it, or to "horizon play" to try it.`]);
}
