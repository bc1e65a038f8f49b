/** Lays a drawn mission out as a person would write it. */
import { missionFile } from '../content/schema/mission.js';
import { isCompound } from '../math/plain-data.js';
import { isPoint, type Fields } from './template.js';

const WIDTH = 110;
const POINTS_A_LINE = 4;
/** Keys that say what an object is come first. */
const LEADING = ['id', 'title', 'name', 'kind', 'type', 'at', 'intent', 'speaker', 'text', 'flag', 'trigger'];

function inOrder(value: object, order: readonly string[]): [string, unknown][] {
  const rank = (key: string): number => (order.includes(key) ? order.indexOf(key) : order.length);
  return Object.entries(value)
    .filter(([, entry]) => entry !== undefined)
    .sort(([a], [b]) => rank(a) - rank(b));
}

function layOut(value: unknown, indent: string, order = LEADING): string {
  if (!isCompound(value)) return JSON.stringify(value);
  const inner = `${indent}  `;
  const isList = Array.isArray(value);
  const parts = isList
    ? value.map((entry) => layOut(entry, inner))
    : inOrder(value, order).map(([key, entry]) => `${JSON.stringify(key)}: ${layOut(entry, inner)}`);
  const line = isList ? `[${parts.join(', ')}]` : parts.length > 0 ? `{ ${parts.join(', ')} }` : '{}';
  if (indent.length + line.length <= WIDTH && !line.includes('\n')) return line;
  const perLine = isList && value.every(isPoint) ? POINTS_A_LINE : 1;
  const rows = parts.flatMap((_, index) =>
    index % perLine === 0 ? inner + parts.slice(index, index + perLine).join(', ') : [],
  );
  return `${isList ? '[' : '{'}\n${rows.join(',\n')}\n${indent}${isList ? ']' : '}'}`;
}

export const missionText = (file: Fields): string =>
  `${layOut(file, '', ['$schema', 'notes', ...Object.keys(missionFile.shape)])}\n`;
