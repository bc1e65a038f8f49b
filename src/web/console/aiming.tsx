/** The selected track's hull as it is believed to be, and the revealed gear that can be aimed at. */
import type { JSX } from 'preact';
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
      <label title="Gear that she has revealed can be aimed at. Away from her middle, more shots miss altogether.">
        <small>Aim at ({aims.length} revealed)</small>
        <select value={present} onChange={({ currentTarget }) => choose(Number(currentTarget.value))}>
          <option value={-1}>Her middle</option>
          {aims.map(({ name }, index) => (
            <option key={index} value={index}>
              {name}
            </option>
          ))}
        </select>
      </label>
    </div>
  );
}
