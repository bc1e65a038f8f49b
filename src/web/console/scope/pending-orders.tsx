/** The orders that can still be stopped: one that is held for a warning, those that wait, and shots in flight. */
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { formatBearing, formatTrackNumber, formatWait } from '../../../math/format.js';
import type { ShotView } from '../../../picture/types.js';
import { Control } from '../../ui/control.js';
import { answerWarning, questionOf, takeOffer, type Session } from '../session.js';
import { formatCountdown } from '../tracks/inbound.js';
import { assignSlots } from './shot-slots.js';

export function Warning({ session }: { session: Session }): JSX.Element | null {
  const warning = questionOf(session);
  return (
    warning && (
      <div class="warning" role="alert">
        <strong>{warning.summary}?</strong>
        {warning.reasons.map((reason) => (
          <span key={reason}>{reason}</span>
        ))}
        <div class="buttons">
          <Control
            label="Do it"
            does="Gives the order all the same."
            shortcut="Enter"
            class="lethal"
            onPress={() => answerWarning(session, true)}
          />
          <Control
            label="Belay"
            does="Drops the order."
            shortcut="Esc"
            onPress={() => answerWarning(session, false)}
          />
        </div>
      </div>
    )
  );
}

/** It starts folded each time, since the list lies over the scope and a tap on it takes an order back. */
function Waiting({ session }: { session: Session }): JSX.Element {
  const { waiting } = session.picture.value;
  const [isOpen, setOpen] = useState(false);
  return (
    <div
      class={session.pace.value.paused ? 'waiting' : 'waiting belated'}
      role="group"
      aria-label="Waiting orders"
    >
      <Control
        label={`${waiting.length} waiting`}
        does="Lists the orders that have not gone out yet, to take any of them back."
        pressed={isOpen}
        onPress={() => setOpen(!isOpen)}
      >
        <span>{waiting.length} waiting</span>
        <span>{waiting.at(-1)?.text}</span>
      </Control>
      {isOpen && (
        <div class="take-backs">
          {waiting.map((order) => (
            <Control
              key={order.id}
              label={`Take back: ${order.text}`}
              does="It has not gone out yet. Backspace takes back the last."
              isOnce
              onPress={() => takeOffer(session, order)}
            >
              {order.text} ×
            </Control>
          ))}
        </div>
      )}
    </div>
  );
}

function Shot({ session, shot }: { session: Session; shot: ShotView }): JSX.Element {
  const { weapon, track, arrivesIn, abort, abortableFor } = shot;
  const target = track === null ? `${formatBearing(shot.bearing)}°` : formatTrackNumber(track);
  const arrival = formatCountdown(arrivesIn);
  return (
    <Control
      label={`Abort ${weapon} ${track === null ? 'down' : 'at'} ${target}`}
      does={`${track === null ? 'Its run ends' : 'It arrives'} in ${arrival}. This destroys it in flight, and the round is spent.`}
      class="shot"
      refusal={abort.refusal}
      isOnce
      onPress={() => takeOffer(session, abort)}
    >
      <span class="flight">
        <span class="weapon">{weapon}</span>
        {target} {arrival}
      </span>
      <span>{abort.refusal ? 'in flight' : `Abort ${formatWait(abortableFor)}`}</span>
    </Control>
  );
}

/** The bar under the scope. It has room of its own, so that it hides no track and takes no tap meant for one. */
export function PendingOrders({ session }: { session: Session }): JSX.Element {
  const { shots, waiting } = session.picture.value;
  const slots = useRef<(number | null)[]>([]);
  slots.current = assignSlots(slots.current, shots);
  return (
    <div class="pending">
      <p>No orders waiting</p>
      {waiting.length > 0 && <Waiting session={session} />}
      <div class="shots" role="group" aria-label="Shots in flight">
        {slots.current.length === 0 && <p>No shots in flight</p>}
        {slots.current.map((id, slot) => {
          const shot = shots.find((other) => other.id === id);
          return shot ? (
            <Shot key={id} session={session} shot={shot} />
          ) : (
            <div key={`free ${slot}`} class="shot" />
          );
        })}
      </div>
    </div>
  );
}
