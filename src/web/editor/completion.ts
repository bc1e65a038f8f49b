/** Completion and hover help, in CodeMirror's terms. */
import { insertCompletionText, type Completion, type CompletionSource } from '@codemirror/autocomplete';
import { hoverTooltip } from '@codemirror/view';
import { contactsIn, helpAt, offersAt, type Suggestion } from '../../authoring/complete.js';
import type { Names } from '../../authoring/names.js';
import type { MissionFiles } from '../mission-files.js';

const WORD = /^[\w:.-]*$/;

/** It takes the place of the whole token, quotes and all, whether or not the closing one is there yet. */
function toCompletion({ word, kind, about }: Suggestion, isQuoted: boolean): Completion {
  return {
    label: word,
    ...(about !== undefined && { info: about }),
    apply(view, _, from, to) {
      const { state } = view;
      const after = state.sliceDoc(to, state.doc.lineAt(to).to);
      const rest = isQuoted ? (/^[\w:.-]*"/.exec(after)?.[0] ?? '') : '';
      const colon = kind === 'key' && !/^\s*:/.test(after.slice(rest.length)) ? ': ' : '';
      const text = kind === 'literal' ? word : JSON.stringify(word) + colon;
      view.dispatch(insertCompletionText(state, text, from - Number(isQuoted), to + rest.length));
    },
  };
}

/** What completion needs to know beyond the text. */
export type ReadOutsideText = () => { terms: Names | undefined; beside: MissionFiles['beside'] };

export const completion =
  (readOutsideText: ReadOutsideText): CompletionSource =>
  (context) => {
    const { state, pos, explicit } = context;
    const { terms, beside } = readOutsideText();
    const placeholder = context.matchBefore(/\{\{contact:[\w.-]*/);
    if (placeholder)
      return {
        from: placeholder.from + '{{contact:'.length,
        options: contactsIn(state.doc.toString(), beside).map((label) => ({ label })),
        validFor: WORD,
      };
    // Only where a key or a value begins. Prose must not cost a parse for each letter.
    const [, quote, typed] =
      /(?:^|[{[,]|":)\s*("?)([\w:.-]*)$/.exec(state.sliceDoc(state.doc.lineAt(pos).from, pos)) ?? [];
    if (typed === undefined || !(explicit || quote || /^[a-z]/i.test(typed))) return null;
    const offers = offersAt(state.doc.toString(), quote ? pos : pos - typed.length, terms, beside);
    return {
      from: pos - typed.length,
      options: offers.map((offer) => toCompletion(offer, Boolean(quote))),
      validFor: WORD,
    };
  };

export const hoverHelp = hoverTooltip(
  ({ state }, pos) => {
    const help = helpAt(state.doc.toString(), pos);
    if (!help) return null;
    const dom = Object.assign(document.createElement('div'), { className: 'help', textContent: help.text });
    return { pos: help.from, end: help.to, above: true, create: () => ({ dom }) };
  },
  { hideOnChange: true },
);
