/** The keys that work anywhere on the editor's page: save, undo and redo. */
import { redo, undo } from '@codemirror/commands';
import type { EditorView } from '@codemirror/view';

/** Events from the text pane's shadow root name only its host as their target. */
const targetOf = (event: Event): Element => event.composedPath()[0] as Element;

/** A box that is not a view of the text, such as a search box, has an undo of its own. A dialog hides the text. */
const isApartFromText = (target: Element): boolean =>
  target.closest('dialog') !== null ||
  (target.matches('input:not([type=range])') && !target.closest('.form'));

/** It listens until `signal` is aborted. */
export function listenForShortcuts(view: EditorView, save: () => void, signal: AbortSignal): void {
  function onKey(event: KeyboardEvent): void {
    const key = (event.ctrlKey || event.metaKey) && !event.defaultPrevented && event.key.toLowerCase();
    const step = key === 'y' || (key === 'z' && event.shiftKey) ? redo : key === 'z' && undo;
    if (key === 's') save();
    else if (step && !isApartFromText(targetOf(event))) step(view);
    else return;
    event.preventDefault();
  }

  /** The browser has one undo stack for the whole page, so from a search box it runs on into the form and the text. */
  function onBrowserUndo(event: InputEvent): void {
    const step = event.inputType === 'historyUndo' ? undo : event.inputType === 'historyRedo' && redo;
    if (!step || isApartFromText(targetOf(event))) return;
    event.preventDefault();
    event.stopPropagation();
    const focused = view.root.activeElement ?? document.activeElement;
    if (!focused || !isApartFromText(focused)) step(view);
  }

  addEventListener('keydown', onKey, { signal });
  addEventListener('beforeinput', onBrowserUndo, { signal, capture: true });
}
