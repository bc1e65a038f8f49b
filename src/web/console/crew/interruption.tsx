import type { JSX } from 'preact';
import type { Session } from '../session.js';

/** Long enough to read a line twice, in mission time, so that it stays up while the clock is stopped. */
const SHOWN_S = 20;

/** The newest urgent line that was said over the open choice, whose card may be hiding the log. */
export function Interruption({ session }: { session: Session }): JSX.Element | null {
  const { dialogue, time } = session.picture.value;
  if (!dialogue?.options.length) return null;
  const line = session.log.value.findLast(
    ({ kind, urgent }) => kind === 'choice' || (kind === 'line' && urgent),
  );
  return line?.kind === 'line' && time - line.time < SHOWN_S ? (
    <p class="alarm">
      {line.who}: {line.text}
    </p>
  ) : null;
}
