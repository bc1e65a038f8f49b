/** The player's settings, the same in every tab. Where storage is blocked or full, they last until the page closes. */
import { effect, signal, type Signal } from '@preact/signals';
import { DIFFICULTIES, type Difficulty } from '../../content/schema/difficulty.js';
import { onStorageChange, readStored, writeStored } from './local-storage.js';

/** `read` is given whatever was stored, and answers undefined if that makes no sense. */
function setting<Value>(
  key: string,
  usual: Value,
  read: (stored: string) => Value | undefined,
  write: (value: Value) => string = String,
): Signal<Value> {
  let stored = readStored(key);
  const parsed = (): Value => (stored === null ? undefined : read(stored)) ?? usual;
  const value = signal(parsed());
  let last = value.peek();
  value.subscribe((now) => {
    if (now === last) return;
    writeStored(key, write((last = now)));
    stored = readStored(key);
  });
  // Otherwise this tab would write back what it read at the start, over another tab's changes.
  onStorageChange(() => {
    if (readStored(key) === stored) return;
    stored = readStored(key);
    value.value = last = parsed();
  });
  return value;
}

const flag = (key: string, usual: boolean): Signal<boolean> =>
  setting(
    key,
    usual,
    (stored) => stored === 'on',
    (isOn) => (isOn ? 'on' : 'off'),
  );
const figure = (key: string, usual: number, least: number, most: number): Signal<number> =>
  setting(key, usual, (stored) =>
    Number(stored) >= least && Number(stored) <= most ? Number(stored) : undefined,
  );

export const showsTips = flag('tips', true);
export const textScale = figure('text', 1, 1, 2);
export const hasHighContrast = flag('contrast', matchMedia('(prefers-contrast: more)').matches);
export const isStill = flag('still', matchMedia('(prefers-reduced-motion: reduce)').matches);
export const pausesOnChoices = flag('pause-on-choices', false);
/** For the next game. One that has begun keeps its own. */
export const difficulty = setting<Difficulty>('difficulty', 'normal', (stored) =>
  DIFFICULTIES.find((known) => known === stored),
);
export const volume = figure('volume', 0.4, 0, 1);
export const speaks = flag('speech', false);
export const hasLetterKeys = flag('letter-keys', true);
/** The key that the player has put in the place of each usual one. */
export const bindings = setting<ReadonlyMap<string, string>>(
  'keys',
  new Map(),
  (stored) => new Map(new URLSearchParams(stored)),
  (keys) => String(new URLSearchParams([...keys])),
);

effect(() => {
  const { style, classList } = document.documentElement;
  style.fontSize = `${100 * textScale.value}%`;
  classList.toggle('contrast', hasHighContrast.value);
  classList.toggle('still', isStill.value);
});
