/** The narrative as a graph, for the editor's Story view. */
export type Role = 'node' | 'flag' | 'objective' | 'outcome' | 'deal';

/** `role:id`. */
export type Vertex = `${Role}:${string}`;

export interface Link {
  readonly from: Vertex;
  readonly to: Vertex;
}

export const roleOf = (vertex: Vertex): Role => vertex.slice(0, vertex.indexOf(':')) as Role;
export const idOf = (vertex: Vertex): string => vertex.slice(vertex.indexOf(':') + 1);

/** The links into and out of `focus`, extended a step at a time while they number at most `most`. */
export function linksThrough(links: readonly Link[], focus: Vertex, most: number): Link[] {
  const [causes, results] = [new Set([focus]), new Set([focus])];
  let shown: Link[] = [];
  for (;;) {
    const [into, outOf] = [
      links.filter(({ to }) => causes.has(to)),
      links.filter(({ from }) => results.has(from)),
    ];
    const next = [...new Set([...into, ...outOf])];
    if (next.length === shown.length || (next.length > most && shown.length > 0)) return shown;
    shown = next;
    for (const { from } of into) causes.add(from);
    for (const { to } of outOf) results.add(to);
  }
}
