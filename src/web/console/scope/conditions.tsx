/** The scope's corner: whether the ship is silent, and the light and the weather. */
import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Session } from '../session.js';
import { describeWeather, isSilent, summariseExposure } from '../ship/exposure.js';

/** A part that changes is made anew, which starts its flash, and has a screen reader say that part alone. */
function Weather({ text }: { text: string }): JSX.Element {
  const parts = text.split('\n');
  const first = useRef(parts);
  first.current = first.current.map((part, index) => (part === parts[index] ? part : ''));
  return (
    <p class="weather" aria-live="polite">
      {parts.map((part, index) => (
        <span key={part} class={first.current[index] ? '' : 'changed'}>
          {part}{' '}
        </span>
      ))}
    </p>
  );
}

export function Conditions({ session: { picture } }: { session: Session }): JSX.Element {
  const exposure = useComputed(() => {
    const { emissions } = picture.value;
    return emissions.switches.length > 0 ? summariseExposure(emissions) : null;
  }).value;
  const isQuiet = useComputed(() => isSilent(picture.value.emissions)).value;
  const weather = useComputed(() => {
    const { environment } = picture.value;
    return environment && describeWeather(environment).join('\n');
  }).value;
  return (
    <div class="conditions">
      {exposure && (
        <p class="exposure" data-silent={isQuiet} aria-live="polite">
          {exposure}
        </p>
      )}
      {weather && <Weather text={weather} />}
    </div>
  );
}
