/** A button that explains itself. A refused one can still be focused and pressed, so that it can say why. */
import { computePosition, flip, offset, shift } from '@floating-ui/dom';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Refusal } from '../../picture/types.js';
import { showsTips } from './settings.js';

export interface Explanation {
  readonly does: string;
  readonly costs?: string | null;
  readonly risks?: string | null;
}

interface Props extends Partial<Explanation> {
  readonly label: string;
  readonly shortcut?: string | null;
  readonly refusal?: Refusal | null;
  readonly pressed?: boolean;
  readonly class?: string;
  readonly onPress: () => void;
  /** Shown in place of the label. */
  readonly children?: ComponentChildren;
}

const GAP_PX = 8;

function Tip({ id, anchor, props }: { id: string; anchor: HTMLElement; props: Props }): JSX.Element {
  const { label, does, costs, risks, refusal } = props;
  const tip = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = tip.current;
    if (!element) return;
    const middleware = [offset(GAP_PX), flip(), shift({ padding: GAP_PX })];
    // Beside its panel if there is room, so that it hides neither the other orders nor the readout.
    const { top, height } = anchor.getBoundingClientRect();
    const panel = anchor.closest('.side')?.getBoundingClientRect();
    const reference = panel?.width
      ? { getBoundingClientRect: () => new DOMRect(panel.x, top, panel.width, height) }
      : anchor;
    const placement = reference === anchor ? 'bottom' : 'right';
    void computePosition(reference, element, { placement, strategy: 'fixed', middleware }).then(({ x, y }) =>
      Object.assign(element.style, { left: `${x}px`, top: `${y}px` }),
    );
  }, [anchor, refusal?.reason]);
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

export function Control(props: Props): JSX.Element {
  const { label, shortcut, refusal, pressed, onPress, children } = props;
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const id = useId();
  const shownAt = showsTips.value && (props.does ?? refusal) ? anchor : null;
  const hide = (): void => setAnchor(null);
  return (
    <>
      <button
        type="button"
        class={`control ${props.class ?? ''}`}
        aria-label={refusal ? `${label}. Unavailable: ${refusal.reason}` : label}
        aria-disabled={refusal ? true : undefined}
        aria-pressed={pressed}
        aria-keyshortcuts={shortcut ?? undefined}
        aria-describedby={shownAt ? id : undefined}
        title={showsTips.value ? undefined : refusal?.reason}
        onClick={() => {
          hide();
          onPress();
        }}
        onPointerEnter={({ currentTarget, pointerType }) =>
          setAnchor(pointerType === 'touch' ? null : currentTarget)
        }
        onPointerLeave={hide}
        onFocus={({ currentTarget }) =>
          setAnchor(currentTarget.matches(':focus-visible') ? currentTarget : null)
        }
        onBlur={hide}
      >
        {shortcut && <kbd>{shortcut.replace('Shift+', '⇧')}</kbd>}
        {children ?? label}
      </button>
      {shownAt && <Tip id={id} anchor={shownAt} props={props} />}
    </>
  );
}
