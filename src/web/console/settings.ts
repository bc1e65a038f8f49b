/** What the browser remembers for the player. Where storage is blocked or full, it lasts until the page closes. */
import { effect, signal, type Signal } from '@preact/signals';

import type { Tail } from '../protocol.js';

const PREFIX = 'horizon-command.';

function recall(key: string): string | null {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

function remember(key: string, value: string): void {
  try {
    localStorage.setItem(PREFIX + key, value);
  } catch {
    // A lost preference is not worth interrupting a game for.
  }
}

/** `read` is given whatever was stored, and answers undefined if that makes no sense. */
function setting<Value>(
  key: string,
  usual: Value,
  read: (stored: string) => Value | undefined,
  write: (value: Value) => string = String,
): Signal<Value> {
  const stored = recall(key);
  const value = signal((stored === null ? undefined : read(stored)) ?? usual);
  let last = value.peek();
  value.subscribe((now) => {
    if (now !== last) remember(key, write((last = now)));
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

export const hasPlayed = (mission: string): boolean => recall(`played.${mission}`) !== null;

export const notePlayed = (mission: string): void => remember(`played.${mission}`, 'yes');

export const noteTail = (id: string, tail: Tail): void => remember(`tail.${id}`, JSON.stringify(tail));

/** It is given once: the save that follows holds it. */
export function takeTail(id: string): unknown {
  try {
    const noted = localStorage.getItem(`${PREFIX}tail.${id}`);
    localStorage.removeItem(`${PREFIX}tail.${id}`);
    return JSON.parse(noted ?? 'null');
  } catch {
    return null;
  }
}
