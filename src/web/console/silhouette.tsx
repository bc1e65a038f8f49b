/** The hull grid with the bow to the right, each damage zone in the colour of its state. */
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { HULL_ZONE } from '../../content/theatre.js';
import type { Chart, OwnShipView } from '../../picture/types.js';
import { take, type Session } from './session.js';

type Zone = OwnShipView['zones'][number];

export const conditionOf = ({ hp, fullHp, working }: Zone): string =>
  !working || hp <= 0 ? 'hostile' : hp < fullHp ? 'unknown' : 'neutral';

function layOut(hull: Chart['hull']): { viewBox: string; paths: Map<string, string> } {
  const cells = hull.map(({ x, y, zone }) => ({ across: -y, down: x, zone }));
  const [left, top] = [
    Math.min(...cells.map(({ across }) => across)),
    Math.min(...cells.map(({ down }) => down)),
  ];
  const [right, bottom] = [
    Math.max(...cells.map(({ across }) => across)),
    Math.max(...cells.map(({ down }) => down)),
  ];
  const paths = new Map<string, string>();
  for (const { across, down, zone } of cells)
    paths.set(zone, `${paths.get(zone) ?? ''}M${across} ${down}h.86v.86h-.86Z`);
  return { viewBox: `${left} ${top} ${right - left + 1} ${bottom - top + 1}`, paths };
}

export function Silhouette({ session }: { session: Session }): JSX.Element {
  const { viewBox, paths } = useMemo(() => layOut(session.chart.hull), [session]);
  return (
    <svg class="silhouette" viewBox={viewBox} role="img" aria-label="Damage-control silhouette">
      {session.picture.value.ownship.zones.map((zone) => (
        <path
          key={zone.id}
          class={conditionOf(zone)}
          d={paths.get(zone.id)}
          data-plating={zone.id === HULL_ZONE}
          data-repairing={zone.repairing}
          onClick={() => take(session, zone.repair)}
        >
          <title>{`${zone.name}: ${Math.ceil(zone.hp)} of ${zone.fullHp}`}</title>
        </path>
      ))}
    </svg>
  );
}
