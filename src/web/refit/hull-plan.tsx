/** The hull grid with her gear in it, bow to the right as on the console. */
import type { JSX, TargetedPointerEvent } from 'preact';
import { useRef } from 'preact/hooks';
import { centreOf, keyOf } from '../../content/model/hull.js';
import type { Point } from '../../math/geometry.js';
import { damageOf } from '../../refit/plan.js';
import { colourOfHeat, pathOfCells, viewBoxOf } from '../console/ship/hull-grid.js';
import { kindOf, nameOfId } from './gear-words.js';
import {
  cellsOfHeld,
  editOfHeld,
  holdOver,
  includes,
  nudge,
  pickUp,
  putBack,
  putDown,
  select,
  selectedPlace,
  sell,
  stepSelection,
  turn,
} from './handling.js';
import type { Workshop } from './workshop.js';

const STEPS: Partial<Record<string, Point>> = {
  ArrowRight: { x: 0, y: -1 },
  ArrowLeft: { x: 0, y: 1 },
  ArrowUp: { x: -1, y: 0 },
  ArrowDown: { x: 1, y: 0 },
};

/** Of a cell as `pathOfCells` draws it. The rest is the gap to the next. */
const SIDE = 0.86;

/** The cells, with the gaps between them filled, so that an item is one piece. */
function pathOfPiece(cells: readonly Point[]): string {
  return cells
    .map(({ x, y }) => {
      const [hasAhead, hasBeside] = [includes(cells, { x, y: y - 1 }), includes(cells, { x: x + 1, y })];
      const [across, down] = [hasAhead ? 1.01 : SIDE, hasBeside ? 1.01 : SIDE];
      const hasCorner = hasAhead && hasBeside && includes(cells, { x: x + 1, y: y - 1 });
      return `M${-y} ${x}h${across}v${hasCorner ? down : SIDE}h${-across}ZM${-y} ${x}h${SIDE}v${down}h${-SIDE}Z`;
    })
    .join('');
}

function Label({ cells, text }: { cells: readonly Point[]; text: string }): JSX.Element {
  const { x, y } = centreOf(cells);
  return (
    <text x={SIDE / 2 - y} y={SIDE / 2 + x} dy="0.35em">
      {text}
    </text>
  );
}

function Frame({ cells, look }: { cells: readonly Point[]; look: string }): JSX.Element {
  const [left = 0, top = 0, width = 0, height = 0] = viewBoxOf(cells).split(' ').map(Number);
  return <rect class={look} x={left - 0.04} y={top - 0.04} width={width - 0.06} height={height - 0.06} />;
}

function Pieces({ workshop }: { workshop: Workshop }): JSX.Element {
  const { yard, plan, design, held, hasGrid } = workshop;
  const { hull, fit } = design.value;
  const empty = hull.hardpoints.filter(({ id }) => !fit.some((fitting) => fitting.id === id));
  const taken = [...fit.flatMap(({ points }) => points), ...empty.flatMap(({ cells }) => cells)];
  const bare = hull.cells.filter((cell) => !includes(taken, cell));
  const isFree = (cell: Point): boolean => hasGrid && includes(hull.interior, cell);
  return (
    <>
      <path
        class="plating"
        data-damaged={plan.value.hullDamage > 0}
        d={pathOfCells(bare.filter((cell) => !isFree(cell)))}
      />
      <path class="free" d={pathOfCells(bare.filter(isFree))} />
      {empty.map(({ id, cells }) => (
        <g key={id} class="empty">
          <title>{`${nameOfId(id)}: empty`}</title>
          <Frame cells={cells} look="vacant" />
          <Label cells={cells} text="+" />
        </g>
      ))}
      {plan.value.items.map((item, index) => {
        const fitting = fit[index];
        if (!fitting || fitting.points.length === 0) return null;
        const { gear, points, name } = fitting;
        const { mark, group } = kindOf(gear);
        const damage = item.isMended ? 0 : damageOf(yard, item);
        return (
          <g
            key={item.id}
            class={`piece ${group}`}
            data-item={item.id}
            data-tool={!!item.at}
            data-new={item.from === undefined}
            data-lifted={held.value?.item.id === item.id}
            data-damage={damage === 1 ? 'destroyed' : damage > 0 ? 'damaged' : 'none'}
          >
            <title>{name}</title>
            <path d={pathOfPiece(points)} />
            {damage > 0 && <Frame cells={points} look="damage" />}
            <Label cells={points} text={hasGrid ? mark : (name.split(' ')[0] ?? '').slice(0, 11)} />
          </g>
        );
      })}
    </>
  );
}

