/** From an order as it is written to one that the gate can judge. */
import * as z from 'zod';
import { describeIssue } from '../../../content/schema/issues.js';
import {
  CLOCK_INTENTS,
  PAYLOADS,
  RUNG_PAYLOAD,
  rungIntent,
  type OrderRequest,
  type Payloads,
} from '../../../content/schema/order.js';
import { quote } from '../../../content/suggest.js';
import {
  onTrack,
  withTerm,
  type ContactLookup,
  type Context,
  type Parsed,
  type Readers,
  type Target,
} from './definition.js';
import { BEARING_READERS } from './kinds/bearing.js';
import { FIRE_READERS } from './kinds/fire.js';
import { GEAR_READERS } from './kinds/gear.js';
import { GROUP_READERS } from './kinds/group.js';
import { HELM_READERS } from './kinds/helm.js';
import { TRACKS_READERS } from './kinds/tracks.js';
import { WARFARE_READERS } from './kinds/warfare.js';
import { refuse } from './refusal.js';
import type { Situation } from './situation.js';

const READERS: Readers<keyof Payloads> = {
  ...TRACKS_READERS,
  ...HELM_READERS,
  ...FIRE_READERS,
  ...BEARING_READERS,
  ...GEAR_READERS,
  ...GROUP_READERS,
  ...WARFARE_READERS,
};

/** Skips the schema check, for orders that the engine wrote itself. Each picture needs dozens. */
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

const requestSchema = z.object({ intent: z.string(), payload: z.unknown().optional() });

/** The request is not trusted: it may come from any program. */
export function parseOrder(request: OrderRequest, situation: Situation, lookUp?: ContactLookup): Parsed {
  const { data } = requestSchema.safeParse(request);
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
