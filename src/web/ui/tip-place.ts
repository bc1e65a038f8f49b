import { computePosition, flip, offset, shift } from '@floating-ui/dom';

const GAP_PX = 8;

/** Beside its panel if there is room, so that it hides neither the other orders nor the readout. */
export async function placeTip(tip: HTMLElement, anchor: HTMLElement): Promise<void> {
  const { top, height } = anchor.getBoundingClientRect();
  const panel = anchor.closest('.side')?.getBoundingClientRect();
  const reference = panel?.width
    ? { getBoundingClientRect: () => new DOMRect(panel.x, top, panel.width, height) }
    : anchor;
  const middleware = [offset(GAP_PX), flip(), shift({ padding: GAP_PX })];
  const { x, y } = await computePosition(reference, tip, {
    placement: reference === anchor ? 'top' : 'right',
    strategy: 'fixed',
    middleware,
  });
  Object.assign(tip.style, { left: `${x}px`, top: `${y}px`, visibility: 'visible' });
}
