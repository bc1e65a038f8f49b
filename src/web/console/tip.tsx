/** What a control does, costs and risks, shown on hover, on focus, or on a long press. */
import type { JSX } from 'preact';
import { useEffect, useId, useRef, useState } from 'preact/hooks';
import type { Refusal } from '../../picture/types.js';
import { showsTips } from './settings.js';

export interface Explanation {
  readonly does: string;
  readonly costs?: string | null;
  readonly risks?: string | null;
}

export interface Explained extends Partial<Explanation> {
  readonly label: string;
  readonly refusal?: Refusal | null;
}

const LONG_PRESS_MS = 450;

function Tip({
  id,
  anchor,
  about,
  onDismiss,
}: {
  id: string;
  anchor: HTMLElement;
  about: Explained;
  onDismiss: () => void;
}): JSX.Element {
  const { label, does, costs, risks, refusal } = about;
  const tip = useRef<HTMLDivElement>(null);
  useEffect(
    () => void import('./tip-place.js').then(({ placeTip }) => tip.current && placeTip(tip.current, anchor)),
    [anchor, refusal?.reason],
  );
  useEffect(() => {
    const stop = new AbortController();
    const options = { signal: stop.signal, capture: true };
    addEventListener('pointerdown', onDismiss, options);
    addEventListener('keydown', ({ key }) => key === 'Escape' && onDismiss(), options);
    return () => stop.abort();
  }, []);
  return (
    <div class="tip" role="tooltip" id={id} ref={tip}>
      <b>{label}</b>
      {does && <p>{does}</p>}
      {costs && (
        <p>
          <i>Cost</i> {costs}
        </p>
      )}
      {risks && (
        <p>
          <i>Risk</i> {risks}
        </p>
      )}
      {refusal && <p class="refusal">{refusal.reason}</p>}
    </div>
  );
}

type Pointing = PointerEvent & { currentTarget: HTMLElement };

interface Tipped {
  /** To be spread on the control. */
  readonly attributes: {
    'aria-describedby': string | undefined;
    title: string | undefined;
    onPointerEnter: (event: Pointing) => void;
    onPointerDown: (event: Pointing) => void;
    onPointerUp: () => void;
    onPointerLeave: (event: Pointing) => void;
    onContextMenu: (event: Event) => void;
    onFocus: (event: { currentTarget: HTMLElement }) => void;
    onBlur: () => void;
  };
  readonly tip: JSX.Element | null;
  /** Whether the press that has just ended was only asking what the control does. */
  readonly wasAsking: () => boolean;
}

export function useTip(about: Explained): Tipped {
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const id = useId();
  const press = useRef<{ timer?: ReturnType<typeof setTimeout>; isLong?: boolean }>({});
  const shownAt = showsTips.value && (about.does ?? about.refusal) ? anchor : null;
  const hide = (): void => setAnchor(null);
  const release = (): void => clearTimeout(press.current.timer);
  return {
    attributes: {
      'aria-describedby': shownAt ? id : undefined,
      title: showsTips.value ? undefined : about.refusal?.reason,
      onPointerEnter: ({ currentTarget, pointerType }) => pointerType !== 'touch' && setAnchor(currentTarget),
      onPointerDown({ currentTarget, pointerType }) {
        const ask = (): void => {
          press.current.isLong = true;
          setAnchor(currentTarget);
        };
        press.current =
          pointerType === 'touch' && showsTips.value ? { timer: setTimeout(ask, LONG_PRESS_MS) } : {};
      },
      onPointerUp: release,
      // A finger leaves as soon as it lifts, which is when the tip is read.
      onPointerLeave: ({ pointerType }) => (pointerType === 'touch' ? release() : hide()),
      onContextMenu: (event) => press.current.timer !== undefined && event.preventDefault(),
      onFocus: ({ currentTarget }) => currentTarget.matches(':focus-visible') && setAnchor(currentTarget),
      onBlur: hide,
    },
    tip: shownAt && <Tip id={id} anchor={shownAt} about={about} onDismiss={hide} />,
    wasAsking() {
      const { isLong = false } = press.current;
      press.current = {};
      return isLong;
    },
  };
}
