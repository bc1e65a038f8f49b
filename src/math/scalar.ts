export const clamp = (value: number, least: number, most: number): number =>
  Math.min(most, Math.max(least, value));

export const saturate = (value: number): number => clamp(value, 0, 1);

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const lerp = (from: number, to: number, share: number): number => from + (to - from) * share;
