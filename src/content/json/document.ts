/** The pipeline that missions, theatres and scripts share: text, tree, checked data, diagnostics. */
import type { Node } from 'jsonc-parser';
import type * as z from 'zod';
import {
  hasErrors,
  locate,
  type Complaint,
  type Diagnostic,
  type Finding,
  type Path,
} from '../diagnostic.js';
import { LIMITS } from '../limits.js';
import type { Vocabulary } from './hints.js';
import { checkNames, type Names } from './names.js';
import { propertiesOf, readValue, type Reading } from './reader.js';
import { parseSyntax } from './syntax.js';

export interface Document {
  readonly text: string;
  /** Absent if the text is not JSON. */
  readonly root: Node | undefined;
  readonly complaints: Complaint[];
}

export interface Checked<Data> {
  /** Absent if the data does not fit the schema. It may be present although a name in it is wrong. */
  readonly data: Data | undefined;
  /** What could be read, for rules that can work on the sound parts of a faulty file. */
  readonly salvaged: unknown;
}

export function openDocument(source: string): Document {
  const text = source.replace(/^\uFEFF/, '');
  const { root, complaints } = parseSyntax(text);
  return { text, root, complaints };
}

/** The deepest node that the path reaches: a default or a shorthand has no text of its own. */
function nodeAt(root: Node, path: readonly PropertyKey[]): Node {
  let node = root;
  for (const step of path) {
    const next =
      typeof step === 'number' && node.type === 'array'
        ? node.children?.[step]
        : propertiesOf(node).find(({ name }) => name === step)?.value;
    if (!next) break;
    node = next;
  }
  return node;
}

export function report(document: Document, root: Node, findings: readonly Finding[]): void {
  for (const { severity, code, message, path } of findings) {
    document.complaints.push({ severity, code, message, offset: nodeAt(root, path).offset });
  }
}

export function check<Schema extends z.ZodType>(
  document: Document,
  root: Node,
  schema: Schema,
  context: { label: string; code: string; vocabulary?: Vocabulary; declared?: Names['declared'] },
): Checked<z.output<Schema>> {
  const reading: Reading = {
    vocabulary: context.vocabulary,
    complaints: [],
    names: { declared: [...(context.declared ?? [])], used: [] },
    damaged: new Set(),
    shapes: new Map(),
    abandoned: false,
  };
  const salvaged = readValue(reading, root, schema, context);
  const misread = reading.complaints.length > 0;
  document.complaints.push(...reading.complaints);
  if (reading.abandoned) return { data: undefined, salvaged: undefined };
  document.complaints.push(...checkNames(reading.names).slice(0, LIMITS.errors + 1));

  const parsed = schema.safeParse(salvaged);
  for (const issue of parsed.error?.issues.slice(0, LIMITS.errors + 1) ?? []) {
    const code: unknown = issue.code === 'custom' ? issue.params?.['code'] : undefined;
    const path = issue.path as Path;
    // The reader has worded every fault but those that involve several fields.
    if (typeof code !== 'string' && misread) continue;
    if (reading.damaged.has(nodeAt(root, path)) || reading.damaged.has(nodeAt(root, path.slice(0, -1))))
      continue;
    report(document, root, [
      {
        severity: 'error',
        code: typeof code === 'string' ? code : context.code,
        message: issue.message,
        path,
      },
    ]);
  }
  return { data: misread ? undefined : parsed.data, salvaged };
}

export const isSound = (document: Document): boolean => !hasErrors(document.complaints);

export function diagnosticsOf({ text, complaints }: Document): Diagnostic[] {
  const diagnostics = locate(text, complaints);
  const last = diagnostics[LIMITS.errors];
  if (!last || !hasErrors(diagnostics)) return diagnostics;
  const message = `There are more than ${LIMITS.errors} faults. Mend these to see the rest.`;
  const listed = diagnostics.filter(({ severity }) => severity === 'error').slice(0, LIMITS.errors);
  return [...listed, { ...last, severity: 'error', code: 'limit', message }];
}
