import { formatNm, formatTrack } from '../../../math/format.js';

/** A refusal is a value: a code for programs, a sentence for people, and the figures behind both. */
export interface Refusal {
  readonly ok: false;
  /** A code, for a program. */
  readonly why:
    | 'malformed'
    | 'ended'
    | 'no-track'
    | 'no-range'
    | 'destroyed'
    | 'under-way'
    | 'done'
    | 'out-of-reach'
    | 'out-of-arc'
    | 'land'
    | 'no-lock'
    | 'no-power'
    | 'wrong-domain'
    | 'out-of-action'
    | 'none-left'
    | 'not-ready'
    | 'confidence'
    | 'roe'
    | 'too-late'
    | 'nothing-to-do'
    | 'requires';
  /** A sentence, for a person. */
  readonly reason: string;
  readonly rangeNm?: number;
  readonly reachNm?: number;
  readonly readyInS?: number;
  readonly confidence?: number;
  readonly neededConfidence?: number;
  readonly roe?: string;
}

export type Answer = { readonly ok: true } | Refusal;

export const refuse = (
  why: Refusal['why'],
  reason: string,
  figures: Omit<Refusal, 'ok' | 'why' | 'reason'> = {},
): Refusal => ({
  ok: false,
  why,
  reason,
  ...figures,
});

export const isRefusal = (value: object): value is Refusal => 'why' in value;

export const noSuchTrack = (track: number): Refusal =>
  refuse('no-track', `There is no ${formatTrack(track)} on the scope.`);

export const noRange = (track: number): Refusal =>
  refuse(
    'no-range',
    `${formatTrack(track)} is only a bearing. That needs a range, from its light or from a ping.`,
  );

export const outOfReach = (track: number, rangeNm: number, name: string, reachNm: number): Refusal | null =>
  rangeNm <= reachNm
    ? null
    : refuse(
        'out-of-reach',
        `${formatTrack(track)} is at ${formatNm(rangeNm)}, and ${name} reaches ${formatNm(reachNm)}.`,
        { rangeNm, reachNm },
      );
