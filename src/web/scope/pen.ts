/** The scope's inks and its few strokes, all in CSS pixels. */
import type { Point } from '../../math/geometry.js';
import { degreesToRadians, radiansToDegrees } from '../../math/units.js';
import type { View } from './camera.js';

const INKS = [
  'unknown',
  'friendly',
  'neutral',
  'hostile',
  'clutter',
  'objective',
  'bright',
  'text',
  'dim',
  'rule',
  'glass',
  'land',
] as const;

export type Inks = Record<(typeof INKS)[number], string>;

/** From the style sheet, so that the scope and the panels cannot disagree. */
export function readInks(element: Element): Inks {
  const style = getComputedStyle(element);
  return Object.fromEntries(INKS.map((name) => [name, style.getPropertyValue(`--${name}`)])) as Inks;
}

export interface Pen {
  readonly context: CanvasRenderingContext2D;
  readonly view: View;
  readonly inks: Inks;
  /** The player's text size, and the screen's pixels to each CSS pixel. */
  readonly scale: number;
  readonly density: number;
}

/** Dashing a line far longer than the screen is slow. */
export const FARTHEST_PX = 10_000;

export interface Stroke {
  readonly ink: string;
  readonly alpha?: number;
  readonly widthPx?: number;
  readonly dash?: number[];
}

export function setStroke({ context }: Pen, { ink, alpha = 1, widthPx = 1, dash = [] }: Stroke): void {
  context.strokeStyle = context.fillStyle = ink;
  context.globalAlpha = alpha;
  context.lineWidth = widthPx;
  context.setLineDash(dash);
}

export function trace({ context }: Pen, points: readonly Point[]): void {
  context.beginPath();
  for (const { x, y } of points) context.lineTo(x, y);
}

export function line(pen: Pen, points: readonly Point[]): void {
  trace(pen, points);
  pen.context.stroke();
}

/** Dashing a circle many screens wide is slow. It returns false, and traces nothing, if none of the edge would be seen. */
export function traceCircle({ context, view }: Pen, { x, y }: Point, radiusPx: number): boolean {
  const fromMiddlePx = Math.hypot(x - view.widthPx / 2, y - view.heightPx / 2);
  if (Math.abs(fromMiddlePx - radiusPx) > Math.hypot(view.widthPx, view.heightPx) / 2) return false;
  context.beginPath();
  context.arc(x, y, radiusPx, 0, 2 * Math.PI);
  return true;
}

export function ring(pen: Pen, at: Point, radiusPx: number): void {
  if (traceCircle(pen, at, radiusPx)) pen.context.stroke();
}

export function disc({ context }: Pen, { x, y }: Point, radiusPx: number): void {
  context.beginPath();
  context.arc(x, y, radiusPx, 0, 2 * Math.PI);
  context.fill();
}

export function along(from: Point, bearingDeg: number, lengthPx: number): Point {
  const radians = degreesToRadians(bearingDeg);
  return { x: from.x + Math.sin(radians) * lengthPx, y: from.y - Math.cos(radians) * lengthPx };
}

/** The canvas measures angles from east. */
export const canvasAngle = (bearingDeg: number): number => degreesToRadians(bearingDeg - 90);

function addArc(pen: Pen, { x, y }: Point, radiusPx: number, middleDeg: number, widthDeg: number): void {
  const halfDeg = widthDeg / 2;
  pen.context.arc(x, y, radiusPx, canvasAngle(middleDeg - halfDeg), canvasAngle(middleDeg + halfDeg));
}

export function arc(pen: Pen, at: Point, radiusPx: number, middleDeg: number, widthDeg: number): void {
  pen.context.beginPath();
  addArc(pen, at, radiusPx, middleDeg, widthDeg);
  pen.context.stroke();
}

export function sector(pen: Pen, at: Point, radiusPx: number, middleDeg: number, widthDeg: number): void {
  pen.context.beginPath();
  pen.context.moveTo(at.x, at.y);
  addArc(pen, at, radiusPx, middleDeg, widthDeg);
  pen.context.fill();
}

/** Many lines in one stroke, which costs far less than one each. */
export function lines({ context }: Pen, segments: readonly (readonly [Point, Point])[]): void {
  context.beginPath();
  for (const [from, to] of segments) {
    context.moveTo(from.x, from.y);
    context.lineTo(to.x, to.y);
  }
  context.stroke();
}

export function cross(pen: Pen, at: Point, armPx: number, turnDeg = 0): void {
  lines(
    pen,
    [turnDeg, turnDeg + 90].map(
      (bearing) => [along(at, bearing, armPx), along(at, bearing, -armPx)] as const,
    ),
  );
}

/** An arrowhead beside something that is shown at the scope's edge, for the way that it lies. */
export function pointOffScope(pen: Pen, at: Point): void {
  const outDeg = radiansToDegrees(Math.atan2(at.x - pen.view.widthPx / 2, pen.view.heightPx / 2 - at.y));
  line(pen, [along(at, outDeg - 22, 17), along(at, outDeg, 23), along(at, outDeg + 22, 17)]);
}
