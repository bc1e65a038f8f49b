/** The selected track's hull as it is believed to be, and the revealed gear that can be aimed at. */
import type { JSX } from 'preact';
import { Chooser } from '../../ui/control.js';
import { pathOfCells, viewBoxOf } from '../ship/hull-grid.js';
import { takeOffer, type Session } from '../session.js';

function aimAt(session: Session, index: number): void {
  const { aims } = session.picture.value.rail;
  // The offer on the item that is already aimed at moves the aim back to the hull.
  const offer = aims[index] ?? aims.find(({ aimed }) => aimed);
  if (offer) takeOffer(session, offer);
}

export function AimDiagram({ session }: { session: Session }): JSX.Element | null {
  const { hull, aims } = session.picture.value.rail;
  if (!hull || aims.length === 0) return null;
  return (
    <svg class="aiming" viewBox={viewBoxOf(hull)} aria-hidden="true">
      <path d={pathOfCells(hull)} />
      {aims.map(({ label, cells, aimed }, index) => (
        <path
          key={index}
          d={pathOfCells(cells)}
          class={aimed ? 'hostile' : 'neutral'}
          onClick={() => aimAt(session, index)}
        >
          <title>{label}</title>
        </path>
      ))}
    </svg>
  );
}

export function AimChoice({ session }: { session: Session }): JSX.Element {
  const { aims } = session.picture.value.rail;
  return (
    <Chooser
      label="Aim at"
      does="Gear that she has revealed can be aimed at."
      risks="Away from her middle, more shots miss altogether."
      refusal={aims.length === 0 ? { reason: 'There is no revealed gear to aim at.' } : null}
      value={String(aims.findIndex(({ aimed }) => aimed))}
      options={[
        ['-1', aims.length === 0 ? 'Aim: middle' : `Aim: middle (+${aims.length})`],
        ...aims.map(({ label }, index) => [String(index), label] as const),
      ]}
      onChange={(index) => aimAt(session, Number(index))}
    />
  );
}
