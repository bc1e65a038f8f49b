/** The panel over the scope that lists the ship's disguises, and shows how well the present one is holding. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { OrderRequest } from '../../../content/schema/order.js';
import { formatClock } from '../../../math/format.js';
import { saturate } from '../../../math/scalar.js';
import type { StoryPanel } from '../../../picture/types.js';
import { describeSlip } from '../../../picture/words.js';
import { Control } from '../../ui/control.js';
import { giveOrder, takeOffer, type Session } from '../session.js';
import {
  describeLimit,
  describeSuspects,
  describeWorst,
  LIMITS,
  NEAR,
  type Limit,
} from './disguise-limits.js';
import { ItemLieChooser, type ItemLie } from './item-lie.js';

function Limits({ limits }: { limits: readonly Limit[] }): JSX.Element {
  return (
    <dl>
      {limits.map((limit) => {
        const [share, text] = describeLimit(limit);
        return (
          <div
            key={limit.name}
            class={share > 1 ? 'hostile' : share > NEAR ? 'unknown' : ''}
            style={{ '--share': `${100 * saturate(share)}%` }}
          >
            <dt>{LIMITS[limit.name]}</dt>
            <dd>{text}</dd>
          </div>
        );
      })}
    </dl>
  );
}

const MOST_SLIPS = 2;

interface Props {
  readonly session: Session;
  readonly disguise: StoryPanel;
}

function describeTimeLeft({ forecast, picture }: Session): string {
  const endsAt = forecast.value?.storyEnds ?? null;
  return endsAt === null ? 'over 20 min' : formatClock(Math.max(0, endsAt - picture.value.time));
}

const Drop = ({ session, disguise: { drop } }: Props): JSX.Element => (
  <Control
    label="Drop the disguise"
    does="Anyone who is tracking the ship will see her change."
    refusal={drop.refusal}
    onPress={() => {
      takeOffer(session, drop);
      session.showsDisguises.value = false;
    }}
  />
);

/** Drop comes first, so that no new line moves it. */
export function DisguiseLimits({ session, disguise }: Props): JSX.Element {
  const { told, gear, heat, limits, slips, arc, mostThrottle, itemLies } = disguise;
  return (
    <>
      <Drop session={session} disguise={disguise} />
      <p>
        {gear}: {heat} heat/s{arc < 360 && `, ${arc}° ahead`}
      </p>
      <p class={told ? '' : 'hostile'}>
        {told ? `Time left: ${describeTimeLeft(session)}` : 'Stopped: the truth is showing'}
      </p>
      {mostThrottle < 1 && <p>Thrust is safe up to {Math.floor(100 * mostThrottle)}%.</p>}
      {itemLies.map(({ item, as }) => (
        <p key={item}>
          {item} passes for {as}.
        </p>
      ))}
      <Limits limits={limits} />
      <p class={slips.length > 0 ? 'hostile' : ''}>
        <small>May see through it:</small> {describeSuspects(disguise)}
      </p>
      {slips.slice(-MOST_SLIPS).map((slip) => (
        <p key={`${slip.why} ${slip.item}`} class="hostile">
          <small>{formatClock(slip.time)}</small> {describeSlip(slip)}
        </p>
      ))}
    </>
  );
}

/** It starts folded, since it lies over the scope. */
function ActiveDisguise({ session, disguise, isFolded }: Props & { isFolded: boolean }): JSX.Element {
  const { allegiance, type, told, limits } = disguise;
  const { showsDisguiseLimits: isOpen } = session;
  useEffect(() => () => void (isOpen.value = false), [isOpen]);
  const isChunk = limits.some(({ name }) => name === 'belt');
  const [worst, tone] = describeWorst(disguise);
  return (
    <details open={isOpen.value} onToggle={({ currentTarget }) => (isOpen.value = currentTarget.open)}>
      <summary>
        <span class="lead-in">Passing as </span>
        <b>{[!isChunk && allegiance, type].filter(Boolean).join(' ')}</b>
        <span class={`state ${tone}`}>
          {worst}
          {told && ` · ${describeTimeLeft(session)} left`}
        </span>
      </summary>
      {!isFolded && <DisguiseLimits session={session} disguise={disguise} />}
    </details>
  );
}

export function DisguiseOffers({ session }: { session: Session }): JSX.Element | null {
  const [lie, setLie] = useState<ItemLie | null>(null);
  if (!session.showsDisguises.value) return null;
  const withLie = ({ intent, payload }: OrderRequest): OrderRequest => ({
    intent,
    payload: intent === 'order:masquerade' && lie?.as ? { ...payload, ...lie } : payload,
  });
  const disguise = session.picture.value.warfare.story;
  return (
    <>
      {disguise && !session.showsDisguiseLimits.value && <Drop session={session} disguise={disguise} />}
      <h2>Pass for</h2>
      <ItemLieChooser session={session} lie={lie} onChange={setLie} />
      <div class="disguise-offers">
        {session.picture.value.warfare.stories.map((offer) => (
          <Control
            key={offer.name}
            label={offer.name}
            does="Puts on this disguise. Anyone who has the ship already may see her change."
            costs="Heat."
            refusal={offer.refusal}
            onPress={() => {
              giveOrder(session, withLie(offer.order));
              session.showsDisguises.value = false;
            }}
          />
        ))}
      </div>
    </>
  );
}

/** While it `isFolded` it shows only its summary, and the rest opens elsewhere. */
export function Disguise({ session, isFolded }: { session: Session; isFolded: boolean }): JSX.Element | null {
  const disguise = session.picture.value.warfare.story;
  if (!disguise && (isFolded || !session.showsDisguises.value)) return null;
  return (
    <section class="disguise" aria-label="Disguise">
      {disguise && <ActiveDisguise session={session} disguise={disguise} isFolded={isFolded} />}
      {!isFolded && <DisguiseOffers session={session} />}
    </section>
  );
}
