/** What one page leaves for the next: which missions have been finished, and how each open game was left. */
import type { Camera } from '../scope/camera.js';
import { removeStored, readStored, writeStored } from '../ui/local-storage.js';

type Zoom = Pick<Camera, 'rangeNm' | 'panNm'>;

function recallJson(key: string): unknown {
  try {
    return JSON.parse(readStored(key) ?? 'null');
  } catch {
    return null;
  }
}

export const hasPlayed = (mission: string): boolean => readStored(`played.${mission}`) !== null;

export const notePlayed = (mission: string): void => writeStored(`played.${mission}`, 'yes');

export const noteTail = (id: string, tail: unknown): void => writeStored(`tail.${id}`, JSON.stringify(tail));

/** The worker checks it, and passes over one that a later save has overtaken. */
export const tailOf = (id: string): unknown => recallJson(`tail.${id}`);

export const noteZoom = (id: string, { rangeNm, panNm }: Zoom): void =>
  writeStored(`zoom.${id}`, JSON.stringify([rangeNm, panNm.x, panNm.y]));

export function zoomOf(id: string): Zoom | undefined {
  const noted = recallJson(`zoom.${id}`);
  if (!Array.isArray(noted) || noted.length !== 3 || !noted.every(Number.isFinite)) return undefined;
  const [rangeNm, x, y] = noted as [number, number, number];
  return { rangeNm, panNm: { x, y } };
}

export function dropNotes(id: string): void {
  removeStored(`tail.${id}`);
  removeStored(`zoom.${id}`);
}
