/** What this folder's pages share. */
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useListeners } from '../ui/use-listeners.js';

export function Frame({
  title,
  subtitle,
  aside,
  children,
}: {
  title: string;
  subtitle?: ComponentChildren;
  aside?: ComponentChildren;
  children: ComponentChildren;
}): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  return (
    <main class="page patrol">
      <header>
        <div>
          <a href="./">Missions</a>
          <h1 ref={heading} tabIndex={-1}>
            {title}
          </h1>
          {subtitle && <p>{subtitle}</p>}
        </div>
        {aside}
      </header>
      {children}
    </main>
  );
}

export const Fault = ({ text }: { text: string }): JSX.Element => (
  <p class="fault" role="alert">
    {text}
  </p>
);

/** Undefined until the work is done, and an Error if it fails. The work is dropped when one of `inputs` changes. */
export function useWork<Value>(
  work: (signal: AbortSignal) => Promise<Value>,
  inputs: readonly unknown[] = [],
): Value | Error | undefined {
  const [done, setDone] = useState<{ value: Value | Error }>();
  useListeners((signal) => {
    function settle(value: Value | Error): void {
      if (!signal.aborted) setDone({ value });
    }
    work(signal).then(settle, settle);
  }, inputs);
  return done?.value;
}
