/** The story as a graph, read from left to right. */
import { graphlib, layout } from '@dagrejs/dagre';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { idOf, edgesThrough, kindOf, VERTEX_KINDS, type Edge, type Vertex } from '../../authoring/edges.js';
import { partNamed } from '../../authoring/parts.js';
import type { Point } from '../../math/geometry.js';
import type { EditorModel } from './editor-model.js';
import { tellWhereWritten } from './shared-files.js';

/** More than this cannot be read, and takes seconds to lay out. */
const MOST_EDGES = 400;
/** About what fits without scrolling far. */
const FEW_EDGES = 40;
const [LETTER_PX, HEIGHT_PX] = [7.8, 26];

interface Drawing {
  readonly width: number;
  readonly height: number;
  readonly boxes: (Point & { readonly vertex: Vertex; readonly width: number })[];
  readonly arrows: { readonly edge: Edge; readonly points: readonly Point[] }[];
}

function drawingOf(edges: readonly Edge[]): Drawing {
  const graph = new graphlib.Graph().setGraph({
    rankdir: 'LR',
    nodesep: 8,
    edgesep: 4,
    ranksep: 36,
    marginx: 12,
    marginy: 12,
  });
  const vertices = [...new Set(edges.flatMap(({ from, to }) => [from, to]))];
  for (const vertex of vertices)
    graph.setNode(vertex, { width: idOf(vertex).length * LETTER_PX + 20, height: HEIGHT_PX });
  for (const { from, to } of edges) graph.setEdge(from, to, {});
  layout(graph);
  return {
    ...(graph.graph() as Pick<Drawing, 'width' | 'height'>),
    boxes: vertices.map((vertex) => ({ ...(graph.node(vertex) as Point & { width: number }), vertex })),
    arrows: edges.map((edge) => ({ edge, ...(graph.edge(edge.from, edge.to) as { points: Point[] }) })),
  };
}

function Graph({
  edges,
  marked,
  onPick,
}: {
  edges: readonly Edge[];
  marked: string;
  onPick: (vertex: Vertex) => void;
}): JSX.Element {
  const { width, height, boxes, arrows } = useMemo(() => drawingOf(edges), [JSON.stringify(edges)]);
  const named = (vertex: Vertex): string => `${kindOf(vertex)} ${idOf(vertex)}`;
  return (
    <svg width={width} height={height} role="group" aria-label="Story graph">
      <marker
        id="arrow"
        viewBox="0 0 8 8"
        refX="8"
        refY="4"
        markerWidth="8"
        markerHeight="8"
        markerUnits="userSpaceOnUse"
        orient="auto"
      >
        <path d="M0 0L8 4L0 8Z" />
      </marker>
      {arrows.map(({ edge: { from, to }, points }, index) => (
        <polyline
          key={index}
          class={from === marked || to === marked ? 'marked' : ''}
          points={points.map(({ x, y }) => `${x},${y}`).join(' ')}
          marker-end="url(#arrow)"
        />
      ))}
      {boxes.map(({ vertex, x, y, width: widthPx }) => (
        <g
          key={vertex}
          role="button"
          tabindex={0}
          aria-label={[
            named(vertex),
            ...edges.filter(({ from }) => from === vertex).map(({ to }) => named(to)),
          ].join(', leads to ')}
          data-kind={kindOf(vertex)}
          class={vertex === marked ? 'marked' : ''}
          onClick={() => onPick(vertex)}
          onKeyDown={({ key }) => key === 'Enter' && onPick(vertex)}
        >
          <rect
            x={x - widthPx / 2}
            y={y - HEIGHT_PX / 2}
            width={widthPx}
            height={HEIGHT_PX}
            rx={kindOf(vertex) === 'flag' ? HEIGHT_PX / 2 : 2}
          />
          <text x={x} y={y}>
            {idOf(vertex)}
          </text>
        </g>
      ))}
    </svg>
  );
}

export function Story({ model }: { model: EditorModel }): JSX.Element {
  const [wanted, setFocus] = useState<Vertex | ''>();
  const all = model.outline.value?.edges ?? [];
  const vertices = [...new Set(all.flatMap(({ from, to }) => [from, to]))].sort();
  const opening = all.length > FEW_EDGES ? all.find(({ to }) => kindOf(to) === 'outcome')?.to : undefined;
  const focus = vertices.find((vertex) => vertex === (wanted ?? opening));
  const edges = focus ? edgesThrough(all, focus, FEW_EDGES) : all;
  const part = model.part.value;
  function pick(vertex: Vertex): void {
    const found = partNamed(model.parts.value, `${kindOf(vertex)}s`, idOf(vertex));
    if (!found) tellWhereWritten(model, `${kindOf(vertex)}s`, idOf(vertex));
    if (found && found !== part) model.select(found.path);
    else setFocus(vertex);
  }
  return (
    <div class="story-view">
      <div class="buttons">
        <select
          aria-label="Show the paths through"
          value={focus ?? ''}
          onChange={({ currentTarget }) => setFocus(currentTarget.value as Vertex)}
        >
          <option value="">The whole story</option>
          {vertices.map((vertex) => (
            <option key={vertex} value={vertex}>
              Through the {kindOf(vertex)} {idOf(vertex)}
            </option>
          ))}
        </select>
        {VERTEX_KINDS.map((kind) => (
          <small key={kind} data-kind={kind}>
            {kind}
          </small>
        ))}
      </div>
      <div class="graph">
        {edges.length === 0 || edges.length > MOST_EDGES ? (
          <p class="faded">
            {edges.length === 0
              ? 'Nothing here sets or reads a flag yet.'
              : 'This is too much to draw. Choose an outcome or a flag above.'}
          </p>
        ) : (
          <Graph edges={edges} marked={`${part?.section.slice(0, -1)}:${part?.name}`} onPick={pick} />
        )}
      </div>
      <p class="faded">
        Click to select, and again to see the nearest steps to it and from it. Whatever has no arrow to it or
        from it is left out.
      </p>
    </div>
  );
}
