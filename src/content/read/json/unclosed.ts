/**
 * Finds where a "}" or "]" has been left out. The parser cannot tell: it takes the next one in its place, and so on, and
 * may find nothing wrong until the file ends. The indentation shows where the author meant the block to end.
 */
import { createScanner } from 'jsonc-parser';

export interface Unclosed {
  readonly closer: string;
  /** Counted from 1. */
  readonly openedOnLine: number;
  /** Where the closer belongs. */
  readonly offset: number;
}

interface Block {
  readonly closer: string;
  readonly line: number;
  /** The indentation of the line on which it opens. */
  readonly indent: number;
  /** Where its lines stop being indented further than that, if they do. */
  endsAt?: number;
}

const CLOSERS: Readonly<Record<string, string>> = { '{': '}', '[': ']' };

interface Token {
  readonly first: string;
  readonly offset: number;
  readonly end: number;
  readonly line: number;
  readonly column: number;
}

function* tokensOf(text: string): Generator<Token> {
  const scanner = createScanner(text, true);
  for (scanner.scan(); scanner.getTokenOffset() < text.length; scanner.scan()) {
    const offset = scanner.getTokenOffset();
    const [line, column] = [scanner.getTokenStartLine(), scanner.getTokenStartCharacter()];
    yield { first: text.charAt(offset), offset, end: scanner.getPosition(), line, column };
  }
}

/** Undefined unless a closer is lacking and the layout points to one place. A file that is only cut short has none. */
export function findUnclosed(text: string, mostNested: number): Unclosed | undefined {
  const open: Block[] = [];
  const suspects = new Set<Block>();
  const lacking = new Map<string, number>();
  let [line, indent, lastValueEnd] = [-1, 0, 0];
  for (const token of tokensOf(text)) {
    const [startsLine, innermost, closer] = [token.line > line, open.at(-1), CLOSERS[token.first]];
    if (startsLine) [line, indent] = [token.line, token.column];
    // An indent of 0 is the whole file's, or that of a file with no layout to go by.
    if (startsLine && innermost && innermost.indent > 0 && indent <= innermost.indent) {
      if (token.first === innermost.closer && indent === innermost.indent) suspects.delete(innermost);
      else suspects.add(innermost);
      innermost.endsAt ??= token.first === ',' ? token.offset : lastValueEnd;
    }
    if (closer) {
      if (open.push({ closer, line, indent }) > mostNested) return undefined;
      lacking.set(closer, (lacking.get(closer) ?? 0) + 1);
    } else if ('}]'.includes(token.first)) {
      open.pop();
      lacking.set(token.first, (lacking.get(token.first) ?? 0) - 1);
    }
    if (token.first !== ',') lastValueEnd = token.end;
  }
  const block = [...suspects].find(({ closer }) => (lacking.get(closer) ?? 0) > 0);
  return block && { closer: block.closer, openedOnLine: block.line + 1, offset: block.endsAt ?? 0 };
}
