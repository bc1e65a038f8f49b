/** The hull grid with the bow to the right, coloured by damage or by heat. */
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { HULL_ZONE } from '../../../content/model/theatre.js';
import { saturate } from '../../../math/scalar.js';
import type { Chart, PlantView } from '../../../picture/types.js';
import { conditionOf } from './damage.js';
import { colourOfHeat, pathOfCells, viewBoxOf } from './hull-grid.js';
import { takeOffer, type Session } from '../session.js';

function layOut(hull: Chart['hull']): { viewBox: string; paths: Map<string, string> } {
  const paths = new Map<string, string>();
  for (const cell of hull) paths.set(cell.zone, (paths.get(cell.zone) ?? '') + pathOfCells([cell]));
  return { viewBox: viewBoxOf(hull), paths };
}

/** The scale runs from the temperature at rest to that at which the frailest gear stops. */
function HeatCells({ chart, plant }: { chart: Chart; plant: PlantView }): JSX.Element {
  const limitK = Math.min(...plant.gear.map((item) => item.limitK ?? Infinity), 2 * chart.restK);
  return (
    <>
      {chart.hull.map((cell, index) => {
        const cellK = plant.cellsK[index] ?? 0;
        const share = saturate((cellK - chart.restK) / (limitK - chart.restK));
        const name = plant.gear.find(({ id }) => id === cell.zone)?.name;
        return (
          <path key={index} d={pathOfCells([cell])} fill={colourOfHeat(share)}>
            <title>{`${name ?? 'Hull'}: ${Math.round(cellK)} K`}</title>
          </path>
        );
      })}
    </>
  );
}

export function Silhouette({ session }: { session: Session }): JSX.Element {
  const { viewBox, paths } = useMemo(() => layOut(session.chart.hull), [session.chart]);
  const { zones, plant } = session.picture.value.ownship;
  const heat = session.showsHeat.value ? plant : null;
  const hovered = session.hoveredItem.value;
  return (
    <svg
      class="silhouette"
      viewBox={viewBox}
      role="img"
      aria-label={heat ? 'Hull temperatures' : 'Damage-control silhouette'}
    >
      {heat ? (
        <HeatCells chart={session.chart} plant={heat} />
      ) : (
        zones.map((zone) => (
          <path
            key={zone.id}
            class={conditionOf(zone)}
            d={paths.get(zone.id)}
            data-plating={zone.id === HULL_ZONE}
            data-repairing={zone.repairing}
            onClick={() => takeOffer(session, zone.repair)}
          >
            <title>{`${zone.name}: ${Math.ceil(zone.hp)} of ${zone.fullHp}`}</title>
          </path>
        ))
      )}
      {hovered !== null && <path d={paths.get(hovered)} fill="var(--bright)" />}
    </svg>
  );
}
