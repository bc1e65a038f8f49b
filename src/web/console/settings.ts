/** What the browser remembers for the player. Where storage is blocked or full, it lasts until the page closes. */
import { signal } from '@preact/signals';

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
