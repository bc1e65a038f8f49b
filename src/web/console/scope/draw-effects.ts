/** Shots, hits, kills and broken disguises. With Reduce motion, each is one still frame of itself, and nothing flashes. */
import type { Point } from '../../../math/geometry.js';
import { saturate } from '../../../math/scalar.js';
import { place, placeTrack } from '../../scope/camera.js';
import { EFFECT_MS, type Effect, type EffectKind } from './effects.js';
import type { Label } from '../../scope/labels.js';
import { along, setStroke, disc, line, lines, ring, type Inks, type Pen } from '../../scope/pen.js';

/** How far through its life an effect stands, when it is still. */
const STILL_AGE = 0.3;
const CAPTION_GAP_PX = 26;
const EDGE_GLOW_PX = 70;

interface Phase {
  readonly at: Point;
  readonly ship: Point;
  readonly ink: string;
  /** Each runs from 0 to 1 or back: `age` evenly, `spread` quickly at first, and `left` down to nothing. */
  readonly age: number;
  readonly spread: number;
  readonly left: number;
}

function drawWave(pen: Pen, { at, ink, spread, left }: Phase, fromPx: number, toPx: number): void {
  setStroke(pen, { ink, alpha: left, widthPx: 1 + 2 * left });
  ring(pen, at, (fromPx + (toPx - fromPx) * spread) * pen.scale);
}

function drawSparks(pen: Pen, { at, ink, spread, left }: Phase, count: number, reachPx: number): void {
  setStroke(pen, { ink, alpha: left, widthPx: 2 });
  const sparks = Array.from({ length: count }, (_, index) => {
    const bearing = (360 * (index + 0.5)) / count;
    const outPx = (12 + reachPx * spread * (index % 2 === 0 ? 1 : 0.6)) * pen.scale;
    return [along(at, bearing, outPx * (1 - 0.45 * left)), along(at, bearing, outPx)] as const;
  });
  lines(pen, sparks);
}

function drawGlow(pen: Pen, { at, ink, age }: Phase, radiusPx: number): void {
  const glow = pen.context.createRadialGradient(at.x, at.y, 0, at.x, at.y, radiusPx * pen.scale);
  glow.addColorStop(0, pen.inks.bright);
  glow.addColorStop(0.35, ink);
  glow.addColorStop(1, 'transparent');
  pen.context.fillStyle = glow;
  pen.context.globalAlpha = 0.9 * saturate(1 - 2.5 * age);
  disc(pen, at, radiusPx * pen.scale);
}

function drawBlast(pen: Pen, phase: Phase, sizePx: number, sparks: number): void {
  drawGlow(pen, phase, sizePx);
  drawSparks(pen, phase, sparks, sizePx);
}

/** A ring that breaks into pieces, which fly apart. */
function drawShards(pen: Pen, { at, ink, spread, left }: Phase): void {
  const radiusPx = (16 + 26 * spread) * pen.scale;
  const halfDeg = 30 - 17 * spread;
  setStroke(pen, { ink, alpha: left, widthPx: 3 });
  lines(
    pen,
    [0, 60, 120, 180, 240, 300].map(
      (bearing) =>
        [
          along(at, bearing - halfDeg, radiusPx),
          along(at, bearing + halfDeg, radiusPx * (1 + 0.2 * spread)),
        ] as const,
    ),
  );
}

function drawTracer(pen: Pen, { at, ship, ink, age, left }: Phase): void {
  setStroke(pen, { ink, alpha: 0.35 * left, widthPx: 4 });
  line(pen, [ship, at]);
  setStroke(pen, { ink: pen.inks.bright, alpha: left, widthPx: 1.5, dash: [10, 8] });
  pen.context.lineDashOffset = -120 * age;
  line(pen, [ship, at]);
  pen.context.lineDashOffset = 0;
}

/** The scope's edges glow, so that a blow to the ship is seen wherever the eye is. */
function drawEdgeGlow({ context, view: { widthPx, heightPx } }: Pen, { ink, left }: Phase): void {
  context.globalAlpha = 0.3 * left * left;
  for (const [x, y] of [
    [widthPx, 0],
    [0, heightPx],
  ] as const) {
    const glow = context.createLinearGradient(0, 0, x, y);
    const share = Math.min(0.5, EDGE_GLOW_PX / (x + y));
    glow.addColorStop(0, ink);
    glow.addColorStop(share, 'transparent');
    glow.addColorStop(1 - share, 'transparent');
    glow.addColorStop(1, ink);
    context.fillStyle = glow;
    context.fillRect(0, 0, widthPx, heightPx);
  }
}

const LOOKS: Record<EffectKind, { ink: keyof Inks; draw: (pen: Pen, phase: Phase) => void }> = {
  damage: { ink: 'hostile', draw: (pen, phase) => drawBlast(pen, phase, 36, 12) },
  hit: { ink: 'unknown', draw: (pen, phase) => drawBlast(pen, phase, 26, 8) },
  intercept: { ink: 'friendly', draw: (pen, phase) => drawBlast(pen, phase, 22, 8) },
  exposed: { ink: 'hostile', draw: drawShards },
  unmasked: { ink: 'unknown', draw: drawShards },
  parry: { ink: 'friendly', draw: (pen, phase) => drawWave(pen, phase, 26, 18) },
  inbound: { ink: 'hostile', draw: (pen, phase) => drawWave(pen, phase, 70, 14) },
  gunfire: { ink: 'friendly', draw: drawTracer },
  kill: {
    ink: 'hostile',
    draw(pen, phase) {
      drawBlast(pen, phase, 52, 16);
      drawWave(pen, phase, 12, 84);
    },
  },
  enemyFire: {
    ink: 'hostile',
    draw(pen, phase) {
      drawGlow(pen, phase, 24);
      drawWave(pen, phase, 14, 34);
    },
  },
  miss: {
    ink: 'dim',
    draw(pen, phase) {
      drawWave(pen, phase, 12, 28);
      drawWave(pen, phase, 6, 18);
    },
  },
  launch: {
    ink: 'friendly',
    draw(pen, phase) {
      drawGlow(pen, { ...phase, at: phase.ship }, 22);
      drawWave(pen, { ...phase, at: phase.ship }, 10, 30);
    },
  },
};

/** Returns their captions: for each subject, only that of its most pressing effect. */
export function drawEffects(
  pen: Pen,
  effects: readonly Effect[],
  ownship: Point,
  nowMs: number,
  isStill: boolean,
): Label[] {
  const captions = new Map<number | undefined, Label>();
  for (const { kind, subject, caption, startMs } of effects) {
    const trueAge = (nowMs - startMs) / EFFECT_MS[kind];
    if (trueAge >= 1) continue;
    const age = isStill ? STILL_AGE : trueAge;
    const [ship, ink] = [place(pen.view, ownship), pen.inks[LOOKS[kind].ink]];
    const at = subject ? placeTrack(pen.view, subject) : ship;
    const phase = { at, ship, ink, age, spread: 1 - (1 - age) ** 4, left: 1 - age };
    if (kind === 'damage' && !isStill) drawEdgeGlow(pen, phase);
    LOOKS[kind].draw(pen, phase);
    if (caption && !captions.has(subject?.number))
      captions.set(subject?.number, {
        at,
        ink,
        text: caption.toUpperCase(),
        gapPx: CAPTION_GAP_PX * pen.scale,
        isTag: true,
      });
  }
  return [...captions.values()];
}
