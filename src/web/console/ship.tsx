import type { JSX } from 'preact';
import { formatNm, formatWait } from '../../math/format.js';
import type { OwnShipView } from '../../picture/types.js';
import { Control } from './control.js';
import { Helm } from './helm.js';
import { take, type Session } from './session.js';
import { conditionOf, Silhouette } from './silhouette.js';

function Repairs({ session }: { session: Session }): JSX.Element {
  const hurt = session.picture.value.ownship.zones.filter(
    ({ hp, fullHp, working }) => hp < fullHp || !working,
  );
  return (
    <div class="buttons repairs">
      {hurt.map((zone) => (
        <Control
          key={zone.id}
          label={`Repair ${zone.name}`}
          class={conditionOf(zone)}
          does="Sends the repair party. It works on one zone at a time."
          pressed={zone.repairing}
          refusal={zone.repair.refusal}
          onPress={() => take(session, zone.repair)}
        >
          {zone.name} {zone.working ? `${Math.floor((100 * zone.hp) / zone.fullHp)}%` : 'out'}
        </Control>
      ))}
    </div>
  );
}

function Stores({ ship }: { ship: OwnShipView }): JSX.Element {
  const stores = [
    ...ship.weapons.map(({ name, stock, working, readyIn, reach }) => ({
      name,
      stock,
      working,
      readyIn,
      about: `Reaches ${formatNm(reach)}`,
    })),
    ...ship.aircraft.map(({ name, sortiesLeft, readyIn }) => ({
      name,
      stock: sortiesLeft,
      working: true,
      readyIn,
      about: 'Sorties left',
    })),
  ];
  return (
    <dl class="stores">
      {stores.map(({ name, stock, working, readyIn, about }) => (
        <div
          key={name}
          title={about}
          class={!working ? 'hostile' : readyIn > 0 ? 'unknown' : stock === 0 ? 'faded' : ''}
        >
          <dt>{name}</dt>
          <dd>{!working ? 'out' : readyIn > 0 ? formatWait(readyIn) : (stock ?? 'ready')}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Ship({ session }: { session: Session }): JSX.Element {
  const { ownship } = session.picture.value;
  return (
    <section class="panel ship" aria-label="Own ship">
      <h2>
        {ownship.name}{' '}
        <span class={ownship.integrity < 1 ? 'unknown' : ''}>{Math.floor(ownship.integrity * 100)}%</span>
      </h2>
      <Silhouette session={session} />
      <Repairs session={session} />
      <Helm session={session} />
      <Stores ship={ownship} />
    </section>
  );
}
