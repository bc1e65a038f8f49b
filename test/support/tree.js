import { parseSyntax } from './engine.js';

/** The tree that the editor works on. */
export const treeOf = (text) => parseSyntax(text).root;
