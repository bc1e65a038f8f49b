/** A log as Tacview's ACMI 2.2 text. */
import { formatTrack } from '../math/format.js';
import { degreesFromOrigin, wrapLongitude } from '../math/globe.js';
import { feetToMetres, nmToMetres, secondsToTicks, ticksToSeconds } from '../math/units.js';
import type { Belief, Body, Log } from './format.js';
import { altitudeAt, beliefAt, isOwn, placeAt, type Place } from './seek.js';

export type AcmiView = 'truth' | 'belief';

/** ACMI requires a date, and a mission has none. */
const REFERENCE_TIME = '2000-01-01T12:00:00Z';
const TYPES: Record<Body['symbol'], string> = {
  surface: 'Sea+Watercraft',
  subsurface: 'Sea+Watercraft+Submarine',
  air: 'Air+FixedWing',
  missile: 'Weapon+Missile',
  land: 'Ground+Static',
};
/** The format has no tag for a rock or for debris, so they get only the class for whatever is not a vehicle. */
const CLUTTER_TYPE = 'Misc';
const HELICOPTER_TYPE = 'Air+Rotorcraft';
const COLOURS: Record<string, string> = {
  friendly: 'Blue',
  neutral: 'Green',
  hostile: 'Red',
  unknown: 'Orange',
  clutter: 'Violet',
};

interface Shown {
  readonly id: string;
  readonly belief: Belief;
}

type Line = readonly [time: number, text: string];

/** The format has no way to write a backslash or a bar, and one parser stops at a line break. */
const escaped = (text: string): string =>
  text
    .replaceAll('\\', '/')
    .replaceAll('|', '¦')
    .replace(/[\p{Cc}\u2028\u2029]+/gu, ' ')
    .replaceAll(',', '\\,');

const propertiesOf = (values: Record<string, string>): string =>
  Object.entries(values)
    .map(([key, value]) => `${key}=${escaped(value)}`)
    .join();

/** The ACMI type from what the scope shows of any track: its symbol, its type, and whether it is a weapon. */
function plainTypeOf({ role, symbol }: Body, type: string | null): string {
  if (symbol === 'air' && role !== 'weapon' && /helicopter/i.test(type ?? '')) return HELICOPTER_TYPE;
  if (role !== 'weapon') return TYPES[symbol];
  return symbol === 'subsurface' || symbol === 'surface' ? 'Weapon+Torpedo' : TYPES.missile;
}

const trueTypeOf = (body: Body): string =>
  body.role === 'decoy' ? 'Misc+Decoy' : body.role === 'chunk' ? CLUTTER_TYPE : plainTypeOf(body, body.type);

function transformOf({ x, y, course }: Place, altitudeFt: number, { mission }: Log): string {
  const { lat, lon } = degreesFromOrigin({ x, y }, mission.origin?.lat ?? 0);
  // A reader adds the reference longitude, so it is the sum that must be in range.
  const referenceLon = mission.origin?.lon ?? 0;
  const east = wrapLongitude(referenceLon + lon) - referenceLon;
  const [altitude, u, v, yaw] = [feetToMetres(altitudeFt), nmToMetres(x), nmToMetres(y), course].map(
    (value) => value.toFixed(1),
  );
  return `T=${east.toFixed(6)}|${lat.toFixed(6)}|${altitude}|0|0|${yaw}|${u}|${v}|${yaw}`;
}

const removal = (id: string, time: number, isDestroyed: boolean): Line[] => [
  [time, `0,Event=${isDestroyed ? 'Destroyed' : 'LeftArea'}|${id}|`],
  [time, `-${id}`],
];

function truthOf(body: Body, id: string, log: Log): Line[] {
  const { name, type, allegiance, role, path, end } = body;
  const about = propertiesOf({
    Type: trueTypeOf(body),
    Name: type ?? name,
    CallSign: name,
    Coalition: allegiance,
    Color: COLOURS[role === 'chunk' ? 'clutter' : allegiance] ?? '',
  });
  const times = new Set([
    ...[...path, ...(body.altitudes ?? [])].map(([time]) => time),
    end?.time ?? log.time,
  ]);
  const moves = [...times]
    .sort((a, b) => a - b)
    .flatMap((time, place): Line[] => {
      const at = placeAt(body, time);
      return at
        ? [[time, `${id},${transformOf(at, altitudeAt(body, time), log)}${place === 0 ? `,${about}` : ''}`]]
        : [];
    });
  return end ? [...moves, ...removal(id, end.time, end.isDestroyed)] : moves;
}

