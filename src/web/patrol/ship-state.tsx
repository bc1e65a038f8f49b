/** The ship as she will sail, unless a refit changes her. */
import type { JSX } from 'preact';
import type { Mission } from '../../content/model/mission.js';
import { HULL_ZONE } from '../../content/model/theatre.js';
import type { Carry } from '../../content/schema/carry.js';
import { counted, formatPercent } from '../../math/format.js';

/** `mission` is her next, with the carry applied. It supplies the names. */
function linesOf({ theatre, contacts }: Mission, carry: Carry): [string, string[]][] {
  const { damage = {}, magazines = {}, survivors = {}, absent = [], consort, conduct = [] } = carry;
  const itemName = (id: string): string =>
    id === HULL_ZONE ? 'Hull' : (theatre.ownship.design.fit.find((item) => item.id === id)?.gear.name ?? id);
  const shipName = (id: string): string | undefined =>
    theatre.yard.consorts.get(id)?.name ?? contacts.find((contact) => contact.id === id)?.name;
  const consorts = [
    ...new Set([...Object.keys(survivors), ...absent, ...(consort === undefined ? [] : [consort])]),
  ];
  const stateOf = (id: string): string => {
    const lost = survivors[id]?.damage?.[HULL_ZONE];
    return absent.includes(id) ? ' lost' : lost ? ` ${formatPercent(lost)} damaged` : '';
  };
  const fed = theatre.ownship.design.fit.map(({ gear }) => gear.kind === 'weapon' && gear.magazine);
  const harmed = conduct.filter(({ harm }) => harm !== 'firedOn').length;
  return [
    [
      'Damage',
      Object.entries(damage).map(
        ([id, lost]) => `${itemName(id)} ${lost === 1 ? 'destroyed' : formatPercent(Math.max(0.01, lost))}`,
      ),
    ],
    [
      'Rounds',
      Object.entries(magazines)
        .filter(([id]) => fed.includes(id))
        .map(([id, left]) => `${theatre.magazines.get(id)?.name ?? id} ${left}`),
    ],
    [
      'Consorts',
      consorts.flatMap((id) => (shipName(id) === undefined ? [] : `${shipName(id)}${stateOf(id)}`)),
    ],
    [
      'Conduct',
      conduct.length > 0 ? [`${counted(conduct.length, 'innocent')} fired on`, `${harmed} hit`] : [],
    ],
  ];
}

const IF_EMPTY: Record<string, string> = { Conduct: 'Clean' };

export const ShipState = ({ mission, carry }: { mission: Mission; carry: Carry }): JSX.Element => (
  <section aria-label="The ship">
    <h2>The ship</h2>
    <dl class="ship-state">
      {linesOf(mission, carry).map(([label, parts]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{parts.join(', ') || (IF_EMPTY[label] ?? 'None')}</dd>
        </div>
      ))}
    </dl>
  </section>
);
