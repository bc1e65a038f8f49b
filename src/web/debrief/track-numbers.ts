/** A contact that is dropped and found again gets a new track number, so one body can have had several. */
import { formatTrack, formatTrackNumber } from '../../math/format.js';
import type { Belief, Body } from '../../recording/format.js';
import { latest } from '../../recording/seek.js';

type Tracked = Pick<Body, 'beliefs'>;

/** The first belief under each of its numbers, in order. */
export const numberingsOf = ({ beliefs }: Tracked): Belief[] =>
  beliefs.filter(({ track }, index) => track !== beliefs[index - 1]?.track);

export const describeNumbers = (body: Tracked): string =>
  numberingsOf(body)
    .map(({ track }, index) => (index === 0 ? formatTrack(track) : formatTrackNumber(track)))
    .join(', then ');

/** The number that it had at that time, or else the first that it was given afterwards. */
export const numberAt = ({ beliefs }: Tracked, time: number): number | undefined =>
  (latest(beliefs, time) ?? beliefs[0])?.track;
