/** What a control does, costs and risks, shown on hover, on focus, or on a long press. */
import { signal, useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useId, useRef } from 'preact/hooks';
import type { Refusal } from '../../picture/types.js';
import { showsTips } from './settings.js';
import { useListeners } from './use-listeners.js';

export interface Explanation {
  readonly does: string;
  readonly costs?: string | null;
  readonly risks?: string | null;
}

export interface Explained extends Partial<Explanation> {
  readonly label: string;
  readonly refusal?: Pick<Refusal, 'reason'> | null;
}

const LONG_PRESS_MS = 450;

/** Only one tip shows at a time. */
const opened = signal<{ readonly id: string; readonly anchor: HTMLElement } | null>(null);
const hide = (): void => void (opened.value = null);

/** Whether the pointer is in the smallest box that holds them all. */
function isAmong({ clientX: x, clientY: y }: PointerEvent, elements: (HTMLElement | null)[]): boolean {
  const boxes = elements.flatMap((element) => element?.getBoundingClientRect() ?? []);
  const isBetween = (at: number, edges: number[]): boolean =>
    at >= Math.min(...edges) - 1 && at <= Math.max(...edges) + 1;
  const xs = boxes.flatMap(({ left, right }) => [left, right]);
  const ys = boxes.flatMap(({ top, bottom }) => [top, bottom]);
  return isBetween(x, xs) && isBetween(y, ys);
}

function Tip({ id, anchor, about }: { id: string; anchor: HTMLElement; about: Explained }): JSX.Element {
  const { label, does, costs, risks, refusal } = about;
  const tip = useRef<HTMLDivElement>(null);
  useEffect(
    () => void import('./tip-place.js').then(({ placeTip }) => tip.current && placeTip(tip.current, anchor)),
    [anchor, refusal?.reason],
  );
  useListeners((signal) => {
    const options = { signal, capture: true };
    addEventListener('pointerdown', hide, options);
    addEventListener('keydown', ({ key }) => key === 'Escape' && hide(), options);
    // It stays while the pointer goes to it, for someone who reads through a magnifier, yet never takes a click.
    const isKept = (event: PointerEvent): boolean =>
      event.pointerType === 'touch' || isAmong(event, [anchor, tip.current]);
    addEventListener('pointermove', (event) => isKept(event) || hide(), options);
  });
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
    onPointerLeave: () => void;
    onContextMenu: (event: Event) => void;
    onFocus: (event: { currentTarget: HTMLElement }) => void;
    onBlur: () => void;
  };
  readonly tip: JSX.Element | null;
  /** Whether the press that has just ended was only asking what the control does. */
  readonly wasAsking: () => boolean;
}

export function useTip(about: Explained): Tipped {
  const id = useId();
  const anchor = useComputed(() => (opened.value?.id === id ? opened.value.anchor : null)).value;
  const setAnchor = (element: HTMLElement): void => void (opened.value = { id, anchor: element });
  const press = useRef<{ timer?: ReturnType<typeof setTimeout>; isLong?: boolean }>({});
  const shownAt = showsTips.value && (about.does ?? about.refusal) ? anchor : null;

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
      onPointerLeave: release,
      onContextMenu: (event) => press.current.timer !== undefined && event.preventDefault(),
      onFocus: ({ currentTarget }) => currentTarget.matches(':focus-visible') && setAnchor(currentTarget),
      onBlur: () => anchor && hide(),
    },
    tip: shownAt && <Tip id={id} anchor={shownAt} about={about} />,
    wasAsking() {
      const { isLong = false } = press.current;
      press.current = {};
      return isLong;
    },
  };
}
