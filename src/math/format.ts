/** How figures are written for people, the same in refusals, on the console and in a terminal. */

const padded = (value: number, digits: number): string => String(value).padStart(digits, '0');

export const formatTrackNumber = (number: number): string => padded(number, 4);

export const formatTrack = (number: number): string => `TRACK ${formatTrackNumber(number)}`;

export const formatBearing = (degrees: number): string => padded(Math.round(degrees) % 360, 3);

export const formatNm = (nm: number): string => `${nm.toFixed(1)} nm`;

export const formatPercent = (share: number): string => `${Math.round(100 * share)}%`;

export const formatWait = (seconds: number): string => `${Math.ceil(seconds)} s`;

export function formatClock(seconds: number): string {
  const whole = Math.floor(seconds);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  return `${hours > 0 ? `${hours}:` : ''}${padded(minutes, 2)}:${padded(whole % 60, 2)}`;
}

export function formatList(items: readonly string[], conjunction: 'and' | 'or'): string {
  return items.length < 2
    ? items.join('')
    : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;
