/** Reads a generator's data, and places a fault that a draw finds at the text that caused it. */
import { getLocation } from 'jsonc-parser';
import { error, type Diagnostic, type Path, type Problem } from '../content/diagnostic.js';
import type { Theatre } from '../content/model/theatre.js';
import { check, isSound, openDocument, report, type Document } from '../content/read/json/document.js';
import { SHIPPED_THEATRES } from '../content/read/shipped-theatres.js';
import { generatorFile, type GeneratorFile } from '../content/schema/generator.js';
import { quote, suggest, suggestId } from '../content/suggest.js';
import { isCompound } from '../math/plain-data.js';
import type { Drawn } from './draw.js';
import { originAt, type TemplateError } from './template.js';

export interface Generator {
  readonly data: GeneratorFile;
  readonly theatre: Theatre;
}

const CODE = 'generator';

function* faultyNames({ theatre, situations, places, officers, remarks }: GeneratorFile): Iterable<Problem> {
  if (!SHIPPED_THEATRES.some(({ id }) => id === theatre))
    yield error(
      CODE,
      ['theatre'],
      `There is no theatre ${quote(theatre)}. ${suggestId(theatre, SHIPPED_THEATRES)}`,
    );
  for (const [key, entries] of Object.entries({ situations, places }))
    for (const [index, { id }] of entries.entries())
      if (entries.findIndex((other) => other.id === id) < index)
        yield error(
          'duplicateId',
          [key, index, 'id'],
          `Another already has the id ${quote(id)}. Rename one of them.`,
        );
  for (const [index, situation] of situations.entries())
    for (const [nth, id] of situation.places?.entries() ?? [])
      if (!places.some((place) => place.id === id))
        yield error(
          CODE,
          ['situations', index, 'places', nth],
          `There is no place ${quote(id)}. ${suggestId(id, places)}`,
        );
  const posts = officers.map(({ post }) => post);
  for (const [tell, { post }] of remarks?.tells ?? [])
    if (!posts.includes(post))
      yield error(
        CODE,
        ['remarks', 'tells', tell, 'post'],
        `No officer has the post ${quote(post)}. ${suggest(post, [...new Set(posts)])}`,
      );
}

/** `generator` is undefined if the document has errors. */
export function readGenerator(text: string): { generator: Generator | undefined; document: Document } {
  const document = openDocument(text);
  const { root } = document;
  const data = root && check(document, root, generatorFile, { label: 'The generator', code: CODE }).data;
  if (root && data) report(document, root, [...faultyNames(data)]);
  const theatre = isSound(document)
    ? SHIPPED_THEATRES.find(({ id }) => id === data?.theatre)?.open()
    : undefined;
  return { generator: data && theatre && { data, theatre }, document };
}

function pathTo(wanted: object | undefined, value: unknown): Path | undefined {
  if (!isCompound(value)) return undefined;
  if (value === wanted) return [];
  for (const [key, entry] of value instanceof Map ? (value as Map<string, unknown>) : Object.entries(value)) {
    const rest = pathTo(wanted, entry);
    if (rest) return [key, ...rest];
  }
  return undefined;
}

export const problemOfTemplate = ({ message, within }: TemplateError, data: GeneratorFile): Problem =>
  error('template', pathTo(within, data) ?? [], message);

/** `text` is the drawn mission's, which the diagnostic is about. `fallback` is the part of the data to blame if no other is. */
export function problemOfMission(
  { severity, code, message, line, column }: Diagnostic,
  { file, origins, text }: Drawn & { readonly text: string },
  data: GeneratorFile,
  fallback: object,
): Problem {
  const offset = text.split('\n', line - 1).reduce((total, row) => total + row.length + 1, column - 1);
  const origin = originAt(file, getLocation(text, offset).path, origins);
  return { severity, code, message, path: pathTo(origin, data) ?? pathTo(fallback, data) ?? [] };
}
