/** From an order as it is written to one that the gate can judge. */
import * as z from 'zod';
import { believedDirection } from '../belief/track.js';
import { describeIssue } from '../content/json/shapes.js';
import {
  CLOCK_INTENTS,
  PAYLOADS,
  RUNG_PAYLOAD,
  rungIntent,
  type OrderRequest,
  type Payloads,
} from '../content/schema/order.js';
import { findIgnoringCase, quote, suggest } from '../content/suggest.js';
import type { Point } from '../math/geometry.js';
import { formatTrack } from '../math/format.js';
import { headingOf } from '../math/angles.js';
import { isSelection, type Order } from './order.js';
import { noSuchTrack, refuse, type Refusal } from './refusal.js';
import { selectedTrack, type Situation } from './situation.js';

/** The track of the contact with this mission id. Only scripts and dialogue have one to offer. */
export type ContactLookup = (id: string) => number | undefined;

interface Context {
  readonly situation: Situation;
  readonly lookUp: ContactLookup | undefined;
}

type Target = z.output<typeof RUNG_PAYLOAD>;
type Parsed = Order | Refusal;

function onTrack(
  { track, id }: Target,
  { situation, lookUp }: Context,
  make: (track: number) => Parsed,
): Parsed {
  if (track !== undefined) return make(track);
  if (id !== undefined && !lookUp)
    return refuse(
      'malformed',
      'Name the track by its number, as "track". Only scripts may use a contact’s "id".',
    );
  const found = id === undefined ? selectedTrack(situation) : lookUp?.(id);
  if (typeof found === 'number') return make(found);
  return refuse('no-track', id === undefined ? 'Select a track first.' : 'That contact is not on the scope.');
}

function withTerm(
  what: string,
  word: string,
  known: readonly string[],
  make: (word: string) => Parsed,
): Parsed {
  const found = findIgnoringCase(word, known);
  return found === undefined
    ? refuse('malformed', `There is no ${what} ${quote(word)}. ${suggest(word, known)}`)
    : make(found);
}

const withWeapon = (
  weapon: string | undefined,
  { situation }: Context,
  make: (weapon: string | null) => Parsed,
): Parsed =>
  weapon === undefined ? make(null) : withTerm('weapon', weapon, situation.theatre.vocabulary.weapon, make);

/** A beam goes along the bearing given, or at the track named or selected, or else straight ahead. */
function pointed(
  { bearing, ...target }: Payloads['order:ping'],
  context: Context,
  make: (toward: Point) => Parsed,
): Parsed {
  const { ship, book, tick } = context.situation;
  if (bearing !== undefined) return make(headingOf(bearing));
  if ((target.track ?? target.id ?? selectedTrack(context.situation)) === null)
    return make({ x: ship.headingX, y: ship.headingY });
  return onTrack(target, context, (number) => {
    const track = book.tracks.get(number);
    return track ? make(believedDirection(track, ship, tick)) : noSuchTrack(number);
  });
}

function readMasquerade(
  { design, allegiance, name, item, as }: Payloads['order:masquerade'],
  { situation }: Context,
): Parsed {
  const { vocabulary } = situation.theatre;
  const claim = (items?: Map<string, string>): Parsed =>
    withTerm('design', design, vocabulary.design, (id) => ({
      kind: 'claim',
      story: { design: id, allegiance, iff: allegiance, name, items },
    }));
  if (item === undefined && as === undefined) return claim();
  if (item === undefined || as === undefined)
    return refuse('malformed', 'Give both "item" and "as", or neither.');
  return withTerm('item', item, vocabulary.ownItem, (id) =>
    withTerm('gear', as, vocabulary.gear, (gear) => claim(new Map([[id, gear]]))),
  );
}

