/** What defines an order, and the parts that many definitions share. Each family of orders has a file in `kinds/`. */
import type * as z from 'zod';
import { RUNG_PAYLOAD, type Payloads } from '../../../content/schema/order.js';
import { findIgnoringCase, quote, suggest } from '../../../content/suggest.js';
import { courseOf, headingOf } from '../../../math/angles.js';
import { formatTrack } from '../../../math/format.js';
import type { Point } from '../../../math/geometry.js';
import { believedDirection, type Track } from '../../belief/track.js';
import type { Order, OrderKind } from './order.js';
import { noSuchTrack, refuse, type Refusal } from './refusal.js';
import { selectedTrack, type Situation } from './situation.js';

/** Finds a contact's track number by its mission id. Only scripts and dialogue may use one. */
export type ContactLookup = (id: string) => number | undefined;

export interface Context {
  readonly situation: Situation;
  readonly lookUp: ContactLookup | undefined;
}

export type Target = z.output<typeof RUNG_PAYLOAD>;
export type Parsed = Order | Refusal;

export function onTrack(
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

export function withTerm(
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

export const withWeapon = (
  weapon: string | undefined,
  { situation }: Context,
  make: (weapon: string | null) => Parsed,
): Parsed =>
  weapon === undefined ? make(null) : withTerm('weapon', weapon, situation.ship.partNames.weapon, make);

/** A beam goes along the bearing given, or at the track named or selected, or else straight ahead. */
export function withBeam(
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

/** From each intent's payload, already checked against its schema, to an order. */
export type Readers<Intents extends keyof Payloads> = {
  readonly [Intent in Intents]: (payload: Payloads[Intent], context: Context) => Parsed;
};

/** Null admits the order as it is. */
type GateAnswer = Order | Refusal | null;

export interface Rule<Kind extends OrderKind> {
  readonly admit: (order: Order<Kind>, situation: Situation) => GateAnswer;
  /** A few words, for the list of waiting orders and for the question that confirms one. */
  readonly describe: (order: Order<Kind>, situation: Situation) => string;
  /** The reverse of its reader. Without this, the intent is named for the kind, and the payload is the order's fields. */
  readonly write?: (order: Order<Kind>) => readonly [intent: string, payload: object];
}

/** To a hundredth of a degree, so that a course of 30 is not written back as 29.999999999999996. */
export const writeDegrees = ({ x, y }: Point): number => (Math.round(100 * courseOf(x, y)) / 100) % 360;

export type RulesFor<Kinds extends OrderKind> = { readonly [Kind in Kinds]: Rule<Kind> };

export const onLiveTrack =
  <Given extends { readonly track: number }>(
    rule: (order: Given, track: Track, situation: Situation) => GateAnswer,
  ) =>
  (order: Given, situation: Situation): GateAnswer => {
    const track = situation.book.tracks.get(order.track);
    if (!track) return noSuchTrack(order.track);
    return track.status === 'destroyed'
      ? refuse('destroyed', `${formatTrack(track.number)} is destroyed.`)
      : rule(order, track, situation);
  };

export const describeOnTrack = ({ kind, track }: Order & { readonly track: number }): string =>
  `${kind} ${formatTrack(track)}`;

export function nameOfGear(item: string, { ship }: Situation): string {
  return ship.gear.find(({ id }) => id === item)?.name ?? item;
}
