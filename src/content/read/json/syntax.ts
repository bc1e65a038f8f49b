/** Text to syntax tree. Comments, trailing commas and any line ends are accepted. */
import { parseTree, printParseErrorCode, visit, type Node, type ParseErrorCode } from 'jsonc-parser';
import { errorAt, type Complaint } from '../../diagnostic.js';
import { LIMITS, TOO_LARGE } from '../../schema/limits.js';
import { quote } from '../../suggest.js';
import { findUnclosed } from './unclosed.js';

type Fault = ReturnType<typeof printParseErrorCode>;

interface LocatedFault {
  readonly fault: Fault;
  readonly offset: number;
  readonly length: number;
}

const OPTIONS = { allowTrailingComma: true, allowEmptyContent: true };

const EXPLANATIONS: Partial<Record<Fault, string>> = {
  InvalidNumberFormat: 'This is not a number. Write it as 12 or 0.5.',
  UnexpectedEndOfNumber: 'This number is unfinished. Write it as 12 or 0.5.',
  PropertyNameExpected: 'Expected a key in double quotes here.',
  ValueExpected: 'Expected a value here.',
  ColonExpected: 'Expected a colon after the key.',
  CommaExpected: 'Expected a comma before this, or a bracket is missing above.',
  CloseBraceExpected:
    'An object is never closed. Add the missing "}", or check that the file was saved whole.',
  CloseBracketExpected:
    'A list is never closed. Add the missing "]", or check that the file was saved whole.',
  EndOfFileExpected: 'There is more text after the closing bracket. Look for an extra "}" or "]" above.',
  UnexpectedEndOfComment: 'This comment is never closed. Add "*/".',
  UnexpectedEndOfString: 'This text has no closing quote on its line. Write a line break inside text as \\n.',
  InvalidUnicode: 'A \\u escape needs four hexadecimal digits.',
  InvalidEscapeCharacter: 'This text has a stray backslash. Write a backslash as \\\\.',
  InvalidCharacter: 'This text holds a raw tab or control character. Write a tab as \\t.',
};

/** After any other fault the parser has lost its place, and what it reports next is noise. */
const RECOVERABLE: readonly Fault[] = [
  'InvalidUnicode',
  'InvalidEscapeCharacter',
  'InvalidCharacter',
  'CommaExpected',
];

