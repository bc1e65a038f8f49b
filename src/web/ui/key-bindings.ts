/** Keys go by the letter that they type, so that they work on any layout, and can be put elsewhere. */
import { bindings } from './settings.js';

export const SPACE = 'Space';
const FIXED =
  /^(Digit|Numpad|Arrow|Shift|Control|Alt|Meta|Tab|Enter|Escape|Backspace|Caps|Minus|Equal|F\d|$)/;

/** A layout with no Latin letters falls back on where the key sits. Undefined for a key that cannot be bound. */
export const nameOfKey = ({ key, code }: KeyboardEvent): string | undefined =>
  /^[a-z]$/i.test(key) ? key.toUpperCase() : FIXED.test(code) ? undefined : code.replace(/^Key/, '');

/** What stands for a usual shortcut, such as `F` or `Shift+F`, now. */
export const boundTo = (shortcut: string): string =>
  shortcut.replace(/\w+$/, (usual) => bindings.value.get(usual) ?? usual);

export const usualOf = (pressed: string): string | undefined =>
  [...bindings.value].find(([, bound]) => bound === pressed)?.[0] ??
  (bindings.value.has(pressed) ? undefined : pressed);

/** Whatever had that key gets this one's old key, so that nothing is left without one. */
export function rebind(usual: string, pressed: string): void {
  const [next, displaced] = [new Map(bindings.value), usualOf(pressed)];
  if (displaced !== undefined) next.set(displaced, boundTo(usual));
  bindings.value = next.set(usual, pressed);
}

export interface Shortcut {
  readonly shortcut: string;
  readonly label: string;
  readonly act: () => void;
}
