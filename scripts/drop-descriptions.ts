/**
 * Leaves the text of the schemas' `describe` calls out of the site. It is there to make the reference pages and the files
 * in `schemas/`, which is where the editor reads it. No player should have to download it.
 */
import { Visitor, type Plugin } from 'vite';

export const dropDescriptions = (): Plugin => ({
  name: 'drop-descriptions',
  transform: {
    filter: { id: /\/src\/content\/schema\// },
    handler(code) {
      const texts: { start: number; end: number }[] = [];
      new Visitor({
        CallExpression({ callee, arguments: [text] }) {
          const isDescribe =
            callee.type === 'MemberExpression' &&
            callee.property.type === 'Identifier' &&
            callee.property.name === 'describe';
          if (isDescribe && text) texts.push(text);
        },
      }).visit(this.parse(code));
      // The call itself stays, since it makes a copy of its schema, and registries tell schemas apart by identity.
      return texts
        .sort((a, b) => b.start - a.start)
        .reduce((rest, { start, end }) => `${rest.slice(0, start)}''${rest.slice(end)}`, code);
    },
  },
});
