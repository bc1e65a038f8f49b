/** What is really there, laid over a playtest's scope. */
import type { TrueContact } from '../../../authoring/inspect.js';
import { place } from '../../scope/camera.js';
import type { Label } from '../../scope/labels.js';
import { setStroke, ring, type Pen } from '../../scope/pen.js';

const MOST_LABELS = 40;
const GAP_PX = 15;

/** The labels are tethered, since the tracks' own labels and brackets have already taken the room beside them. */
export function drawTruth(pen: Pen, figures: readonly TrueContact[]): Label[] {
  const labels = figures.flatMap((figure) => {
    const [at, ink] = [place(pen.view, figure), pen.inks[figure.allegiance]];
    if (at.isOffScope) return [];
    setStroke(pen, { ink, widthPx: 4 });
    ring(pen, at, 2);
    return { at, text: figure.label, ink, gapPx: GAP_PX, isTethered: true };
  });
  return labels.slice(0, MOST_LABELS);
}
