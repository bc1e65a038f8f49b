/**
 * Takes the schema's `.describe(…)` and `.meta(…)` calls out of a bundle. They serve only the published JSON Schema,
 * and each copies a schema whenever the program starts. A browser would have to download every word of them too.
 */
import { parseSync, Visitor, type Plugin } from 'vite';

const ANNOTATIONS = ['describe', 'meta'];

/** Each call becomes as many spaces, so that every other position in the file stays true. */
export function withoutDescriptions(code: string, file: string): string {
  let kept = code;
  new Visitor({
    CallExpression({ callee, end }) {
      if (callee.type !== 'MemberExpression' || callee.computed) return;
      if (!ANNOTATIONS.includes(callee.property.name)) return;
      const start = code.lastIndexOf('.', callee.property.start);
      kept = kept.slice(0, start) + code.slice(start, end).replace(/[^\n]/g, ' ') + kept.slice(end);
    },
  }).visit(parseSync(file, code).program);
  return kept;
}

export const dropDescriptions = (): Plugin => ({
  name: 'drop-descriptions',
  transform: {
    filter: { id: /\/src\/content\/schema\// },
    handler: (code, id) => ({ code: withoutDescriptions(code, id), map: null }),
  },
});
