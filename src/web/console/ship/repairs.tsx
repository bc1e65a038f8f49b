/** Damage control. Its controls are there from the start, so that a hit moves nothing. */
import type { JSX } from 'preact';
import type { ZoneView } from '../../../picture/types.js';
import { Chooser, Control } from '../../ui/control.js';
import { conditionOf, describeZone, isHurt, nextRepair, summariseDamage } from './damage.js';
import { takeOffer, type Session } from '../session.js';

/** A ship with more zones than this has a list of them instead. */
const MOST_BUTTONS = 6;

/** A button that stands alone says what it does, where one of a set names only its zone. */
function Repair(props: { session: Session; zone: ZoneView | undefined; isAlone?: boolean }): JSX.Element {
  const { session, zone, isAlone } = props;
  const label = zone ? `Repair ${zone.name}` : 'Repair';
  return (
    <Control
      label={label}
      class={zone && isHurt(zone) ? conditionOf(zone) : ''}
      does="Sends the repair party. It works on one zone at a time."
      risks={zone?.vital ? 'The ship is lost if this reaches 0%.' : null}
      pressed={zone?.repairing ?? false}
      refusal={zone ? zone.repair.refusal : { reason: 'Nothing can be repaired.' }}
      onPress={() => zone && takeOffer(session, zone.repair)}
    >
      <span>{isAlone ? label : zone?.name}</span> {zone && describeZone(zone)}
    </Control>
  );
}

function DamageList({ session, zones }: { session: Session; zones: readonly ZoneView[] }): JSX.Element {
  const hurt = zones.filter(isHurt);
  return (
    <Chooser
      label="Damaged zones"
      does="Lists the damage. Pick a zone to repair it."
      refusal={hurt.length === 0 ? { reason: 'Nothing is damaged.' } : null}
      value=""
      options={[
        ['', summariseDamage(zones)],
        ...hurt.map((zone) => [zone.id, `${zone.name} ${describeZone(zone)}`] as const),
      ]}
      onChange={(picked) => {
        const zone = hurt.find(({ id }) => id === picked);
        if (zone) takeOffer(session, zone.repair);
      }}
    />
  );
}

export function Repairs({ session }: { session: Session }): JSX.Element {
  const { zones } = session.picture.value.ownship;
  return (
    <div class="repairs" role="group" aria-label="Damage control">
      {zones.length <= MOST_BUTTONS ? (
        zones.map((zone) => <Repair key={zone.id} session={session} zone={zone} />)
      ) : (
        <>
          <Repair session={session} zone={nextRepair(zones)} isAlone />
          <DamageList session={session} zones={zones} />
        </>
      )}
    </div>
  );
}
