import type { JSX } from 'preact';
import { formatNm, formatWait } from '../../math/format.js';
import type { OwnShipView, PlantView } from '../../picture/types.js';
import { plantCommands } from './commands.js';
import { Control, Toggle } from './control.js';
import { warfareCommands } from './warfare-commands.js';
import { Helm } from './helm.js';
import { Buttons } from './rail.js';
import { take, type Session } from './session.js';
import { HeatLine, Signature } from './signature.js';
import { conditionOf, isHurt, Silhouette } from './silhouette.js';

function Repairs({ session }: { session: Session }): JSX.Element {
  const hurt = session.picture.value.ownship.zones.filter(isHurt);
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

/** A longer one gets a row to itself. */
const SHORT_NAME = 17;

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
      {stores.map(({ name, stock, working, readyIn, about }, index) => (
        <div
          key={index}
          title={`${name}. ${about}`}
          data-long={name.length > SHORT_NAME}
          class={!working ? 'hostile' : readyIn > 0 ? 'unknown' : stock === 0 ? 'faded' : ''}
        >
          <dt>{name}</dt>
          <dd>{!working ? 'out' : readyIn > 0 ? formatWait(readyIn) : (stock ?? 'ready')}</dd>
        </div>
      ))}
    </dl>
  );
}

function Plant({ session, plant }: { session: Session; plant: PlantView }): JSX.Element {
  const { showsHeat, showsGear } = session;
  return (
    <>
      <div class="plant">
        <div>
          <Silhouette session={session} />
          <div class="buttons">
            <Toggle
              label="Heat"
              shortcut="T"
              does="Colours the hull by temperature, or else by damage."
              of={showsHeat}
            />
            <Toggle
              label="Gear"
              shortcut="U"
              does="Lists every item, with its temperature and its switch."
              of={showsGear}
            />
          </div>
        </div>
        <Signature plant={plant} />
      </div>
      <HeatLine session={session} plant={plant} />
      {plant.shields.map(({ charge, up }, index) => (
        <p key={index} class={`shield ${up ? 'friendly' : 'hostile'}`}>
          Screen {up ? 'up' : 'down'} <progress aria-label="Screen" value={charge} />{' '}
          {Math.floor(100 * charge)}%
        </p>
      ))}
      <Buttons session={session} commands={plantCommands(session)} />
    </>
  );
}

function Warfare({ session }: { session: Session }): JSX.Element {
  const { showsStories, picture } = session;
  return (
    <Buttons session={session} commands={warfareCommands(session)}>
      {picture.value.warfare.stories.length > 0 && (
        <Toggle
          label="Story"
          shortcut="M"
          does="Lists what the ship can pass for."
          costs="Heat, for as long as it is told."
          of={showsStories}
        />
      )}
    </Buttons>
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
      {ownship.plant ? <Plant session={session} plant={ownship.plant} /> : <Silhouette session={session} />}
      <Warfare session={session} />
      <Repairs session={session} />
      <Helm session={session} />
      <Stores ship={ownship} />
    </section>
  );
}