function readStation({ pos, bearing, nm, ...target }: Payloads['order:station'], context: Context): Parsed {
  if ((bearing === undefined) !== (nm === undefined) || (pos && nm !== undefined))
    return refuse('malformed', 'Give "pos", or "bearing" with "nm", or nothing to let her go.');
  const place = pos ? { pos } : bearing !== undefined && nm !== undefined ? { bearing, nm } : null;
  return onTrack(target, context, (track) => ({ kind: 'station', track, place }));
}

/** A mission cannot know the ids that reveals will get, so it names a kind, and gets the last of them to act. */
function readAim({ item, named, ...target }: Payloads['order:aim'], context: Context): Parsed {
  return onTrack(target, context, (track) => {
    if (typeof item !== 'string') return { kind: 'aim', track, item };
    const shown = context.situation.book.tracks.get(track)?.reveals ?? [];
    const [latest] = shown
      .filter(({ kind, name }) => kind === item && name === (named ?? name))
      .sort((a, b) => b.tick - a.tick);
    return latest
      ? { kind: 'aim', track, item: latest.serial }
      : refuse('nothing-to-do', `${formatTrack(track)} has revealed no ${named ?? item}.`);
  });
}

const READERS: { [Intent in keyof Payloads]: (payload: Payloads[Intent], context: Context) => Parsed } = {
  'order:select': (target, context) => onTrack(target, context, (track) => ({ kind: 'select', track })),
  'order:deselect': () => ({ kind: 'deselect' }),
  'order:declare': (target, context) => onTrack(target, context, (track) => ({ kind: 'declare', track })),
  'order:ignore': (target, context) => onTrack(target, context, (track) => ({ kind: 'ignore', track })),
  'order:close': (target, context) => onTrack(target, context, (track) => ({ kind: 'close', track })),
  'order:shadow': (target, context) =>
    onTrack(target, context, (track) => ({
      kind: 'shadow',
      track,
      nm: target.nm ?? context.situation.theatre.rules.stationNm,
      offBowDeg: target.offBow ?? null,
    })),
  'order:engage': ({ weapon, untilDestroyed = false, ...target }, context) =>
    withWeapon(weapon, context, (named) =>
      onTrack(target, context, (track) => ({ kind: 'engage', track, weapon: named, untilDestroyed })),
    ),
  'order:aim': readAim,
  'order:keepInArc': ({ weapon, ...target }, context) =>
    withWeapon(weapon, context, (named) =>
      onTrack(target, context, (track) => ({
        kind: 'keepInArc',
        track,
        weapon: named,
        standOff: context.situation.theatre.rules.fire.standOff,
      })),
    ),
  'order:ceaseFire': (target, context) =>
    target.track === undefined && target.id === undefined
      ? { kind: 'ceaseFire', track: null }
      : onTrack(target, context, (track) => ({ kind: 'ceaseFire', track })),
  'order:abort': ({ id }) => ({ kind: 'abort', shot: id }),
  'order:setCourse': ({ waypoints, waypoint, append = false, course = 0 }) => {
    if (waypoints) return { kind: 'route', waypoints, append: false };
    return waypoint
      ? { kind: 'route', waypoints: [waypoint], append }
      : { kind: 'course', heading: headingOf(course) };
  },
  'order:setSpeed': ({ speed }) => ({ kind: 'speed', speedKt: speed }),
  'order:damageControl': ({ zone }, { situation }) =>
    withTerm('zone', zone, situation.theatre.vocabulary.zone, (id) => ({ kind: 'repair', zone: id })),
  'order:switch': ({ item, on }, { situation }) =>
    withTerm('item', item, situation.theatre.vocabulary.ownItem, (name) => ({
      kind: 'switch',
      item: name,
      on,
    })),
  'order:radiators': ({ open }) => ({ kind: 'switch', item: 'radiator', on: open }),
  'order:ping': (target, context) => pointed(target, context, (toward) => ({ kind: 'ping', toward })),
  'order:jam': ({ on, ...target }, context) =>
    on ? pointed(target, context, (toward) => ({ kind: 'jam', toward })) : { kind: 'jam', toward: null },
  'order:masquerade': readMasquerade,
  'order:blend': ({ background }, { situation }) =>
    withTerm('background', background, situation.theatre.vocabulary.background, (id) => ({
      kind: 'claim',
      story: { background: id },
    })),
  'order:unmask': () => ({ kind: 'claim', story: null }),
  'order:deploy': ({ item }, { situation }) =>
    item === undefined
      ? { kind: 'deploy', item: null }
      : withTerm('item', item, situation.theatre.vocabulary.ownItem, (id) => ({
          kind: 'deploy',
          item: id === 'deployer' ? null : id,
        })),
  'order:setThrottle': ({ throttle }) => ({ kind: 'throttle', share: throttle }),
  'order:station': readStation,
  'order:vent': () => ({ kind: 'vent' }),
  'order:lock': (target, context) => onTrack(target, context, (track) => ({ kind: 'lock', track })),
  'order:unlock': () => ({ kind: 'lock', track: null }),
  'order:withdraw': ({ id }, { situation }) => ({
    kind: 'withdraw',
    waiting: id ?? situation.command.pending.findLast(({ order }) => !isSelection(order))?.id ?? 0,
  }),
  'dialogue:choose': ({ optionId }) => ({ kind: 'choose', optionId }),
};

