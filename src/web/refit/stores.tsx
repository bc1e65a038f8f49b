/** All of a refit that is not on the hull grid: repairs, rounds, kits and a consort. */
import type { JSX } from 'preact';
import { gearOf, unchanged } from '../../refit/plan.js';
import { jobsOf, repairAndRearm } from '../../refit/repairs.js';
import { storesOf } from '../../refit/stores.js';
import { costOf } from '../../refit/bill.js';
import { Products, productsOf } from './catalog.js';
import { formatPrice, nameOfId } from './gear-words.js';
import { Magazines } from './magazines.js';
import { ProductButton } from './product-button.js';
import type { Workshop } from './workshop.js';

/** How many repairs and short magazines have not been seen to. */
export const countNeeds = ({ yard, plan }: Workshop): number =>
  jobsOf(yard, plan.value).filter(({ isOrdered }) => !isOrdered).length +
  storesOf(yard, plan.value).filter(({ rounds, usual, most }) => rounds < Math.min(usual, most)).length;

function Repairs({ workshop }: { workshop: Workshop }): JSX.Element | null {
  const { yard, plan, spent, change } = workshop;
  const jobs = jobsOf(yard, plan.value);
  const cameInShort = storesOf(yard, unchanged(yard)).some(({ rounds, usual }) => rounds < usual);
  if (jobs.length === 0 && !cameInShort) return null;
  const all = repairAndRearm(yard, plan.value);
  const price = costOf(yard, all) - spent.value;
  const label =
    price > 0
      ? `Repair and rearm: ${formatPrice(price)}`
      : countNeeds(workshop) > 0
        ? 'No more can be afforded'
        : 'All is in order';
  return (
    <section>
      <h3>Repairs</h3>
      <button
        type="button"
        class="control wide"
        aria-disabled={all === plan.value}
        onClick={() => change(all, 'She has been repaired and rearmed as far as the budget goes.')}
      >
        {label}
      </button>
      <ul>
        {jobs.map(({ key, name, state, isUrgent, price: cost, isOrdered, toggle }) => (
          <li key={key}>
            <label class="job">
              <input type="checkbox" checked={isOrdered} onChange={() => change(toggle(plan.value))} />
              <span>
                {name} <small class={isOrdered ? '' : isUrgent ? 'hostile' : 'unknown'}>{state}</small>
              </span>
              <span class="price">{formatPrice(cost)}</span>
            </label>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Gear without a shape takes the place of the item of its kind. */
function Kits({ workshop }: { workshop: Workshop }): JSX.Element {
  const { yard, plan } = workshop;
  const kinds = new Set(yard.catalog.flatMap(({ gear }) => (gear.shape ? [] : gear.kind)));
  return (
    <>
      {[...kinds].map((kind) => {
        const item = plan.value.items.find(
          (each) => gearOf(yard, each).kind === kind && !gearOf(yard, each).shape,
        );
        const products = productsOf(workshop, item?.gear).filter(
          ({ gear }) => gear.kind === kind && !gear.shape,
        );
        return (
          <section key={kind}>
            <h3>{nameOfId(item?.id ?? kind)}</h3>
            <Products workshop={workshop} products={products} where={item?.id} />
          </section>
        );
      })}
    </>
  );
}

function Consorts({ workshop }: { workshop: Workshop }): JSX.Element | null {
  const { yard, plan } = workshop;
  if (yard.consorts.size === 0) return null;
  const choice = (consort: string | undefined) => ({
    workshop,
    edit: { plan: { ...plan.value, consort }, id: '' },
    chosen: plan.value.consort === consort && 'chosen',
  });
  return (
    <section>
      <h3>Consort</h3>
      <ul class="products">
        <ProductButton {...choice(undefined)} name="None" done="No consort is hired.">
          {null}
        </ProductButton>
        {[...yard.consorts].map(([id, { name, type, note }]) => (
          <ProductButton
            key={id}
            {...choice(id)}
            name={name}
            maker={type}
            done={`${name} will sail with you.`}
          >
            {note && <small class="note">{note}</small>}
          </ProductButton>
        ))}
      </ul>
    </section>
  );
}

export const Stores = ({ workshop }: { workshop: Workshop }): JSX.Element => (
  <div class="supplies">
    <div>
      <Repairs workshop={workshop} />
      <Magazines workshop={workshop} />
    </div>
    <div>
      <Consorts workshop={workshop} />
      <Kits workshop={workshop} />
    </div>
  </div>
);
