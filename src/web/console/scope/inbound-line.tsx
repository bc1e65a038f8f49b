import type { JSX } from 'preact';
import { formatTrackNumber } from '../../../math/format.js';
import type { Picture } from '../../../picture/types.js';
import { decoyFor, describeImpact, inboundIn } from '../tracks/inbound.js';

/** It gives the next impact on the ship and the next on any other. Each weapon's own time is beside it on the scope. */
export function InboundLine({ picture }: { picture: Picture }): JSX.Element | null {
  const inbound = inboundIn(picture);
  const [first] = inbound;
  if (!first) return null;
  const onOther = inbound.find(({ impact }) => impact?.target) ?? first;
  const decoys = new Set(inbound.flatMap((each) => decoyFor(each, picture)?.name ?? []));
  return (
    <p class="alarm inbound">
      <span class="count">
        {inbound.length === 1 ? 'A weapon is' : `${inbound.length} weapons are`} in flight
      </span>
      {/* A countdown would be read out every second. */}
      <span class="impacts" aria-live="off">
        {[...new Set([first, onOther])].map(({ weapon, impact }) => (
          <span key={weapon.number} class={impact?.target === null ? 'on-us' : ''}>
            {formatTrackNumber(weapon.number)}{' '}
            {impact ? `impact ${describeImpact(impact)}` : 'is heading wide'}
          </span>
        ))}
      </span>
      {decoys.size > 0 && <span>Decoy: {[...decoys].join(', ')}</span>}
    </p>
  );
}