/** For an order that the engine wrote itself, which needs no checking. A picture holds dozens. */
export const readOwn = <Intent extends keyof Payloads>(
  intent: Intent,
  payload: Payloads[Intent],
  situation: Situation,
): Parsed => READERS[intent](payload, { situation, lookUp: undefined });

export const readRung = (rung: string, target: Target, context: Context): Parsed =>
  onTrack(target, context, (track) => ({ kind: 'rung', rung, track }));

const FIXED_INTENTS = Object.keys(PAYLOADS);

function withPayload<Payload>(
  intent: string,
  schema: z.ZodType<Payload>,
  payload: unknown,
  make: (payload: Payload) => Parsed,
): Parsed {
  const { data, error } = schema.safeParse(payload ?? {});
  const issue = error?.issues[0];
  if (!issue) return make(data as Payload);
  const field = issue.path.length > 0 ? `"${issue.path.join('.')}"` : 'its payload';
  if (issue.code === 'unrecognized_keys')
    return refuse('malformed', `${intent}: ${field} has no key ${issue.keys.map(quote).join(' or ')}.`);
  if (issue.code === 'custom') return refuse('malformed', `${intent}: ${issue.message}`);
  return refuse('malformed', `${intent}: ${field} ${describeIssue(issue)}.`);
}

function readFixed<Intent extends keyof Payloads>(
  intent: Intent,
  payload: unknown,
  context: Context,
): Parsed {
  const schema = PAYLOADS[intent] as z.ZodType as z.ZodType<Payloads[Intent]>;
  return withPayload(intent, schema, payload, (checked) => READERS[intent](checked, context));
}

const envelope = z.object({ intent: z.string(), payload: z.unknown().optional() });

/** The request is not trusted: it may come from any program. */
export function parseOrder(request: OrderRequest, situation: Situation, lookUp?: ContactLookup): Parsed {
  const { data } = envelope.safeParse(request);
  if (!data)
    return refuse(
      'malformed',
      'An order is an object with an "intent", such as { intent: "order:deselect" }.',
    );
  const context = { situation, lookUp };
  const { ladder, vocabulary } = situation.theatre;
  if (CLOCK_INTENTS.includes(data.intent))
    return refuse('malformed', 'Pausing and time compression belong to the host, not to the game.');

  return withTerm('order', data.intent, [...FIXED_INTENTS, ...vocabulary.rungIntent], (intent) => {
    const rung = ladder.find(({ id }) => rungIntent(id) === intent);
    if (!rung) return readFixed(intent as keyof Payloads, data.payload, context);
    return withPayload(intent, RUNG_PAYLOAD, data.payload, (target) => readRung(rung.id, target, context));
  });
}
