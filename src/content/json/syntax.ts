/** Text to syntax tree. Comments, trailing commas and any line ends are accepted. */
import { parseTree, printParseErrorCode, visit, type Node, type ParseError } from 'jsonc-parser';
import type { Complaint } from '../diagnostic.js';
import { LIMITS, TOO_LARGE } from '../limits.js';
import { quote } from '../suggest.js';

type Fault = ReturnType<typeof printParseErrorCode>;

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
  'UnexpectedEndOfNumber',
];

function explainSymbol(symbol: string): string {
  if (symbol.includes('\0'))
    return 'The file holds NUL characters, so it is not UTF-8 text. Save it as UTF-8.';
  if (/^[“”„‘’«»']/.test(symbol))
    return `JSON needs straight double quotes (") in place of ${symbol.charAt(0)}.`;
  if (/^[\p{Z}\p{Cf}]/u.test(symbol))
    return 'There is an invisible character here, such as a no-break space. Retype it as a plain space.';
  if (symbol.startsWith('#')) return 'A comment starts with //, not #.';
  return `Unexpected ${quote(symbol)}. Text and keys go in double quotes; true, false and null are in lower case.`;
}

function explain(text: string, { error, offset, length }: ParseError): string {
  const token = text.slice(offset, offset + length);
  if (/^\d/.test(token) && text[offset - 1] === '0')
    return `A number cannot start with 0. Drop the 0, or put the number in quotes.`;
  return EXPLANATIONS[printParseErrorCode(error)] ?? explainSymbol(token);
}

const complain = (code: string, offset: number, message: string): Complaint => ({
  severity: 'error',
  code,
  message,
  offset,
});

/** The parser recurses, so depth is measured by a pass that stops at the limit. */
function findTooDeep(text: string): number | undefined {
  let depth = 0;
  let found: number | undefined;
  const open = (offset: number): void => {
    if (++depth <= LIMITS.nesting) return;
    found = offset;
    throw new RangeError('too deep');
  };
  const close = (): number => depth--;
  try {
    visit(text, { onObjectBegin: open, onArrayBegin: open, onObjectEnd: close, onArrayEnd: close }, OPTIONS);
  } catch (thrown) {
    if (found === undefined) throw thrown;
  }
  return found;
}

export function parseSyntax(text: string): { root?: Node; complaints: Complaint[] } {
  if (text.length > LIMITS.fileBytes || new Blob([text]).size > LIMITS.fileBytes) {
    return { complaints: [complain('limit', 0, TOO_LARGE)] };
  }
  const tooDeep = findTooDeep(text);
  if (tooDeep !== undefined) {
    return {
      complaints: [
        complain(
          'limit',
          tooDeep,
          `The file is nested too deeply; the limit is ${LIMITS.nesting} levels. Flatten it.`,
        ),
      ],
    };
  }

  const faults: ParseError[] = [];
  const root = parseTree(text, faults, OPTIONS);
  const complaints: Complaint[] = [];
  for (const fault of faults.slice(0, LIMITS.errors)) {
    complaints.push(complain('json', fault.offset, explain(text, fault)));
    if (!RECOVERABLE.includes(printParseErrorCode(fault.error))) break;
  }
  if (complaints.length > 0) return { complaints };
  return root
    ? { root, complaints }
    : { complaints: [complain('json', 0, 'The file is empty. It should hold JSON.')] };
}
