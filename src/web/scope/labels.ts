/** Labels are gathered while the scope is drawn, and written last. */
import { clamp } from '../../math/scalar.js';
import { setStroke, line, type Pen } from './pen.js';
import { placeLabels, type Box, type Label, type Placed } from './place-labels.js';

export type { Label };

const [FONT_PX, LINE_PX] = [13, 15];
/** A monospace letter is this wide, for its size. */
const LETTER_WIDTH = 0.6;

/** A name is ruled off where its line ends, or the line would pass for the track's course. */
function drawTether(pen: Pen, { label: { at, ink, isName }, box: { x, y, width, height } }: Placed): void {
  const end = { x: clamp(at.x, x, x + width), y: clamp(at.y, y, y + height) };
  if (isName) end.y = at.y < y ? y : y + height;
  setStroke(pen, { ink, alpha: isName ? 0.9 : 0.5 });
  line(pen, [at, end]);
  if (isName)
    line(pen, [
      { x, y: end.y },
      { x: x + width, y: end.y },
    ]);
}

export function drawLabels(pen: Pen, labels: readonly Label[], corner: Box | null = null): void {
  const { context, view, inks, scale } = pen;
  const { widthPx, heightPx } = view;
  const letterPx = LETTER_WIDTH * FONT_PX * scale;
  const covered = [
    { x: widthPx - view.covered.widthPx, y: 0, width: view.covered.widthPx, height: view.covered.heightPx },
    ...(corner ? [corner] : []),
  ];
  const placed = placeLabels(labels, { widthPx, heightPx, letterPx, linePx: LINE_PX * scale, covered });

  // Lines that pass behind a label are dimmed, so that they cannot be read as part of a letter.
  context.beginPath();
  for (const { label, box } of placed)
    if (label.gapPx > 0) context.rect(box.x, box.y + 1, box.width, box.height - 2);
  context.fillStyle = inks.glass;
  context.globalAlpha = 0.65;
  context.fill();
  for (const each of placed) if (each.isAway || each.label.isTethered) drawTether(pen, each);

  context.font = `${FONT_PX * scale}px "IBM Plex Mono", monospace`;
  context.textBaseline = 'middle';
  context.globalAlpha = 1;
  let ink = '';
  for (const { label, box } of placed) {
    // A colour is parsed each time that it is set.
    if (label.ink !== ink) context.fillStyle = ink = label.ink;
    if (label.isTag) {
      context.fillRect(Math.round(box.x) + 1, Math.round(box.y) + 1, box.width - 2, box.height - 2);
      context.fillStyle = ink = inks.glass;
    }
    const textPx = label.text.length * letterPx;
    // Letters from another font may be wider, and are squeezed to fit.
    context.fillText(
      label.text,
      Math.round(box.x + (box.width - textPx) / 2),
      Math.round(box.y + box.height / 2),
      textPx + 1,
    );
  }
}
