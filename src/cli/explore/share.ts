import { intervalOf } from '../../explore/report.js';

const percent = (share: number): string => `${Math.round(100 * share)}%`;

export const describeShare = (count: number, runs: number): string =>
  runs === 0
    ? '–'
    : `${percent(count / runs)} (${intervalOf(count, runs)
        .map((share) => Math.round(100 * share))
        .join('–')})`;
