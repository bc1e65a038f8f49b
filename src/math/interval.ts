/** The 95% Wilson interval of a share. */
export function intervalOf(count: number, runs: number): [number, number] {
  const z = 1.96;
  const [middle, scale] = [count + (z * z) / 2, runs + z * z];
  const half = z * Math.sqrt((count * (runs - count)) / Math.max(1, runs) + (z * z) / 4);
  return [Math.max(0, (middle - half) / scale), Math.min(1, (middle + half) / scale)];
}
