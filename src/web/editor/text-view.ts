/** CodeMirror, set up for missions. */
import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
  completionKeymap,
} from '@codemirror/autocomplete';
import { defaultKeymap, historyKeymap } from '@codemirror/commands';
import {
  bracketMatching,
  foldGutter,
  foldKeymap,
  foldService,
  HighlightStyle,
  indentOnInput,
  StreamLanguage,
  syntaxHighlighting,
} from '@codemirror/language';
import { json } from '@codemirror/legacy-modes/mode/javascript';
import { lintGutter, lintKeymap } from '@codemirror/lint';
import { search, searchKeymap } from '@codemirror/search';
import { countColumn } from '@codemirror/state';
import {
  Decoration,
  drawSelection,
  EditorView,
  highlightActiveLine,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  type ViewUpdate,
} from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { completion, hoverHelp, type ReadOutsideText } from './completion.js';
import { undoHistory } from './mission-text.js';

const MOST_HANGING = 20;

const colours = HighlightStyle.define([
  { tag: tags.string, color: 'var(--bright)' },
  // A key is a string too, and the later rule wins.
  { tag: tags.propertyName, color: 'var(--dim)' },
  { tag: [tags.number, tags.atom], color: 'var(--friendly)' },
  { tag: tags.comment, color: 'var(--muted)', fontStyle: 'italic' },
]);

const markedIn = (severity: string, colour: string): Record<string, Record<string, string>> => ({
  [`.cm-lintRange-${severity}`]: {
    backgroundImage: 'none',
    textDecoration: `underline wavy ${colour}`,
    textDecorationSkipInk: 'none',
  },
  [`.cm-lint-marker-${severity}`]: { content: 'normal', background: colour, clipPath: 'circle(35%)' },
});

const panel = { background: 'var(--raised)', color: 'var(--text)' };
const look = EditorView.theme(
  {
    '&': { height: '100%', fontSize: '0.8125rem' },
    '&.cm-focused': { outline: '1px solid var(--edge)', outlineOffset: '-1px' },
    '.cm-scroller': { fontFamily: 'inherit' },
    '.cm-gutters': { background: 'var(--panel)', color: 'var(--muted)', border: 'none' },
    '.cm-activeLine': { background: '#5fe89b0d' },
    '&.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground, .cm-selectionBackground': {
      background: '#17402b',
    },
    '.cm-panels': panel,
    '.cm-tooltip': { ...panel, maxWidth: '28rem', border: '1px solid var(--edge)' },
    '.cm-tooltip.cm-tooltip-autocomplete > ul': { fontFamily: 'inherit' },
    '.cm-tooltip-autocomplete ul li[aria-selected]': { background: 'var(--neutral)', color: 'var(--glass)' },
    // CodeMirror's own marks are data: images, which the content security policy blocks.
    ...markedIn('error', 'var(--hostile)'),
    ...markedIn('warning', 'var(--unknown)'),
    '.help': { padding: '4px 8px' },
  },
  { dark: true },
);

/** The language has no tree, since it must allow comments, so a block is known by its indent. */
const folding = foldService.of(({ doc }, from) => {
  const first = doc.lineAt(from);
  const depth = first.text.search(/\S/);
  // This is asked on each key, of each line in view. The outermost block would mean reading the whole text.
  if (depth <= 0 || first.number === doc.lines || !/[[{]\s*$/.test(first.text)) return null;
  let start = first.to + 1;
  for (const text of doc.iterLines(first.number + 1)) {
    const indent = text.search(/\S/);
    if (indent >= 0 && indent <= depth) return { from: first.to, to: start + indent };
    start += text.length + 1;
  }
  return null;
});

/** A wrapped line goes on under its own start, or long prose would hide the nesting. */
const hanging = EditorView.decorations.of(({ state: { doc, tabSize }, viewport }) => {
  const lines = [];
  for (let from = viewport.from; from <= viewport.to; from = doc.lineAt(from).to + 1) {
    const { text } = doc.lineAt(from);
    const columns = Math.min(MOST_HANGING, countColumn(text, tabSize, Math.max(0, text.search(/\S/)))) + 2;
    const style = `padding-left: calc(${columns}ch + 6px); text-indent: -${columns}ch`;
    lines.push(Decoration.line({ attributes: { style } }).range(from));
  }
  return Decoration.set(lines);
});

/** It lives in a shadow root, where its styles need no exception in the content security policy. */
export function createTextView(
  doc: string,
  readOutsideText: ReadOutsideText,
  onUpdate: (update: ViewUpdate) => void,
): { view: EditorView; host: HTMLElement } {
  const host = document.createElement('div');
  const root = host.attachShadow({ mode: 'open' });
  const view = new EditorView({
    doc,
    root,
    parent: root,
    extensions: [
      StreamLanguage.define({ ...json, tokenTable: { property: tags.propertyName } }),
      syntaxHighlighting(colours),
      look,
      [
        lineNumbers(),
        foldGutter(),
        folding,
        lintGutter(),
        highlightActiveLine(),
        highlightSpecialChars(),
        drawSelection(),
      ],
      [undoHistory, indentOnInput(), bracketMatching(), closeBrackets(), search()],
      autocompletion({ override: [completion(readOutsideText)], icons: false }),
      hoverHelp,
      keymap.of([
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...searchKeymap,
        ...historyKeymap,
        ...foldKeymap,
        ...completionKeymap,
        ...lintKeymap,
        { key: 'Tab', run: acceptCompletion },
      ]),
      [EditorView.lineWrapping, hanging],
      EditorView.contentAttributes.of({ 'aria-label': 'Mission text', tabindex: '0' }),
      EditorView.updateListener.of(onUpdate),
    ],
  });
  return { view, host };
}
