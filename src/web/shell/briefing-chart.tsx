import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Chart, Picture } from '../../picture/types.js';
import { objectivePlacesIn } from '../scope/objective-places.js';
import { animate } from '../scope/animate.js';
import { useCanvas } from '../scope/use-canvas.js';
import { describeChart, describeStart, frameChart } from './chart-frame.js';
import { drawBriefing } from './draw-briefing.js';

/** The canvas has this shape at every size, so one framing serves. */
const WIDTH_OVER_HEIGHT = 4 / 3;

export function BriefingChart({ chart, picture }: { chart: Chart; picture: Picture }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [ship, places] = [picture.ownship, objectivePlacesIn(picture, chart)];
  useCanvas(canvas, chart, (element, stop) =>
    animate(
      element,
      signal(frameChart(ship, chart.areas, places, WIDTH_OVER_HEIGHT)),
      () => ({ ship, aheadS: 0 }),
      (pen) => drawBriefing(pen, chart, ship, places),
      stop,
      () => [],
    ),
  );
  return (
    <figure class="briefing-chart">
      <div class="glass" style={{ aspectRatio: String(WIDTH_OVER_HEIGHT) }}>
        <canvas ref={canvas} role="img" aria-label={describeChart(ship, chart.areas, places)} />
      </div>
      <figcaption>{describeStart(ship)}</figcaption>
    </figure>
  );
}
