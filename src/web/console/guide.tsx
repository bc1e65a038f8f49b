/** How to read the scope and work the console. It stands beside the briefing, and during play. */
import type { JSX } from 'preact';
import type { Chart, DisplayedClass, TrackView } from '../../picture/types.js';
import { boundTo } from './bindings.js';
import { TrackSymbol } from './symbols.js';

const LEGEND: [DisplayedClass, TrackView['symbol'], string][] = [
  ['unknown', 'surface', 'Unknown'],
  ['confirmed-friendly', 'surface', 'Friendly'],
  ['confirmed-neutral', 'surface', 'Neutral'],
  ['confirmed-hostile', 'surface', 'Hostile'],
  ['probable-neutral', 'surface', 'Probable'],
  ['unknown', 'air', 'In the air'],
  ['unknown', 'subsurface', 'Submerged'],
  ['confirmed-hostile', 'missile', 'Missile'],
];

export function Guide({ chart, hasPlant }: { chart: Chart; hasPlant: boolean }): JSX.Element {
  const rungs = chart.ladder.filter(({ key }) => key !== null);
  const keys = [
    ['Click, Tab', 'Select a track; Esc lets go'],
    ['Wheel, drag', 'Zoom and pan the scope'],
    [rungs.map(({ key }) => key?.toUpperCase()).join(' '), rungs.map(({ name }) => name).join(', ')],
    ['D F X', 'Declare hostile, fire, stop firing'],
    ...(hasPlant
      ? [
          ['R P B', 'Radiators, ping, vent'],
          ['O A U', 'Lock on, keep in arc, list the gear'],
          ['J Z Q M', 'Jam, decoy, heat tender, story'],
        ]
      : [['Z', 'Launch a decoy']]),
    ['C', 'Plot a course: click, or arrows and Enter'],
    ['1 2 3 4', 'Speed up time, or answer the crew'],
    ['N', 'Skip ahead until something happens'],
    ['Space', 'Pause; orders still work'],
  ];
  return (
    <div class="guide">
      <h2>The scope</h2>
      <p>
        A symbol shows what you believe, which may not be what is there. Its line points where it is going.
        CPA is how close it will come, and amber brackets mark what the crew is talking about.
      </p>
      <ul class="legend">
        {LEGEND.filter(([, symbol]) => chart.symbols.includes(symbol)).map(
          ([displayedClass, symbol, name]) => (
            <li key={name}>
              <TrackSymbol of={{ displayedClass, symbol, status: 'held' }} /> {name}
            </li>
          ),
        )}
        {hasPlant && (
          <li>
            <TrackSymbol of={{ displayedClass: 'unknown', symbol: 'surface', status: 'bearing' }} /> Bearing
            only
          </li>
        )}
      </ul>
      <h2>Controls</h2>
      <dl class="keys">
        {keys.map(([key, does]) => (
          <div key={does}>
            <dt>{key?.replace(/\b([A-Z]|Space)\b/g, boundTo)}</dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

export const LadderGuide = ({ chart }: { chart: Chart }): JSX.Element => (
  <div class="guide">
    <h2>The ladder</h2>
    <p>
      Each rung adds confidence. Where reports disagree, the one with the highest authority (A) is believed.
    </p>
    <dl class="keys">
      {chart.ladder.map(({ id, name, authority, does, risk }) => (
        <div key={id}>
          <dt>
            {name} {authority > 0 && <small>A{authority}</small>}
          </dt>
          <dd>
            {does} {risk}
          </dd>
        </div>
      ))}
    </dl>
  </div>
);
