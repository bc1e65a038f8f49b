/** Chooses one item for a mask to lie about, and the gear that it is to pass for. */
import type { JSX } from 'preact';
import { Chooser } from '../../ui/control.js';
import type { Session } from '../session.js';

export interface ItemLie {
  readonly item: string;
  /** Empty until the player has chosen. */
  readonly as: string;
}

const NONE = '';

export function ItemLieChooser({
  session,
  lie,
  onChange,
}: {
  session: Session;
  lie: ItemLie | null;
  onChange: (lie: ItemLie | null) => void;
}): JSX.Element | null {
  const { claimable } = session.chart;
  const items = (session.picture.value.ownship.plant?.gear ?? []).filter(({ kind }) =>
    claimable.some((gear) => gear.kind === kind),
  );
  if (items.length === 0) return null;
  function choicesFor(id: string): typeof claimable {
    const kind = items.find((item) => item.id === id)?.kind;
    return claimable.toSorted(
      (a, b) => Number(b.kind === kind) - Number(a.kind === kind) || a.name.localeCompare(b.name),
    );
  }
  return (
    <div class="item-lie">
      <Chooser
        label="Item to lie about"
        does="The next mask also makes this item look like other gear when it is used. Choose it before the mask: a change that is seen gives the ship away."
        value={lie?.item ?? NONE}
        options={[[NONE, 'No lie about gear'], ...items.map(({ id, name }) => [id, name] as const)]}
        onChange={(item) => onChange(item === NONE ? null : { item, as: NONE })}
      />
      {lie && (
        <Chooser
          label="Gear that it passes for"
          does="Using the item breaks the mask unless the claimed ship could carry this gear."
          value={lie.as}
          options={[
            [NONE, 'Choose what it passes for'],
            ...choicesFor(lie.item).map(({ id, name }) => [id, `as ${name}`] as const),
          ]}
          onChange={(as) => onChange({ ...lie, as })}
        />
      )}
    </div>
  );
}
