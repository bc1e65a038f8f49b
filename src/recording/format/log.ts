/** The part of a recording that the debrief reads. It is stored for good, as the rest is. */
import * as z from 'zod';

/** Times are in seconds. */
const time = z.number().min(0).max(86_400);
const figure = z.number().min(-1e12).max(1e12);
const text = z.string();
const index = z.int().min(0);
const chance = z.number().min(0).max(1).nullable();
const point = z.object({ x: figure, y: figure });
const allegiance = z.enum(['friendly', 'neutral', 'hostile']);
const moment = z.object({ time, text });

/** Time, x, y, course and speed. The body moves in a straight line until its next leg. */
const leg = z.tuple([time, figure, figure, figure, figure]);

/** What the player believed of a body, from `time` until the next belief. */
const belief = z.object({
  time,
  track: index,
  status: z.enum(['bearing', 'held', 'stale', 'destroyed', 'dropped']),
  displayedClass: z.enum([
    'unknown',
    'clutter',
    'declared-hostile',
    'probable-friendly',
    'probable-neutral',
    'probable-hostile',
    'confirmed-friendly',
    'confirmed-neutral',
    'confirmed-hostile',
  ]),
  confidence: z.number().min(0).max(100),
  name: text.nullable(),
  type: text.nullable(),
  /** Where a track that is not held was plotted. For a bearing: where the ship was, and which way it lay. */
  plot: leg.nullable(),
});

const body = z.object({
  role: z.enum(['ownship', 'contact', 'weapon', 'decoy', 'chunk']),
  name: text,
  allegiance,
  type: text.nullable(),
  symbol: z.enum(['surface', 'air', 'subsurface', 'missile', 'land']),
  altitudeFt: figure,
  /** Time and altitude, if that changed. It changes steadily from each entry to the next. */
  altitudes: z.array(z.tuple([time, figure])).optional(),
  path: z.array(leg).min(1),
  /** `hasLeft` is for a contact that left the mission, or an aircraft that landed. */
  end: z.object({ time, isDestroyed: z.boolean(), hasLeft: z.boolean().optional() }).nullable(),
  /** For a ship's helicopter, the index of that ship. Each flight is a body of its own. */
  carrier: index.optional(),
  /** What the body's disguise claimed, over time. An empty text means no disguise. */
  covers: z.array(moment),
  beliefs: z.array(belief),
  evidence: z.array(z.object({ time, source: text, says: text, isUntrue: z.boolean() })),
  /** The first visible sign against its disguise, and the first chance to identify it for certain. */
  contradiction: moment.nullable(),
  opening: moment.nullable(),
  /** Signs against its disguise that came after the first. */
  tells: z.array(moment).optional(),
  /** The first time that each thing kept the player from holding it. */
  hidden: z.array(moment).optional(),
  /** What gave it its first bearing on the player's ship, and its first track. */
  finds: z.array(moment).optional(),
  /** What the body believed of the player's ship. Null if it had no sensors of its own. */
  opinions: z.array(z.object({ time, text, hold: z.enum(['none', 'vague', 'fooled', 'known']) })).nullable(),
});

/** `about`, `shooter`, `target` and `aimedAt` are indices into `bodies`. */
export const log = z.object({
  mission: z.object({ id: text, title: text, origin: z.object({ lat: figure, lon: figure }).nullable() }),
  areas: z.array(
    z.object({
      kind: z.enum(['coast', 'lane', 'airway', 'basket', 'zone', 'belt']),
      label: text.nullable(),
      shape: z.object({
        points: z.array(point).min(1),
        closed: z.boolean(),
        marginNm: z.number().min(0).max(1e12),
      }),
    }),
  ),
  time,
  /** The player's ship is first. */
  bodies: z.array(body).min(1),
  lines: z.array(z.object({ time, who: text, text })),
  /** `question` is null for an order that was not asked for, and `answer` for a question that was left open. */
  decisions: z.array(
    z.object({
      time,
      question: text.nullable(),
      answer: text.nullable(),
      timedOut: z.boolean(),
      about: z.array(index),
    }),
  ),
  shots: z.array(
    z.object({
      time,
      shooter: index,
      /** Null for a shot down a bearing that found nothing. */
      target: index.nullable(),
      /** Only where the shot was drawn off to another `target` than it was fired at. */
      aimedAt: index.optional(),
      /** The true bearing, for a shot that was fired down one. Its `target` is then whatever it found. */
      bearing: figure.optional(),
      /** For the player's shot down a bearing: where its run would end, and when it stopped running. */
      run: z.object({ to: point, until: time }).optional(),
      weapon: text,
      reckoned: chance,
      chance,
      result: z.enum(['hit', 'miss', 'aborted']).nullable(),
    }),
  ),
  /** The worst that the ship did to each neutral and friend. Older recordings do not have it. */
  conduct: z
    .array(
      z.object({
        name: text,
        allegiance: z.enum(['neutral', 'friendly']),
        harm: z.enum(['firedOn', 'hit', 'killed']),
      }),
    )
    .optional(),
  ending: z
    .object({
      title: text,
      rating: z.enum(['S', 'A', 'B', 'C', 'D', 'F', 'INQUIRY']),
      text,
      why: text,
      /** How the ship's disguise failed. It is kept out of `why`, since the ending may have had another cause. */
      exposure: text.optional(),
      objectives: z.array(
        z.object({
          text,
          status: z.enum(['active', 'complete', 'failed']),
          optional: z.boolean(),
          reason: text.optional(),
        }),
      ),
    })
    .nullable(),
});

export type Log = z.output<typeof log>;
export type Body = z.output<typeof body>;
export type Belief = z.output<typeof belief>;
export type Leg = z.output<typeof leg>;
export type Opinion = NonNullable<Body['opinions']>[number];
