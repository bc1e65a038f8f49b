/** The narrative as a graph, for the editor's Story view. */
export const VERTEX_KINDS = ['node', 'event', 'flag', 'group', 'objective', 'outcome', 'deal'] as const;
export type VertexKind = (typeof VERTEX_KINDS)[number];

/** `kind:id`. */
export type Vertex = `${VertexKind}:${string}`;

export interface Edge {
  readonly from: Vertex;
  readonly to: Vertex;
}

export const kindOf = (vertex: Vertex): VertexKind => vertex.slice(0, vertex.indexOf(':')) as VertexKind;
export const idOf = (vertex: Vertex): string => vertex.slice(vertex.indexOf(':') + 1);

/** The edges into and out of `focus`, extended a step at a time while they number at most `most`. */
export function edgesThrough(edges: readonly Edge[], focus: Vertex, most: number): Edge[] {
  const [causes, results] = [new Set([focus]), new Set([focus])];
  let shown: Edge[] = [];
  for (;;) {
    const [into, outOf] = [
      edges.filter(({ to }) => causes.has(to)),
      edges.filter(({ from }) => results.has(from)),
    ];
    const next = [...new Set([...into, ...outOf])];
    if (next.length === shown.length || (next.length > most && shown.length > 0)) return shown;
    shown = next;
    for (const { from } of into) causes.add(from);
    for (const { to } of outOf) results.add(to);
  }
}