const describeBelief = (
  { track, name, type, displayedClass, confidence, status }: Belief,
  body: Body,
): string =>
  propertiesOf({
    // By its class and not its role, since a ship can pass for a rock, and a rock may not be known for one yet.
    Type: displayedClass === 'clutter' ? CLUTTER_TYPE : plainTypeOf(body, type),
    Name: type ?? 'unknown',
    CallSign: name ?? formatTrack(track),
    Color: COLOURS[displayedClass.split('-').at(-1) ?? ''] ?? '',
    Label: `${displayedClass.replace('-', ' ')} ${confidence}%${status === 'stale' ? ' (lost)' : ''}`,
  });

/**
 * A line for the track's last plot under that belief. Tacview interpolates between positions, so without it
 * a lost track would stand still until it was dropped, or slide towards where it was found again.
 */
function lastPosition({ id, belief }: Shown, time: number, body: Body, log: Log): Line[] {
  const last = beliefAt({ ...body, beliefs: [belief] }, time);
  return last ? [[time, `${id},${transformOf(last.place, altitudeAt(body, belief.time), log)}`]] : [];
}

/** The lines for one body as the player believed it, with ids by track number. Bearings are left out. */
function beliefOf(body: Body, log: Log): Line[] {
  const lines: Line[] = [];
  let shown: Shown | null = null;
  const times = new Set([
    ...body.beliefs.map(({ time }) => time),
    ...[...body.path, ...(body.altitudes ?? [])].map(([time]) => time),
    log.time,
  ]);
  for (const time of [...times].sort((a, b) => a - b)) {
    const now = beliefAt(body, time);
    const id = now && now.belief.status !== 'bearing' ? (now.belief.track + 1).toString(16) : null;
    if (shown && shown.id !== id)
      lines.push(...lastPosition(shown, time, body, log), ...removal(shown.id, time, false));
    else if (shown?.belief.status === 'stale' && now?.belief.status !== 'stale')
      lines.push(...lastPosition(shown, ticksToSeconds(secondsToTicks(time) - 1), body, log));
    const isOver = now?.belief.status === 'destroyed';
    // Writing a stale track at the moment that its unseen contact turns would leak the truth.
    const isNews = now?.belief !== shown?.belief;
    if (now && id && (isOver ? shown : isNews || now.belief.status === 'held' || time === log.time)) {
      lines.push([
        time,
        `${id},${transformOf(now.place, altitudeAt(body, now.belief.status === 'held' ? time : now.belief.time), log)}${isNews ? `,${describeBelief(now.belief, body)}` : ''}`,
      ]);
      if (isOver) lines.push(...removal(id, time, true));
    }
    shown = now && id && !isOver ? { id, belief: now.belief } : null;
  }
  return lines;
}

export function toAcmi(log: Log, view: AcmiView = 'truth'): string {
  const { title, origin } = log.mission;
  const head = {
    ReferenceTime: REFERENCE_TIME,
    ReferenceLongitude: String(origin?.lon ?? 0),
    ReferenceLatitude: String(origin?.lat ?? 0),
    DataSource: 'Horizon Command',
    Title: `${title} (${view})`,
  };
  const timed = [
    ...log.bodies.flatMap((body, index) =>
      view === 'truth' || isOwn(body) ? truthOf(body, (index + 1).toString(16), log) : beliefOf(body, log),
    ),
    ...log.lines.map(({ time, who, text }): Line => [time, `0,Event=Message|${escaped(`${who}: ${text}`)}`]),
  ].sort(([a], [b]) => a - b);
  const lines = [
    '\uFEFFFileType=text/acmi/tacview',
    'FileVersion=2.2',
    ...Object.entries(head).map(([key, value]) => `0,${propertiesOf({ [key]: value })}`),
  ];
  timed.forEach(([time, text], place) => {
    if (time !== timed[place - 1]?.[0]) lines.push(`#${time}`);
    lines.push(text);
  });
  return `${lines.join('\n')}\n`;
}