function explainSymbol(symbol: string): string {
  if (symbol.includes('\0'))
    return 'The file holds NUL characters, so it is not UTF-8 text. Save it as UTF-8.';
  if (/^[“”„‘’«»']/.test(symbol))
    return `JSON needs straight double quotes (") in place of ${symbol.charAt(0)}.`;
  if (/^[\p{Z}\p{Cf}]/u.test(symbol))
    return 'There is an invisible character here, such as a no-break space. Retype it as a plain space.';
  if (symbol.startsWith('#')) return 'A comment starts with //, not #.';
  if (symbol.startsWith('`'))
    return 'This is a Markdown code fence, which is not part of the JSON. Remove it.';
  if (/^[+\-−–.]/.test(symbol))
    return `${quote(symbol)} is not a number as JSON writes it. Write it as 12, -3 or 0.5.`;
  return `Unexpected ${quote(symbol)}. Text and keys go in double quotes; true, false and null are in lower case.`;
}

function explain(text: string, { fault, offset, length }: LocatedFault): string {
  const token = text.slice(offset, offset + length);
  const before = text.slice(Math.max(0, offset - 2), offset);
  if (/^\d/.test(token) && before.endsWith('0'))
    return 'A number cannot start with 0. Drop the 0, or put the number in quotes.';
  if (/^\d/.test(token) && /\d,/.test(before))
    return 'A number cannot hold a comma. Write it as 1200 or 2.5.';
  if (fault === 'PropertyNameExpected' && token === ',') return 'There are two commas here. Remove one.';
  if (fault === 'PropertyNameExpected' && token === '{')
    return 'Expected a key here. Either it is missing, or the object above lacks its "}".';
  if (fault === 'InvalidSymbol' && /^\p{L}/u.test(token)) {
    if (/\d ?$/.test(before)) return `A number has no units. Remove ${quote(token)}.`;
    if (before.endsWith('"'))
      return 'The text ends at the quote before this. Write a quote inside text as \\".';
  }
  return EXPLANATIONS[fault] ?? explainSymbol(token);
}

/** The faults that a missing bracket causes further down the file. */
const STRUCTURAL: readonly Fault[] = [
  'PropertyNameExpected',
  'ValueExpected',
  'ColonExpected',
  'CloseBraceExpected',
  'CloseBracketExpected',
];

/** Puts the blame on a bracket that is missing above the fault, if the layout shows one. */
function blameUnclosed(text: string, complaints: Complaint[], faultOffset: number): void {
  const unclosed = findUnclosed(text, LIMITS.nesting);
  if (!unclosed || unclosed.offset > faultOffset) return;
  const { closer, openedOnLine, offset } = unclosed;
  const block = closer === '}' ? 'object' : 'list';
  const message = `The ${block} that opens on line ${openedOnLine} is never closed. By the indentation, its "${closer}" belongs here.`;
  complaints.splice(-1, 1, errorAt('json', offset, message));
}

/** Thrown from a callback to end `visit`, which has no other way to stop. */
class Stop extends Error {}

/**
 * Lists the faults, up to the first one that the parser cannot recover from. This must run before `parseTree`, which
 * cannot be stopped, and would overflow the stack on deep nesting.
 */
function checkSyntax(text: string): { complaints: Complaint[]; isReadable: boolean } {
  const complaints: Complaint[] = [];
  let firstComma: number | undefined;
  let depth = 0;
  const onBegin = (offset: number): void => {
    if (++depth <= LIMITS.nesting) return;
    const message = `The file is nested too deeply; the limit is ${LIMITS.nesting} levels. Flatten it.`;
    complaints.push(errorAt('limit', offset, message));
    throw new Stop();
  };
  const onEnd = (): number => depth--;
  const onError = (error: ParseErrorCode, offset: number, length: number): void => {
    const fault = printParseErrorCode(error);
    complaints.push(errorAt('json', offset, explain(text, { fault, offset, length })));
    if (fault === 'CommaExpected') firstComma ??= complaints.length;
    if (complaints.length > LIMITS.errors) throw new Stop();
    if (RECOVERABLE.includes(fault)) return;
    // What looked like a missing comma may have been a missing bracket, which would have caused the later faults too.
    complaints.splice(firstComma ?? complaints.length);
    if (STRUCTURAL.includes(fault)) blameUnclosed(text, complaints, offset);
    throw new Stop();
  };

  try {
    const visitor = { onObjectBegin: onBegin, onArrayBegin: onBegin, onObjectEnd: onEnd, onArrayEnd: onEnd };
    visit(text, { ...visitor, onError }, OPTIONS);
    return { complaints, isReadable: true };
  } catch (thrown) {
    if (!(thrown instanceof Stop)) throw thrown;
    return { complaints, isReadable: false };
  }
}

/** There is a `root` whenever the structure is beyond doubt, so that a missing comma does not hide other faults. */
export function parseSyntax(text: string): { root?: Node | undefined; complaints: Complaint[] } {
  if (text.length > LIMITS.fileBytes || new TextEncoder().encode(text).length > LIMITS.fileBytes)
    return { complaints: [errorAt('limit', 0, TOO_LARGE)] };
  const { complaints, isReadable } = checkSyntax(text);
  if (!isReadable) return { complaints };
  const root = parseTree(text, [], OPTIONS);
  return root
    ? { root, complaints }
    : { complaints: [errorAt('json', 0, 'The file is empty. It should hold JSON.')] };
}
