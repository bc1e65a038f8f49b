import { formatPercent } from '../../math/format.js';
import { intervalOf } from '../../math/interval.js';

export const describeShare = (count: number, runs: number): string =>
  runs === 0
    ? '–'
    : `${formatPercent(count / runs)} (${intervalOf(count, runs)
        .map((share) => Math.round(100 * share))
        .join('–')})`;
