/** The load of each magazine, and of the launchers that magazines share. */
import type { JSX } from 'preact';
import { formatList } from '../../math/format.js';
import { gearOf } from '../../refit/plan.js';
import { launchersOf, storesOf, withRounds, type Launcher, type Store } from '../../refit/stores.js';
import { formatFigure } from './gear-words.js';
import { refuse, type Workshop } from './workshop.js';

const TONES = ['friendly', 'neutral', 'unknown', 'hostile'];
/** A mission may start a launcher with any number of rounds. */
const MOST_CELLS = 1000;

function Magazine({
  workshop,
  store,
  tone,
}: {
  workshop: Workshop;
  store: Store;
  tone?: string | undefined;
}): JSX.Element {
  const { yard, plan } = workshop;
  const { id, name, price, lot, rounds, most, launcher } = store;
  const weapons = plan.value.items
    .map((item) => gearOf(yard, item))
    .flatMap((gear) => (gear.kind === 'weapon' && gear.magazine === id ? gear : []));
  const uses = yard.mission.ownDesign.thermal
    ? `for ${formatList([...new Set(weapons.map((weapon) => weapon.name))], 'and')}`
    : `for ${formatList([...new Set(weapons.flatMap(({ killChance }) => [...killChance.keys()]))], 'and')} targets`;
  function load(wanted: number): void {
    if (wanted > rounds && rounds >= most)
      refuse(
        workshop,
        launcher === undefined
          ? `The ${name} magazine is full.`
          : 'The launchers are full. Unload something else first.',
      );
    else workshop.change(withRounds(plan.value, store, wanted));
  }
  return (
    <li class="magazine">
      <span>
        <b class={tone}>{name}</b>{' '}
        <small>
          {lot === 1 ? `${formatFigure(price)} each` : `${lot} cost ${formatFigure(price * lot)}`}
        </small>
        <small class="uses">{uses}</small>
      </span>
      <button
        type="button"
        class="control"
        aria-label={`Unload ${name}`}
        aria-disabled={rounds === 0}
        onClick={() => load(rounds - lot)}
      >
        −
      </button>
      <input
        type="number"
        inputMode="numeric"
        aria-label={`${name} rounds`}
        min={0}
        max={most}
        value={rounds}
        onChange={({ currentTarget }) => {
          const typed = currentTarget.valueAsNumber;
          // It is put right here, since a figure that is refused changes nothing and so draws nothing.
          currentTarget.value = String(rounds);
          if (!Number.isNaN(typed)) load(typed);
        }}
      />
      <button
        type="button"
        class="control"
        aria-label={`Load ${name}`}
        aria-disabled={rounds >= most}
        onClick={() => load(rounds + lot)}
      >
        +
      </button>
    </li>
  );
}

function Cells({
  launcher: { holds },
  stores,
}: {
  launcher: Launcher;
  stores: readonly Store[];
}): JSX.Element {
  const tones = stores.flatMap(({ rounds }, index) =>
    Array<string>(Math.min(rounds, MOST_CELLS)).fill(TONES[index % TONES.length] ?? ''),
  );
  return (
    <div class="launcher" aria-hidden="true">
      {Array.from({ length: Math.min(holds, MOST_CELLS) }, (_, cell) => (
        <i key={cell} class={tones[cell]} />
      ))}
    </div>
  );
}

export function Magazines({ workshop }: { workshop: Workshop }): JSX.Element {
  const { yard, plan } = workshop;
  const stores = storesOf(yard, plan.value);
  const others = stores.filter(({ launcher }) => launcher === undefined);
  return (
    <>
      {launchersOf(yard, plan.value).map((launcher) => {
        const sharing = stores.filter((store) => store.launcher === launcher.id);
        return (
          sharing.length > 0 && (
            <section key={launcher.id}>
              <h3>
                {launcher.name}: {launcher.loaded} of {launcher.holds}
              </h3>
              <Cells launcher={launcher} stores={sharing} />
              <ul>
                {sharing.map((store, index) => (
                  <Magazine
                    key={store.id}
                    workshop={workshop}
                    store={store}
                    tone={TONES[index % TONES.length]}
                  />
                ))}
              </ul>
            </section>
          )
        );
      })}
      {others.length > 0 && (
        <section>
          <h3>Magazines</h3>
          <ul>
            {others.map((store) => (
              <Magazine key={store.id} workshop={workshop} store={store} />
            ))}
          </ul>
        </section>
      )}
    </>
  );
}
