/** Where her weapons bear, and how far. */
import type { JSX } from 'preact';
import { headingOf } from '../../math/angles.js';
import { layOut } from '../../refit/placing.js';
import { roundsOf } from '../../refit/stores.js';
import { figureFor } from '../../refit/yard.js';
import { selectedPlace } from './handling.js';
import type { Workshop } from './workshop.js';

/** The bow is to the right. */
function pathOfSector(radius: number, rotationDeg: number, arcDeg: number): string {
  const at = (deg: number): string => `${radius * headingOf(deg).y} ${radius * headingOf(deg).x}`;
  const half = (deg: number): string => `A${radius} ${radius} 0 0 1 ${at(deg)}`;
  const start = at(rotationDeg - arcDeg / 2);
  return `${arcDeg < 360 ? 'M0 0L' : 'M'}${start}${half(rotationDeg)}${half(rotationDeg + arcDeg / 2)}Z`;
}

const SIDES = ['ahead', 'to starboard', 'astern', 'to port'];

export function Arcs({ workshop }: { workshop: Workshop }): JSX.Element {
  const { yard } = workshop;
  const plan = workshop.preview.value?.plan ?? workshop.plan.value;
  const rounds = roundsOf(yard, plan);
  const mounts = layOut(yard, plan).design.fit.flatMap(({ id, gear, rotationDeg, arcDeg }) =>
    gear.kind === 'weapon' ? { id, gear, rotationDeg, arcDeg } : [],
  );
  // The scale is of the square root, so that a close-in gun still shows beside a missile.
  const mostNm = Math.max(1, ...mounts.map(({ gear }) => gear.reachNm));
  const selected = selectedPlace(workshop)?.item?.id;
  const hasArcs = mounts.some(({ arcDeg }) => arcDeg < 360);
  return (
    <section class="arcs">
      {hasArcs && (
        <svg viewBox="-102 -102 204 204" aria-hidden="true">
          <circle r={100} />
          {mounts.map(({ id, gear, rotationDeg, arcDeg }) => (
            <path
              key={id}
              class={id === selected ? 'arc selected' : 'arc'}
              d={pathOfSector(100 * Math.sqrt(gear.reachNm / mostNm), rotationDeg, arcDeg)}
            />
          ))}
          <path class="ship" d="M14 0L-9 7V-7Z" />
        </svg>
      )}
      <div>
        <h3>{hasArcs ? 'Arcs of fire' : 'Weapons'}</h3>
        <ul>
          {mounts.map(({ id, gear: { name, reachNm, magazine }, rotationDeg, arcDeg }) => (
            <li key={id}>
              <small>
                <b>{name}</b> {reachNm} nm {hasArcs && (arcDeg < 360 ? SIDES[rotationDeg / 90] : 'all round')}
                {!hasArcs && magazine !== undefined && `· ${figureFor(rounds, magazine)} rounds`}
              </small>
            </li>
          ))}
        </ul>
      </div>
    </section>
  );
}