/** Drawn under the gear, from the coolest cell to the hottest. */
function Temperatures({
  cells,
  cellsK,
}: {
  cells: readonly Point[];
  cellsK: readonly number[];
}): JSX.Element {
  const [leastK, mostK] = [Math.min(...cellsK), Math.max(...cellsK)];
  return (
    <g>
      {cells.map((cell, index) => (
        <path
          key={index}
          d={pathOfCells([cell])}
          fill={colourOfHeat(((cellsK[index] ?? leastK) - leastK) / (mostK - leastK || 1))}
        />
      ))}
    </g>
  );
}

function cellUnder({ currentTarget, clientX, clientY }: TargetedPointerEvent<SVGSVGElement>): Point {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse());
  return { x: Math.round(y - SIDE / 2), y: Math.round(SIDE / 2 - x) };
}

/** The catalog may have been scrolled past the buttons that act on what is selected. */
function revealActions(): void {
  const actions = document.querySelector('.refit .place');
  if (actions && actions.getBoundingClientRect().top < innerHeight / 2)
    actions.scrollIntoView({ block: 'nearest' });
}

function pressKey(workshop: Workshop, event: KeyboardEvent): void {
  const [{ key }, held] = [event, workshop.held.value];
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const step = STEPS[key];
  if (step && held) nudge(workshop, held, step);
  else if (step) stepSelection(workshop, step);
  else if (key === 'Enter' || key === ' ') (held ? putDown : pickUp)(workshop);
  else if (key === 'Escape') putBack(workshop);
  else if (key.toLowerCase() === 'r') turn(workshop);
  else if (key === 'Delete' || key === 'Backspace') sell(workshop);
  else return;
  event.preventDefault();
}

function HullGrid({ workshop }: { workshop: Workshop }): JSX.Element {
  const { design, held } = workshop;
  const { cells } = design.value.hull;
  /** The cell that a press began on, and whether a tool has since been dragged from it. */
  const press = useRef<{ cell: Point; isDragging: boolean } | null>(null);
  const place = selectedPlace(workshop);
  const cellsK = workshop.showsHeat.value ? workshop.trial.value?.plant?.coldCellsK : undefined;
  const ghost = held.value && cellsOfHeld(workshop, held.value);

  function onPointerDown(event: TargetedPointerEvent<SVGSVGElement>): void {
    if (event.button !== 0 || !event.isPrimary) return;
    const cell = cellUnder(event);
    event.currentTarget.setPointerCapture(event.pointerId);
    press.current = { cell, isDragging: false };
    if (held.value) holdOver(workshop, held.value, cell);
    else select(workshop, includes(cells, cell) ? cell : null);
  }

  function onPointerMove(event: TargetedPointerEvent<SVGSVGElement>): void {
    const cell = cellUnder(event);
    if (
      press.current &&
      !held.value &&
      !press.current.isDragging &&
      keyOf(cell) !== keyOf(press.current.cell)
    ) {
      press.current.isDragging = true;
      pickUp(workshop);
    }
    if (held.value && !includes(cellsOfHeld(workshop, held.value), cell))
      holdOver(workshop, held.value, cell);
  }

  function onPointerUp(): void {
    if (!press.current) return;
    putDown(workshop);
    // A drag that ends where the tool cannot go leaves it where it was, with the reason on show.
    if (press.current.isDragging) held.value = null;
    press.current = null;
    revealActions();
  }

  return (
    <div
      class="hull-plan"
      data-heat={cellsK !== undefined}
      role="application"
      aria-label="Hull grid"
      aria-describedby="refit-keys"
      tabIndex={0}
      onKeyDown={(event) => pressKey(workshop, event)}
    >
      <svg
        viewBox={viewBoxOf(cells)}
        aria-hidden="true"
        onPointerDown={onPointerDown}
        onPointerMove={onPointerMove}
        onPointerUp={onPointerUp}
        onPointerCancel={() => ([press.current, held.value] = [null, null])}
      >
        {cellsK && <Temperatures cells={cells} cellsK={cellsK} />}
        <Pieces workshop={workshop} />
        {place && !ghost && <Frame cells={place.cells} look="selected" />}
        {held.value && ghost && (
          <g class="ghost" data-refused={'refusal' in editOfHeld(workshop, held.value)}>
            <path d={pathOfPiece(ghost)} />
            <Frame cells={ghost} look="selected" />
          </g>
        )}
      </svg>
      <span class="unseen" aria-live="polite">
        {place?.name}
      </span>
    </div>
  );
}

export const HullPlan = ({ workshop }: { workshop: Workshop }): JSX.Element =>
  workshop.hasGrid ? (
    <HullGrid workshop={workshop} />
  ) : (
    <div class="hull-plan fixed">
      <svg
        viewBox={viewBoxOf(workshop.design.value.hull.cells)}
        role="img"
        aria-label="The ship, with her damaged parts marked"
      >
        <Pieces workshop={workshop} />
      </svg>
    </div>
  );
