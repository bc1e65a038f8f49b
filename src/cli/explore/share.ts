import { intervalOf } from '../../explore/report.js';
import { formatPercent } from '../../picture/words.js';

export const describeShare = (count: number, runs: number): string =>
  runs === 0
    ? '–'
    : `${formatPercent(count / runs)} (${intervalOf(count, runs)
        .map((share) => Math.round(100 * share))
        .join('–')})`;
