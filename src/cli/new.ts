import { readdirSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { applyEdits, modify, parse } from 'jsonc-parser';
import { quote } from '../content/suggest.js';
import type { LatLon } from '../math/globe.js';
import { areasText } from './coast-file.js';
import { kindOf, missionFilesAt, packagePath, readText, stemOf } from './files.js';
import { writeNew } from './output.js';
import { schemaSeenFrom } from './schema-path.js';
import { stemClashOf } from './stem-clash.js';
import { InputError, print, warn } from './terminal.js';

export interface NewOptions {
  readonly theatre: string;
  readonly at?: LatLon;
}

/** Every ship in a starter mission stays this near its origin, so that much open water is needed. */
const ROOM_NM = 7;
const EXTENSION = '.jsonc';

function starterFor(theatre: string): string {
  const known = readdirSync(packagePath('starters')).map((name) => basename(name, EXTENSION));
  const id = known.find((each) => each === theatre.toLowerCase());
  if (!id) throw new InputError([`There is no theatre ${quote(theatre)}. Choose from ${known.join(', ')}.`]);
  return readText(packagePath(`starters/${id}${EXTENSION}`));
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
  const areas = coastAround(origin);
  const located = withValue(
    withValue(text, ['meta', 'origin', 'lat'], origin.lat),
    ['meta', 'origin', 'lon'],
    origin.lon,
  );
  return areas.length ? located.replace('"areas": []', () => areasText(areas, 'coast')) : located;
}

/** Throws an InputError unless the name suits a new mission. */
export function checkNewMission(file: string): void {
  if (stemOf(file) === basename(file) || !stemOf(file).trim() || kindOf(file) !== 'mission')
    throw new InputError([`${file} would not be taken for a mission. Give a name such as night-ferry.json.`]);
  const clash = stemClashOf(file, missionFilesAt(dirname(file)));
  if (clash) throw new InputError([clash]);
}

export async function create(file: string, { theatre, at }: NewOptions): Promise<void> {
  checkNewMission(file);
  const named = withValue(
    withValue(starterFor(theatre), ['$schema'], schemaSeenFrom(file, 'mission')),
    ['meta', 'id'],
    stemOf(file),
  );
  writeNew(file, at ? await placed(named, at, theatre) : named);
  print([`Wrote ${file}. Give that name to "horizon edit" to change it, or to "horizon play" to try it.`]);
}
