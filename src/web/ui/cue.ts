/** A sound, as data. */

/** A tone slides from one pitch to the other. Noise is heard through a filter that does so. */
export type Note = readonly [
  voice: 'tone' | 'noise',
  startS: number,
  fromHz: number,
  toHz: number,
  seconds: number,
];

export interface Cue {
  readonly name: string;
  readonly notes: readonly Note[];
  /** From -1, for something on the left of the scope, to 1. */
  readonly pan: number;
  /** It gives way to any sound that is still playing. */
  readonly isSlight: boolean;
}

/** The sound of a new track, which the settings also play as a sample of the volume. */
export const BLIP: readonly Note[] = [['tone', 0, 1040, 1040, 0.12]];
