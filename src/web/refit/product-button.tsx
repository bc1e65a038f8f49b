/** One thing that can be chosen, with what choosing it would cost. */
import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { costOf } from '../../refit/bill.js';
import { carryOfPlan } from '../../refit/carry.js';
import type { Edit } from '../../refit/placing.js';
import { formatPrice } from './gear-words.js';
import { apply, type Workshop } from './workshop.js';

interface Props {
  readonly workshop: Workshop;
  readonly name: string;
  readonly maker?: string | undefined;
  readonly edit: Edit;
  /** Shown in place of the price, if it is the present choice among several. */
  readonly chosen?: string | false;
  /** What is said once it has been chosen. */
  readonly done: string;
  readonly children: ComponentChildren;
}

export function ProductButton({ workshop, name, maker, edit, chosen, done, children }: Props): JSX.Element {
  const { yard, spent, preview, listed } = workshop;
  useEffect(() => {
    if (!('plan' in edit)) return undefined;
    const carry = carryOfPlan(yard, edit.plan);
    listed.value = [...listed.value, carry];
    return () => void (listed.value = listed.value.filter((each) => each !== carry));
  }, [edit]);
  const price = 'plan' in edit ? costOf(yard, edit.plan) - spent.value : null;
  const isDear = price !== null && price > 0 && spent.value + price > yard.offer.budget;
  const show = (): void =>
    void (preview.value = 'plan' in edit && !chosen ? { name, plan: edit.plan } : null);
  const hide = (): void => void (preview.value = null);
  return (
    <li>
      <button
        type="button"
        class="product"
        aria-current={chosen ? true : undefined}
        aria-disabled={price === null ? true : undefined}
        onPointerEnter={({ pointerType }) => pointerType === 'mouse' && show()}
        onPointerLeave={hide}
        onFocus={({ currentTarget }) => currentTarget.matches(':focus-visible') && show()}
        onBlur={hide}
        // A double click buys one.
        onClick={({ detail }) => detail > 1 || apply(workshop, edit, done)}
      >
        <span>
          <b>{name}</b> <small>{maker}</small>
        </span>
        <span class={isDear ? 'price hostile' : 'price'}>
          {chosen || (price !== null && formatPrice(price))}
          {isDear && <span class="unseen">, which is more than is left</span>}
        </span>
        {children}
        {'refusal' in edit && <small class="unknown">{edit.refusal}</small>}
      </button>
    </li>
  );
}
