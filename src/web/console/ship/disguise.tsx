/** The panel over the scope that lists the ship's disguises, and shows how well the present one is holding. */
import type { JSX } from 'preact';
import { formatClock } from '../../../math/format.js';
import { saturate } from '../../../math/scalar.js';
import type { StoryPanel } from '../../../picture/types.js';
import { describeSlip } from '../../../picture/words.js';
import { Control } from '../../ui/control.js';
import { takeOffer, type Session } from '../session.js';
import {
  describeLimit,
  describeSuspects,
  describeWorst,
  LIMITS,
  NEAR,
  type Limit,
} from './disguise-limits.js';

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

/** It starts folded, since it lies over the scope. Drop comes first, so that no new line moves it. */
function ActiveDisguise({ session, disguise }: { session: Session; disguise: StoryPanel }): JSX.Element {
  const { allegiance, type, told, gear, heat, limits, slips, drop, arc, mostThrottle } = disguise;
  const isChunk = limits.some(({ name }) => name === 'belt');
  const endsAt = session.forecast.value?.storyEnds ?? null;
  const left =
    endsAt === null ? 'over 20 min' : formatClock(Math.max(0, endsAt - session.picture.value.time));
  const [worst, tone] = describeWorst(disguise);
  return (
    <details>
      <summary>
        <span class="lead-in">Passing as </span>
        <b>{[!isChunk && allegiance, type].filter(Boolean).join(' ')}</b>
        <span class={`state ${tone}`}>
          {worst}
          {told && ` · ${left} left`}
        </span>
      </summary>
      <Control
        label="Drop the disguise"
        does="Anyone who is tracking the ship will see her change."
        refusal={drop.refusal}
        onPress={() => takeOffer(session, drop)}
      />
      <p>
        {gear}: {heat} heat/s{arc < 360 && `, ${arc}° ahead`}
      </p>
      <p class={told ? '' : 'hostile'}>{told ? `Time left: ${left}` : 'Stopped: the truth is showing'}</p>
      {mostThrottle < 1 && <p>Thrust is safe up to {Math.floor(100 * mostThrottle)}%.</p>}
      <Limits limits={limits} />
      <p class={slips.length > 0 ? 'hostile' : ''}>
        <small>May see through it:</small> {describeSuspects(disguise)}
      </p>
      {slips.slice(-MOST_SLIPS).map((slip) => (
        <p key={`${slip.why} ${slip.item}`} class="hostile">
          <small>{formatClock(slip.time)}</small> {describeSlip(slip)}
        </p>
      ))}
    </details>
  );
}

export function Disguise({ session }: { session: Session }): JSX.Element | null {
  const { story: disguise, stories: offers } = session.picture.value.warfare;
  const isChoosing = session.showsDisguises.value && offers.length > 0;
  if (!disguise && !isChoosing) return null;
  return (
    <section class="disguise" aria-label="Disguise">
      {disguise && <ActiveDisguise session={session} disguise={disguise} />}
      {isChoosing && (
        <>
          <h2>Pass for</h2>
          <div class="disguise-offers">
            {offers.map((offer) => (
              <Control
                key={offer.name}
                label={offer.name}
                does="Puts on this disguise. Anyone who has the ship already may see her change."
                costs="Heat."
                refusal={offer.refusal}
                onPress={() => {
                  takeOffer(session, offer);
                  session.showsDisguises.value = false;
                }}
              />
            ))}
          </div>
        </>
      )}
    </section>
  );
}
