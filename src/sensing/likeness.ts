/** The hull that an observer takes a subject to have, and where on it the revealed items seem to lie. */
import type { Design } from '../content/design.js';
import type { Point } from '../math/geometry.js';
import type { Item } from '../world/items.js';
import type { Link } from './observer.js';

const believedDesign = ({ subject, track }: Link): Design =>
  (track.seenThrough ? null : subject.claim?.design) ?? subject.design;

/** Under a lie about the hull, an item seems to lie where that hull would carry its like. */
export function seemingCells(link: Link, { fitting }: Item): Point[] {
  const { hull, fit } = believedDesign(link);
  const nth = link.subject.design.fit.filter(({ kind }) => kind === fitting.kind).indexOf(fitting);
  const alike = fit.filter(({ kind }) => kind === fitting.kind);
  const cells = link.track.hull ? (alike[nth % alike.length]?.cells ?? []) : [];
  return Array.from(cells).flatMap((cell) => hull.cells[cell] ?? []);
}

/** Call this whenever what is believed of the subject's hull may have changed. */
export function sketch(link: Link): void {
  const { track, revealed } = link;
  const hull = track.identified || track.seenThrough ? believedDesign(link).hull : null;
  if (hull === track.hull) return;
  track.hull = hull;
  track.reveals = track.reveals.map((reveal) => {
    const item = revealed[reveal.serial];
    return item ? { ...reveal, cells: seemingCells(link, item) } : reveal;
  });
}
