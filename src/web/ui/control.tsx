/** Controls that explain themselves. A refused button can still be focused and pressed, so that it can say why. */
import type { Signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { boundTo } from './key-bindings.js';
import { isTypeAhead, POINTED } from './select-keys.js';
import { hasLetterKeys } from './settings.js';
import { useTip, type Explained } from './tip.js';

interface Props extends Explained {
  readonly shortcut?: string | null;
  readonly pressed?: boolean;
  readonly class?: string;
  /** How many letters to keep room for, where the style sheet shares out a row by that. */
  readonly letters?: number | undefined;
  /** A double click counts as one press. So it does by default for a switch, which the second click would undo. */
  readonly isOnce?: boolean;
  readonly onPress: () => void;
  /** Shown in place of the label. */
  readonly children?: ComponentChildren;
}

export function Control(props: Props): JSX.Element {
  const { label, refusal, pressed, isOnce = pressed !== undefined, onPress, children } = props;
  const { attributes, tip, wasAsking } = useTip(props);
  const shortcut = props.shortcut && hasLetterKeys.value ? boundTo(props.shortcut) : undefined;
  return (
    <>
      <button
        {...attributes}
        type="button"
        class={`control ${props.class ?? ''}`}
        style={props.letters === undefined ? undefined : { '--letters': props.letters }}
        aria-label={refusal ? `${label}. Unavailable: ${refusal.reason}` : label}
        aria-disabled={refusal ? true : undefined}
        aria-pressed={pressed}
        aria-keyshortcuts={shortcut}
        onClick={({ detail }) => wasAsking() || (isOnce && detail > 1) || onPress()}
      >
        {shortcut && <kbd>{shortcut.replace('Shift+', '⇧').slice(0, 5)}</kbd>}
        {children ?? label}
      </button>
      {tip}
    </>
  );
}

export const Toggle = ({
  of,
  ...props
}: Omit<Props, 'pressed' | 'onPress'> & { of: Signal<boolean> }): JSX.Element => (
  <Control {...props} pressed={of.value} onPress={() => (of.value = !of.value)} />
);

export function Slider(
  props: Explained & { least: number; most: number; value: number; onChange: (value: number) => void },
): JSX.Element {
  const { attributes, tip } = useTip(props);
  return (
    <>
      <input
        {...attributes}
        type="range"
        aria-label={props.label}
        min={props.least}
        max={props.most}
        value={Math.round(props.value)}
        onInput={({ currentTarget }) => props.onChange(currentTarget.valueAsNumber)}
      />
      {tip}
    </>
  );
}

export function Chooser(
  props: Explained & {
    value: string;
    options: readonly (readonly [value: string, name: string])[];
    onChange: (value: string) => void;
  },
): JSX.Element {
  const { attributes, tip } = useTip(props);
  return (
    <>
      <select
        {...attributes}
        aria-label={props.label}
        aria-disabled={props.refusal ? true : undefined}
        value={props.value}
        onPointerDownCapture={({ currentTarget }) => currentTarget.toggleAttribute(POINTED, true)}
        onFocusOut={({ currentTarget }) => currentTarget.removeAttribute(POINTED)}
        onKeyDown={(event) => hasLetterKeys.value && isTypeAhead(event) && event.preventDefault()}
        onChange={({ currentTarget }) => props.onChange(currentTarget.value)}
      >
        {props.options.map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </select>
      {tip}
    </>
  );
}
