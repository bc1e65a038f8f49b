/** The ship's own panel. Every part has the same height for the whole mission. */
import type { JSX } from 'preact';
import type { OwnShipView, PlantView, ShieldView } from '../../../picture/types.js';
import { plantCommands } from '../orders/commands.js';
import { Toggle } from '../../ui/control.js';
import { describeVital, formatLeft } from './damage.js';
import { CommandButtons } from '../orders/order-panel.js';
import { Aircraft, Emissions } from './emissions.js';
import { Repairs } from './repairs.js';
import type { Session } from '../session.js';
import { describeShield } from './shields.js';
import { HeatLine, Signature } from './signature.js';
import { Silhouette } from './silhouette.js';
import { storesOf } from './stores.js';
import { warfareCommands } from '../orders/warfare-commands.js';

function Headline({ ship: { name, weakestVital } }: { ship: OwnShipView }): JSX.Element {
  const { percent, tone } = describeVital(weakestVital);
  return (
    <div class="headline">
      <h2>{name}</h2>
      <p class={tone} title={`${weakestVital.name} is at ${percent}. The ship is lost when it reaches 0%.`}>
        <span>{weakestVital.name}</span> <b>{percent}</b>
      </p>
      <progress class={tone} aria-label="Left before the ship is lost" value={weakestVital.share} />
    </div>
  );
}

const Stores = ({ ship }: { ship: OwnShipView }): JSX.Element => (
  <ul class="stores" aria-label="Magazines">
    {storesOf(ship).map(({ stock, sharedAs, users }, index) => (
      <li key={index} data-shared={sharedAs !== null}>
        <div>
          {users.map(({ name, about, wait, tone }, index) => (
            <p key={index} class={tone} title={`${name}. ${about}`}>
              <span>{name}</span> {wait}
            </p>
          ))}
        </div>{' '}
        <p class={stock === 0 ? 'faded' : 'count'}>
          {sharedAs && <small>{sharedAs} </small>}
          {stock}
        </p>
      </li>
    ))}
  </ul>
);

function Shield({ shield }: { shield: ShieldView }): JSX.Element {
  const { text, tone, charge } = describeShield(shield);
  return (
    <p class={`shield ${tone}`}>
      {text}{' '}
      {charge !== null && (
        <>
          <progress aria-label="Screen" value={charge} /> {formatLeft(charge)}
        </>
      )}
    </p>
  );
}

const Plant = ({ session, plant }: { session: Session; plant: PlantView }): JSX.Element => (
  <>
    <div class="plant">
      <Silhouette session={session} />
      <div class="buttons">
        <Toggle
          label="Heat"
          shortcut="T"
          does="Colours the hull by temperature, or else by damage."
          of={session.showsHeat}
        />
        <Toggle
          label="Gear"
          shortcut="U"
          does="Lists every item, with its temperature and its switch."
          of={session.showsGear}
        />
      </div>
      <Signature plant={plant} />
    </div>
    <div class="gauges">
      <HeatLine session={session} plant={plant} />
      {plant.shields.map((shield, index) => (
        <Shield key={index} shield={shield} />
      ))}
    </div>
  </>
);

const Systems = ({ session }: { session: Session }): JSX.Element => (
  <CommandButtons
    session={session}
    class="systems"
    commands={[...plantCommands(session), ...warfareCommands(session)]}
  >
    {session.picture.value.warfare.stories.length > 0 && (
      <Toggle
        label="Disguise"
        shortcut="M"
        does="Lists what the ship can pass for."
        costs="Heat, for as long as it is on."
        of={session.showsDisguises}
      />
    )}
  </CommandButtons>
);

export function Ship({ session }: { session: Session }): JSX.Element {
  const { ownship } = session.picture.value;
  return (
    <section class="panel ship" aria-label="Own ship">
      <Headline ship={ownship} />
      {ownship.plant ? <Plant session={session} plant={ownship.plant} /> : <Silhouette session={session} />}
      <Repairs session={session} />
      <Stores ship={ownship} />
      <Systems session={session} />
      <Emissions session={session} />
      <Aircraft session={session} />
    </section>
  );
}
