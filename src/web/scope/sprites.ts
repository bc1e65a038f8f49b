/** Symbols are drawn once, at the screen's own density, and then copied. Stroking hundreds a frame is several times slower. */
import type { Point } from '../../math/geometry.js';
import {
  FRAME_STROKE,
  FRAME_UNITS,
  isProbable,
  pathsOf,
  PROBABLE_DASH,
  sideOf,
  type Symbolic,
} from './symbols.js';
import type { Inks, Pen } from './pen.js';

const SPRITE_PX = 28;

/** By the inks, which are read anew whenever the theme, the text size or the density changes. */
const sheets = new WeakMap<Inks, Map<string, HTMLCanvasElement>>();

function drawSprite({ inks, scale }: Pen, of: Symbolic): HTMLCanvasElement {
  const sprite = document.createElement('canvas');
  sprite.width = sprite.height = 2 * Math.round((SPRITE_PX * scale * devicePixelRatio) / 2);
  const context = sprite.getContext('2d');
  const [outline, icon] = pathsOf(of).map((path) => new Path2D(path));
  if (!context || !outline) return sprite;
  context.scale(sprite.width / FRAME_UNITS, sprite.width / FRAME_UNITS);
  Object.assign(context, {
    lineWidth: FRAME_STROKE,
    lineJoin: 'round',
    strokeStyle: inks[sideOf(of.displayedClass)],
    fillStyle: inks[sideOf(of.displayedClass)],
  });
  if (icon) context.fill(icon);
  if (isProbable(of.displayedClass)) context.setLineDash(PROBABLE_DASH);
  context.stroke(outline);
  context.globalAlpha = 0.16;
  context.fill(outline);
  return sprite;
}

export function spriteOf(pen: Pen, of: Symbolic): HTMLCanvasElement {
  const sheet = sheets.get(pen.inks) ?? new Map<string, HTMLCanvasElement>();
  const key = `${of.displayedClass} ${of.symbol} ${of.status}`;
  const sprite = sheet.get(key) ?? drawSprite(pen, of);
  sheets.set(pen.inks, sheet.set(key, sprite));
  return sprite;
}

/** On whole pixels of the screen, so that it stays sharp. */
export function stamp({ context, density }: Pen, sprite: HTMLCanvasElement, { x, y }: Point): void {
  const size = sprite.width;
  context.drawImage(
    sprite,
    (Math.round(x * density) - size / 2) / density,
    (Math.round(y * density) - size / 2) / density,
    size / density,
    size / density,
  );
}
