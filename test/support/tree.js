import { parseSyntax } from '../../src/content/json/syntax.js';

/** The tree that the editor works on. */
export const treeOf = (text) => parseSyntax(text).root;
