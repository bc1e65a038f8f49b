/** The pipeline that missions, theatres and scripts share: text, tree, checked data, diagnostics. */
import type { Node } from 'jsonc-parser';
import type * as z from 'zod';
import {
  errorAt,
  hasErrors,
  locate,
  type Complaint,
  type Diagnostic,
  type Problem,
} from '../../diagnostic.js';
import { ruleOf, type Vocabulary } from '../../schema/hints.js';
import { LIMITS } from '../../schema/limits.js';
import { checkNames, type Names } from './names.js';
import { readValue, type Reading } from './reader.js';
import { parseSyntax } from './syntax.js';
import { nodeAt } from './tree.js';

export interface Document {
  readonly text: string;
  /** Absent if the text is not JSON. */
  readonly root?: Node | undefined;
  readonly complaints: Complaint[];
}

export interface Checked<Data> {
  /** Absent if the data does not fit the schema. It may be present although a name in it is wrong. */
  readonly data: Data | undefined;
  /** What could be read, for rules that can work on the sound parts of a faulty file. */
  readonly salvaged: unknown;
}

export function openDocument(source: string): Document {
  // Callers in plain JavaScript tend to pass the bytes of a file, or JSON that is already parsed.
  if (typeof source !== 'string') {
    const message =
      'Expected the file’s text, as a string. Decode its bytes, or use JSON.stringify on parsed data.';
    return { text: '', complaints: [errorAt('json', 0, message)] };
  }
  const text = source.replace(/^\uFEFF/, '');
  return { text, ...parseSyntax(text) };
}

export function report(document: Document, root: Node, problems: readonly Problem[]): void {
  for (const { severity, code, message, path } of problems) {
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
    infos: new Map(),
    abandoned: false,
  };
  const salvaged = readValue(reading, root, schema, context);
  const misread = reading.complaints.length > 0;
  document.complaints.push(...reading.complaints);
  if (reading.abandoned) return { data: undefined, salvaged: undefined };
  document.complaints.push(...checkNames(reading.names));
  if (misread) return { data: undefined, salvaged };

  // This fills in defaults and runs transforms. It fails only on a kind of check that the reader does not make.
  const { data, error } = schema.safeParse(salvaged);
  for (const issue of error?.issues ?? [])
    document.complaints.push(
      errorAt(ruleOf(issue) ?? context.code, nodeAt(root, issue.path).offset, issue.message),
    );
  return { data, salvaged };
}

export const isSound = (document: Document): boolean => !hasErrors(document.complaints);

/** Errors come first, so that the first one says why a load failed, and so that warnings cannot crowd them out. */
export function diagnosticsOf({ text, complaints }: Document): Diagnostic[] {
  const diagnostics = (['error', 'warning'] as const).flatMap((severity) =>
    locate(
      text,
      complaints.filter((complaint) => complaint.severity === severity),
    ),
  );
  const next = diagnostics[LIMITS.errors];
  if (!next) return diagnostics;
  const kinds = diagnostics[0]?.severity === next.severity ? `${next.severity}s` : 'errors and warnings';
  const message = `There are more than ${LIMITS.errors} ${kinds}. Mend these to see the rest.`;
  return [...diagnostics.slice(0, LIMITS.errors), { ...next, code: 'limit', message }];
}
