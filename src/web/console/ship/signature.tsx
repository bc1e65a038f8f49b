/** What the ship gives off, and what that costs her in heat. */
import type { JSX } from 'preact';
import { formatClock } from '../../../math/format.js';
import { sum } from '../../../math/scalar.js';
import type { PlantView } from '../../../picture/types.js';
import type { Session } from '../session.js';

const CHANNELS = { thermal: 'Heat', reflection: 'Sunlight', plume: 'Plume', flash: 'Flash' } as const;

/** Any sooner than this, and the forecast is an alarm. */
const SOON_S = 120;

export function Signature({ plant: { signature, trackedAtNm } }: { plant: PlantView }): JSX.Element {
  const total = sum(Object.values(signature));
  return (
    <div class="signature">
      <p title="How far off a typical imager would track the ship. It is the dotted ring on the scope.">
        Seen at <b>{Math.round(trackedAtNm)} nm</b>
      </p>
      <dl>
        {Object.entries(CHANNELS).map(([channel, name]) => {
          const light = signature[channel as keyof typeof CHANNELS];
          return (
            <div
              key={channel}
              class={light > 0 ? '' : 'faded'}
              style={{ '--share': `${total > 0 ? (100 * light) / total : 0}%` }}
            >
              <dt>{name}</dt>
              <dd>{light.toFixed(1)}</dd>
            </div>
          );
        })}
      </dl>
    </div>
  );
}

function describeHeat({ picture, forecast }: Session, { gear }: PlantView): [string, string] {
  const stopped = gear.filter(({ on, halt, wrecked }) => on && halt === 'hot' && !wrecked);
  const [first] = stopped;
  if (first)
    return [
      'hostile',
      stopped.length === 1 ? `${first.name} has overheated` : `${stopped.length} items have overheated`,
    ];
  if (!forecast.value) return ['', 'nothing will overheat soon'];
  const leftS = Math.max(0, forecast.value.time - picture.value.time);
  return [leftS < SOON_S ? 'hostile' : 'unknown', `overheats in ${formatClock(leftS)}`];
}

export function HeatLine({ session, plant }: { session: Session; plant: PlantView }): JSX.Element {
  const [tone, text] = describeHeat(session, plant);
  return (
    <p
      class={`heat ${tone}`}
      title={session.forecast.value ? `${session.forecast.value.item} will stop first.` : undefined}
    >
      <b title="The hottest cell">{Math.round(Math.max(...plant.cellsK))} K</b> · {text}
    </p>
  );
}
