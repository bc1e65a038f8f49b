/**
 * The least change to a text that sets or removes one value. Line ends must be "\n". The parser's own `modify` is not
 * used, since it lays out the neighbouring lines anew, and moves or drops comments.
 */
import type { Node } from 'jsonc-parser';
import type { Path } from '../content/diagnostic.js';
import { childAt, find, type Parsed, type Step } from './tree.js';

export interface Edit {
  readonly from: number;
  readonly to: number;
  readonly insert: string;
}

const WIDTH = 100;

const endOf = ({ offset, length }: Node): number => offset + length;
const lineStart = (text: string, offset: number): number => text.lastIndexOf('\n', offset - 1) + 1;
const startsItsLine = (text: string, offset: number): boolean =>
  !text.slice(lineStart(text, offset), offset).trim();
const indentAt = (text: string, offset: number): string =>
  /^[ \t]*/.exec(text.slice(lineStart(text, offset), offset))?.[0] ?? '';
const unitOf = (text: string): string => /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
const inserting = (at: number, insert: string): Edit => ({ from: at, to: at, insert });
const cutting = (from: number, to: number): Edit => ({ from, to, insert: '' });

/** What lies between two members, with its comments masked, so that a comma in one is not taken for a separator. */
const gap = (text: string, from: number, to: number): string =>
  text.slice(from, to).replace(/\/\/.*|\/\*[^]*?\*\//g, (comment) => '_'.repeat(comment.length));

/**
 * Formats a value as JSON, on one line if it fits. A list entry with an id always gets a line per member,
 * since the form goes on adding to it.
 */
export function layOut(value: unknown, indent = '', unit = '  ', isEntry = false): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const isList = Array.isArray(value);
  const members = Object.entries(value).flatMap(([key, member]) =>
    member === undefined
      ? []
      : (isList ? '' : `${JSON.stringify(key)}: `) + layOut(member, indent + unit, unit, isList),
  );
  const [open, close] = isList ? ['[', ']'] : ['{', '}'];
  const inline = members.join(', ');
  if (!(isEntry && 'id' in value) && indent.length + inline.length <= WIDTH - 20 && !inline.includes('\n'))
    return isList || !inline ? open + inline + close : `{ ${inline} }`;
  return `${open}\n${members.map((member) => indent + unit + member).join(',\n')}\n${indent}${close}`;
}

const nested = (path: Path, value: unknown): unknown =>
  path.reduceRight((inner, step) => (typeof step === 'number' ? [inner] : { [step]: inner }), value);

const replacing = (text: string, node: Node, value: unknown): Edit => ({
  from: node.offset,
  to: endOf(node),
  insert: layOut(value, indentAt(text, node.offset), unitOf(text)),
});

function memberText(text: string, step: Step, value: unknown, indent: string): string {
  const isEntry = typeof step === 'number';
  return (isEntry ? '' : `${JSON.stringify(step)}: `) + layOut(value, indent, unitOf(text), isEntry);
}

function appending(text: string, container: Node, step: Step, value: unknown): Edit[] {
  const [last, close] = [container.children?.at(-1), endOf(container) - 1];
  if (!last && !text.slice(container.offset + 1, close).trim())
    return [replacing(text, container, nested([step], value))];
  const indent = last ? indentAt(text, last.offset) : indentAt(text, container.offset) + unitOf(text);
  const member = memberText(text, step, value, indent);
  if (!last) return [inserting(container.offset + 1, `\n${indent}${member}`)];
  const after = gap(text, endOf(last), close);
  const comma = after.indexOf(',');
  const lineEnd = after.indexOf('\n', comma + 1);
  if (lineEnd < 0) return [inserting(endOf(last), `, ${member}`)];
  const line = inserting(endOf(last) + lineEnd, `\n${indent}${member}${comma < 0 ? '' : ','}`);
  return comma < 0 ? [inserting(endOf(last), ','), line] : [line];
}

/** Sets the value at `path`, creating any missing parents. An index past the end of a list appends. */
export function setAt({ text, root }: Parsed, path: Path, value: unknown): Edit[] {
  let node = root;
  for (const [depth, step] of path.entries()) {
    const child = childAt(node, step);
    if (!child)
      return node.type === (typeof step === 'number' ? 'array' : 'object')
        ? appending(text, node, step, nested(path.slice(depth + 1), value))
        : [replacing(text, node, nested(path.slice(depth), value))];
    node = child;
  }
  return node.value === value ? [] : [replacing(text, node, value)];
}

/** Puts a new entry into a list, ahead of the one at `path`, and ahead of that one's comments too. */
export function insertAt(parsed: Parsed, path: Path, value: unknown): Edit[] {
  const { text, root } = parsed;
  const next = find(root, path);
  const list = next?.parent;
  if (!next || !list?.children) return setAt(parsed, path, value);
  const previous = list.children[list.children.indexOf(next) - 1];
  const from = previous ? endOf(previous) : list.offset + 1;
  const before = gap(text, from, next.offset);
  const lineEnd = before.indexOf('\n', before.indexOf(',') + 1);
  const indent = indentAt(text, next.offset);
  const member = memberText(text, 0, value, indent);
  return [
    lineEnd < 0 ? inserting(next.offset, `${member}, `) : inserting(from + lineEnd, `\n${indent}${member},`),
  ];
}

/** Removes the value at `path`, and keeps the comments around it. */
export function removeAt({ text, root }: Parsed, path: Path): Edit[] {
  const value = find(root, path);
  const member = value?.parent?.type === 'property' ? value.parent : value;
  const container = member?.parent;
  if (!member || !container?.children) return [];
  const place = container.children.indexOf(member);
  const [previous, next] = [container.children[place - 1], container.children[place + 1]];
  let [from, to] = [member.offset, endOf(member)];
  const comma = gap(text, to, next?.offset ?? endOf(container) - 1).indexOf(',');
  const strayComma =
    comma > 0
      ? to + comma
      : comma < 0 && previous && endOf(previous) + gap(text, endOf(previous), from).indexOf(',');
  if (comma === 0) to++;
  const spaces = /^[ \t]*/.exec(text.slice(to, to + WIDTH))?.[0].length ?? 0;
  if (startsItsLine(text, from) && text[to + spaces] === '\n')
    [from, to] = [lineStart(text, from), to + spaces + 1];
  else if (comma === 0) to += spaces;
  else if (text[from - 1] === ' ') from--;
  return [
    cutting(from, to),
    ...(typeof strayComma === 'number' ? [cutting(strayComma, strayComma + 1)] : []),
  ];
}

/** The one edit that turns a text into another, and leaves alone what both start and end with. */
export function editBetween(before: string, after: string): Edit {
  const most = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < most && before[head] === after[head]) head++;
  while (head + tail < most && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { from: head, to: before.length - tail, insert: after.slice(head, after.length - tail) };
}

/** The edits must not overlap. Insertions at the same offset are applied in list order. */
export const applied = (text: string, edits: readonly Edit[]): string =>
  edits
    .toSorted((a, b) => a.from - b.from)
    .reduceRight((result, { from, to, insert }) => result.slice(0, from) + insert + result.slice(to), text);
