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
import { nodeAt, shift } from './tree.js';

/** Another file whose tree is joined to a document's. Its offsets are counted from `start`, past any real text. */
interface AppendedFile {
  readonly name: string;
  readonly text: string;
  readonly start: number;
  /** Where the document's own text asks for it, which is where its faults are shown. */
  readonly link: number;
}

export interface Document {
  readonly text: string;
  /** Absent if the text is not JSON. */
  readonly root?: Node | undefined;
  readonly complaints: Complaint[];
  readonly files: AppendedFile[];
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
    return { text: '', complaints: [errorAt('json', 0, message)], files: [] };
  }
  const text = source.replace(/^\uFEFF/, '');
  return { text, ...parseSyntax(text), files: [] };
}

/** For a reading whose complaints are dropped or rewritten. */
export const scratchDocument = (): Document => ({ text: '', complaints: [], files: [] });

const fileAt = ({ files }: Document, offset: number): AppendedFile | undefined =>
  files.findLast(({ start }) => start <= offset);

/** Parses a file that is asked for at the offset `link`. Its tree is absent if the text is not JSON. */
export function appendFile(document: Document, name: string, source: string, link: number): Node | undefined {
  const { text, root, complaints } = openDocument(source);
  const last = document.files.at(-1);
  const start = last ? last.start + last.text.length + 1 : LIMITS.fileBytes + 1;
  document.files.push({ name, text, start, link: fileAt(document, link)?.link ?? link });
  document.complaints.push(...complaints.map((each) => ({ ...each, offset: start + each.offset })));
  if (root) shift(root, start);
  return root;
}

/** A complaint about an appended file is moved to its link, and says where in that file the fault is. */
function inOwnText(document: Document): Complaint[] {
  const { complaints, files } = document;
  const within = (file: AppendedFile | undefined): Complaint[] =>
    complaints.filter(({ offset }) => fileAt(document, offset) === file);
  const moved = files.flatMap((file) =>
    locate(
      file.text,
      within(file).map((each) => ({ ...each, offset: each.offset - file.start })),
    ).map(({ line, column, message, ...rest }) => ({
      ...rest,
      offset: file.link,
      message: `${file.name}:${line}:${column}: ${message}`,
    })),
  );
  return [...within(undefined), ...moved];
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
  context: {
    label: string;
    code: string;
    vocabulary?: Vocabulary;
    declared?: Names['declared'];
    /** The ids that it uses may be declared elsewhere. */
    isPart?: boolean;
  },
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
  document.complaints.push(...checkNames(context.isPart ? { ...reading.names, used: [] } : reading.names));
  if (misread) return { data: undefined, salvaged };

  // This fills in defaults and runs transforms. It fails only on a kind of check that the reader does not make.
  // Compiling a parser for each kind of object takes longer than it saves on one file.
  const { data, error } = schema.safeParse(salvaged, { jitless: true });
  for (const issue of error?.issues ?? [])
    document.complaints.push(
      errorAt(ruleOf(issue) ?? context.code, nodeAt(root, issue.path).offset, issue.message),
    );
  return { data, salvaged };
}

export const isSound = (document: Document): boolean => !hasErrors(document.complaints);

/** Errors come first, so that the first one says why a load failed, and so that warnings cannot crowd them out. */
export function diagnosticsOf(document: Document): Diagnostic[] {
  const complaints = inOwnText(document);
  const diagnostics = (['error', 'warning'] as const).flatMap((severity) =>
    locate(
      document.text,
      complaints.filter((complaint) => complaint.severity === severity),
    ),
  );
  const next = diagnostics[LIMITS.errors];
  if (!next) return diagnostics;
  const kinds = diagnostics[0]?.severity === next.severity ? `${next.severity}s` : 'errors and warnings';
  const message = `There are more than ${LIMITS.errors} ${kinds}. Mend these to see the rest.`;
  return [...diagnostics.slice(0, LIMITS.errors), { ...next, code: 'limit', message }];
}
