/** What the browser remembers for the player. Where storage is blocked or full, it lasts until the page closes. */
import { signal } from '@preact/signals';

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

export const showsTips = signal(recall('tips') !== 'off');

export function toggleTips(): void {
  showsTips.value = !showsTips.value;
  remember('tips', showsTips.value ? 'on' : 'off');
}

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
