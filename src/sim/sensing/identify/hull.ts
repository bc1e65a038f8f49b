/** The hull that an observer takes a subject to have, and where on it the revealed items seem to lie. */
import type { Design, Fitting } from '../../../content/model/design.js';
import type { Point } from '../../../math/geometry.js';
import type { Item } from '../../world/items.js';
import type { Association } from '../observer.js';

const NOWHERE: readonly Point[] = Object.freeze([]);

const believedDesign = ({ subject, track }: Association): Design =>
  (track.seenThrough ? null : subject.claim?.design) ?? subject.design;

/** Where an item appears to lie. Under a disguise, where the claimed design carries that kind of gear. */
export function seemingCells(association: Association, { fitting }: Item): readonly Point[] {
  const { subject, track } = association;
  const design = believedDesign(association);
  if (!track.hull) return NOWHERE;
  if (design === subject.design || design.fit.includes(fitting)) return fitting.points;
  const alike = ({ fit }: Design): Fitting[] => fit.filter(({ kind }) => kind === fitting.kind);
  const likes = alike(design);
  return likes[alike(subject.design).indexOf(fitting) % likes.length]?.points ?? NOWHERE;
}

/** Call this whenever what is believed of the subject's hull may have changed. */
export function updateHull(association: Association): void {
  const { subject, track, revealed } = association;
  // Once the disguise is seen through, drop revealed gear that only the facade had.
  if (track.seenThrough && revealed.some((item) => !subject.items.includes(item)))
    track.reveals = track.reveals.filter(({ serial }) => subject.items.includes(revealed[serial] as Item));
  const hull =
    (track.identified || track.seenThrough) && track.background === null
      ? believedDesign(association).hull
      : null;
  const isUnmasked =
    track.seenThrough &&
    track.reveals.some(({ serial, name }) => revealed[serial]?.fitting.gear.name !== name);
  if (hull === track.hull && !isUnmasked) return;
  track.hull = hull;
  track.reveals = track.reveals.map((reveal) => {
    const item = revealed[reveal.serial];
    if (!item) return reveal;
    const { name, kind } = track.seenThrough ? item.fitting.gear : reveal;
    return { ...reveal, name, kind, cells: seemingCells(association, item) };
  });
}
