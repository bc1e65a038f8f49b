/** Every item that has a switch, laid over the scope while it is asked for. */
import type { JSX } from 'preact';
import { formatPercent } from '../../../math/format.js';
import type { GearView, PlantView } from '../../../picture/types.js';
import { Control } from '../../ui/control.js';
import { takeOffer, type Session } from '../session.js';
function stateOf({ wrecked, on, halt, supply, performance }: GearView): [string, string] {
  if (wrecked) return ['hostile', 'wrecked'];
  if (!on) return ['faded', ''];
  if (halt) return halt === 'thermotoggle' ? ['faded', 'standby'] : ['hostile', `too ${halt}`];
  if (supply < 1) return ['unknown', `power ${formatPercent(supply)}`];
  return performance < 1 ? ['unknown', formatPercent(performance)] : ['', ''];
}

function Row({ session, item }: { session: Session; item: GearView }): JSX.Element {
  const { id, name, on, temperatureK, limitK, power, heat, toggle } = item;
  const [tone, state] = stateOf(item);
  return (
    <tr
      class={tone}
      onPointerEnter={() => (session.hoveredItem.value = id)}
      onPointerLeave={() => (session.hoveredItem.value = null)}
    >
      <td>
        <Control
          label={name}
          does={`While it runs it draws ${power} power and makes ${heat} heat a second.`}
          pressed={on}
          refusal={toggle.refusal}
          onPress={() => takeOffer(session, toggle)}
        >
          {on ? 'On' : 'Off'}
        </Control>
      </td>
      <th scope="row" title={name}>
        {name}
      </th>
      <td>
        {Math.round(temperatureK)}
        <small>{limitK === null ? '' : `/${Math.round(limitK)}`} K</small>
      </td>
      <td>{state}</td>
    </tr>
  );
}

export function GearList({ session }: { session: Session }): JSX.Element | null {
  const plant: PlantView | null = session.picture.value.ownship.plant;
  if (!plant || !session.showsGear.value) return null;
  const { output, demand, stored, capacity, gear } = plant;
  return (
    <div class="gear-list">
      <table>
        <caption class={demand > output ? 'unknown' : ''}>
          Power {Math.round(demand)} of {Math.round(output)}
          {capacity > 0 && ` · capacitors ${formatPercent(stored / capacity)}`}
        </caption>
        <tbody>
          {gear.map((item) => (
            <Row key={item.id} session={session} item={item} />
          ))}
        </tbody>
      </table>
    </div>
  );
}
