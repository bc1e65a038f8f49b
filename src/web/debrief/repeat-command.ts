/** The shell command that plays a game again from its downloads. A recording's texts may come from anyone. */
import { fileNameFor } from '../../recording/file-names.js';
import type { Review } from '../protocol.js';

/** Quotes and backslashes go outside the quoting, where sh and fish read them alike. */
const quoted = (word: string): string =>
  /^[\w.-]+$/.test(word) ? word : `'${word.replace(/['\\]/g, "'\\$&'")}'`;

export function commandFor({ log, seed, deal, difficulty, seats, shippedName, hasCarry }: Review): string {
  const { id } = log.mission;
  // No quoting makes a control character safe to paste, and the recording holds its own seed and deal.
  const words =
    seats || /\p{C}/u.test(seed + (deal ?? ''))
      ? ['replay', fileNameFor(id, 'recording')]
      : [
          'run',
          shippedName ?? fileNameFor(id, 'mission'),
          ...['--seed', seed],
          ...(deal === null ? [] : ['--deal', deal]),
          ...(difficulty ? ['--difficulty', difficulty] : []),
          ...(hasCarry ? ['--carry', fileNameFor(id, 'carry')] : []),
          ...['--script', fileNameFor(id, 'script')],
        ];
  return ['horizon', ...words].map(quoted).join(' ');
}
