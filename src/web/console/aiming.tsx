/** The selected track's hull as it is believed to be, and the revealed gear that can be aimed at. */
import type { JSX } from 'preact';
import { Chooser } from './control.js';
import { pathOfCells, viewBoxOf } from './hull-grid.js';
import { take, type Session } from './session.js';

export function Aiming({ session }: { session: Session }): JSX.Element | null {
  const { hull, aims } = session.picture.value.rail;
  if (aims.length === 0) return null;
  const present = aims.findIndex(({ aimed }) => aimed);
  // The offer of the item that is aimed at is the way back to the hull.
  const choose = (index: number): void => {
    const offer = aims[index] ?? aims[present];
    if (offer) take(session, offer);
  };
  return (
    <div class="aiming">
      {hull && (
        <svg viewBox={viewBoxOf(hull)} aria-hidden="true">
          <path d={pathOfCells(hull)} />
          {aims.map(({ name, cells, aimed }, index) => (
            <path
              key={index}
              d={pathOfCells(cells)}
              class={aimed ? 'hostile' : 'neutral'}
              onClick={() => choose(index)}
            >
              <title>{name}</title>
            </path>
          ))}
        </svg>
      )}
      <div>
        <small>Aim at ({aims.length} revealed)</small>
        <Chooser
          label="Aim at"
          does="Gear that she has revealed can be aimed at."
          risks="Away from her middle, more shots miss altogether."
          value={String(present)}
          options={[['-1', 'Her middle'], ...aims.map(({ name }, index) => [String(index), name] as const)]}
          onChange={(index) => choose(Number(index))}
        />
      </div>
    </div>
  );
}
