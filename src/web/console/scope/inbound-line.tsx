import type { JSX } from 'preact';
import { formatTrackNumber } from '../../../math/format.js';
import type { Picture } from '../../../picture/types.js';
import { describeImpact, inboundIn } from '../inbound.js';

/** The rest have their times beside them on the scope. */
const MOST_LISTED = 3;

export function InboundLine({ picture }: { picture: Picture }): JSX.Element | null {
  const inbound = inboundIn(picture);
  if (inbound.length === 0) return null;
  return (
    <p class="alarm inbound">
      {inbound.length === 1 ? 'A weapon is' : `${inbound.length} weapons are`} in flight
      {/* A countdown would be read out every second. */}
      <span aria-live="off">
        {inbound.slice(0, MOST_LISTED).map(({ weapon, impact }) => (
          <span key={weapon.number} class={impact?.target === null ? 'on-us' : ''}>
            {formatTrackNumber(weapon.number)} {impact ? describeImpact(impact) : 'heading wide'}
          </span>
        ))}
      </span>
    </p>
  );
}
