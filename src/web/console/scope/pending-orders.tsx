/** The orders that can still be stopped: one that is held for a warning, those that wait, and shots in flight. */
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { formatTrackNumber, formatWait } from '../../../math/format.js';
import { Control } from '../../ui/control.js';
import { answerWarning, takeOffer, type Session } from '../session.js';
import { assignSlots } from './shot-slots.js';

export function Warning({ session }: { session: Session }): JSX.Element | null {
  const warning = session.warning.value;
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

export function Waiting({ session }: { session: Session }): JSX.Element | null {
  const { waiting } = session.picture.value;
  if (waiting.length === 0) return null;
  return (
    <div
      class={session.pace.value.paused ? 'waiting' : 'waiting belated'}
      role="group"
      aria-label="Waiting orders"
    >
      <small>Waiting</small>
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
  );
}

export function Shots({ session }: { session: Session }): JSX.Element | null {
  const { shots } = session.picture.value;
  const slots = useRef<(number | null)[]>([]);
  slots.current = assignSlots(slots.current, shots);
  if (slots.current.length === 0) return null;
  return (
    <div class="shots" role="group" aria-label="Shots in flight">
      {slots.current.map((id, slot) => {
        const shot = shots.find((other) => other.id === id);
        if (!shot) return <div key={`free ${slot}`} />;
        const { weapon, track, arrivesIn, abort, abortableFor } = shot;
        return (
          <div key={id} class="shot">
            <span>
              {weapon} › {formatTrackNumber(track)} <small>arrives in {formatWait(arrivesIn)}</small>
            </span>
            {!abort.refusal && (
              <Control
                label="Abort"
                does="Destroys the shot in flight. The round is spent."
                isOnce
                onPress={() => takeOffer(session, abort)}
              >
                Abort <small>{formatWait(abortableFor)}</small>
              </Control>
            )}
          </div>
        );
      })}
    </div>
  );
}
