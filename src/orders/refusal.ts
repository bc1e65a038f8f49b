/** A refusal is a value: a code for programs, a sentence for people, and the figures behind both. */
export interface Refusal {
  readonly ok: false;
  readonly why:
    | 'malformed'
    | 'ended'
    | 'no-track'
    | 'destroyed'
    | 'under-way'
    | 'done'
    | 'out-of-reach'
    | 'wrong-domain'
    | 'out-of-action'
    | 'none-left'
    | 'not-ready'
    | 'confidence'
    | 'roe'
    | 'too-late'
    | 'nothing-to-do'
    | 'requires';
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
