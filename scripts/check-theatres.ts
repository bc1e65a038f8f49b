/** Checks the shipped theatres while Node's build is made, so that no command has to check them again. */
import type { Plugin } from 'vite';
import { check, openDocument } from '../src/content/read/json/document.js';
import { shippedTheatres } from '../src/content/read/shipped-theatres.js';
import type { Theatre } from '../src/content/model/theatre.js';
import { theatreFile } from '../src/content/schema/theatre.js';

/** JavaScript that builds the value. JSON would lose its Maps, and the keys whose value is undefined. */
function literalOf(value: unknown): string {
  if (value instanceof Map) return `new Map(${literalOf([...value])})`;
  if (Array.isArray(value)) return `[${value.map(literalOf).join()}]`;
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value !== 'object' || value === null) return Object.is(value, -0) ? '-0' : String(value);
  return `{${Object.entries(value).map(([key, part]) => `${literalOf(key)}:${literalOf(part)}`)}}`;
}

function shippedFileOf({ id, source }: Theatre): string {
  const document = openDocument(source ?? '');
  const context = { label: 'The theatre', code: 'theatre' };
  const data = document.root && check(document, document.root, theatreFile, context).data;
  return `{ id: ${literalOf(id)}, text: () => ${literalOf(source)}, isWhole: true, checked: () => (${literalOf(data)}) }`;
}

export const checkTheatres = (): Plugin => ({
  name: 'check-theatres',
  load: {
    filter: { id: /\/src\/content\/read\/shipped-files\.ts$/ },
    handler() {
      try {
        return `export const SHIPPED_FILES = [${shippedTheatres().map(shippedFileOf).join()}];`;
      } catch (thrown) {
        // The command must still be built, since it is what says where the fault is.
        this.warn(`${String(thrown)} To see where: node dist/cli.js validate theatres`);
        return null;
      }
    },
  },
});
