/** How to read the scope and work the console. It stands beside the briefing, and during play. */
import type { JSX } from 'preact';
import type { Chart, DisplayedClass, TrackView } from '../../picture/types.js';
import { boundTo } from '../ui/key-bindings.js';
import { shortcutsOf } from './keys.js';
import type { Session } from './session.js';
import './styles/guide.css';
import { TrackSymbol } from '../scope/symbols.js';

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

/** What the pointer does, and the keys that cannot be moved. */
const FIXED_CONTROLS = [
  ['Click, Tab', 'Select a track; Esc lets go'],
  ['Wheel, drag', 'Zoom and pan the scope'],
  ['Arrows', 'Pan, or move a mark; Enter sets it'],
  ['Backspace', 'Take back the last waiting order'],
  ['1 2 3 4', 'Speed up time, or answer the crew'],
];

export function Guide({ session }: { session: Session }): JSX.Element {
  const { chart } = session;
  const { ownship, emissions } = session.picture.peek();
  return (
    <div class="guide">
      <section>
        <h2>The scope</h2>
        <p>
          A symbol shows what you believe, which may not be what is there. Its line points where it is going.
          CPA is how close it will come, and amber brackets mark what the crew is talking about. A violet
          number marks an objective.
        </p>
        {emissions.switches.length > 0 && (
          <p>
            Dashed green rings show how far your sensors reach, and dotted amber ones how far off you are
            heard. The corner says when you are silent.
          </p>
        )}
        {chart.areas.some(({ kind }) => kind === 'coast') && (
          <p>Land hides anything low in the hatched water.</p>
        )}
        {ownship.aircraft.some(({ flies }) => flies) && (
          <p>A blue cross is your aircraft, with her task and her minutes of fuel.</p>
        )}
        <ul class="legend">
          {LEGEND.filter(([, symbol]) => chart.symbols.includes(symbol)).map(
            ([displayedClass, symbol, name]) => (
              <li key={name}>
                <TrackSymbol of={{ displayedClass, symbol, status: 'held' }} /> {name}
              </li>
            ),
          )}
          <li>
            <TrackSymbol of={{ displayedClass: 'unknown', symbol: 'surface', status: 'bearing' }} /> Bearing
            only
          </li>
        </ul>
      </section>
      <section>
        <h2>Controls</h2>
        <dl class="keys">
          {FIXED_CONTROLS.map(([key, does]) => (
            <div key={key}>
              <dt>{key}</dt>
              <dd>{does}</dd>
            </div>
          ))}
        </dl>
        <dl class="shortcuts">
          {shortcutsOf(session).map(({ shortcut, label }) => (
            <div key={shortcut}>
              <dt>
                <kbd>{boundTo(shortcut)}</kbd>
              </dt>
              <dd>{label}</dd>
            </div>
          ))}
        </dl>
      </section>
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
