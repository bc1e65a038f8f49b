/** The one owner of a mission's text in a page. The form, the map, the draft and the file all go through it. */
import { history, isolateHistory } from '@codemirror/commands';
import { Compartment, Transaction, type Text, type TransactionSpec } from '@codemirror/state';
import type { EditorView } from '@codemirror/view';
import { computed, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import { editBetween } from '../../authoring/edits.js';
import { plainOf, restored } from '../../authoring/line-ends.js';
import type { MissionFiles } from '../mission-files.js';

const historySlot = new Compartment();

/** The view must have this in place of `history()`, so that `load` can empty it. */
export const undoHistory = historySlot.of(history());

export interface MissionText {
  /** A new one for each change. */
  readonly doc: ReadonlySignal<Text>;
  /** The theatres and shared files that lie beside it. */
  readonly beside: Signal<MissionFiles['beside']>;
  /** With "\n" and no byte-order mark. */
  readonly plain: ReadonlySignal<string>;
  /** The text as its file would have it. */
  readonly files: () => MissionFiles;
  /** Takes what was written elsewhere. Undo stops there, so that a stray Ctrl+Z cannot bring back older text. */
  readonly load: (fileText: string) => void;
  /** Replaces the text when the author asks, in one step that can be undone. */
  readonly replace: (fileText: string) => void;
}

/** Whoever listens to the view must keep `doc` the same as its document. */
export function createMissionText(
  view: Pick<EditorView, 'state' | 'dispatch'>,
  doc: ReadonlySignal<Text>,
  opened: MissionFiles,
): MissionText {
  const beside = signal(opened.beside);
  /** Its line ends and byte-order mark are the ones to save with. */
  let template = opened.text;
  const plain = computed(() => doc.value.toString());

  /** Returns whether the text has changed. */
  function take(fileText: string, spec: TransactionSpec): boolean {
    template = fileText;
    const [before, after, { head }] = [plain.value, plainOf(fileText), view.state.selection.main];
    if (before === after) return false;
    const changes = editBetween(before, after);
    // Within what is replaced the caret has nothing to follow, so it stays where it is.
    const isCaretInside = changes.from < head && head < changes.to;
    const anchor = Math.min(head, changes.from + changes.insert.length);
    view.dispatch({
      ...spec,
      changes,
      ...(isCaretInside && { selection: { anchor }, scrollIntoView: true }),
    });
    return true;
  }

  function load(fileText: string): void {
    const spec = { annotations: Transaction.addToHistory.of(false), effects: historySlot.reconfigure([]) };
    if (take(fileText, spec)) view.dispatch({ effects: historySlot.reconfigure(history()) });
  }

  return {
    doc,
    beside,
    plain,
    files: () => ({ name: opened.name, text: restored(template, plain.value), beside: beside.value }),
    load,
    replace: (fileText) => void take(fileText, { annotations: isolateHistory.of('full') }),
  };
}
