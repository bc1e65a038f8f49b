/** Keeps the diagnostics up with the text. One check runs at a time, and the next is of whatever has been typed by then. */
import type { Text } from '@codemirror/state';
import type { EditorView } from '@codemirror/view';
import { batch, computed, effect, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import type { Names } from '../../authoring/names.js';
import type { Outline, Reaches } from '../../authoring/outline.js';
import type { Part } from '../../authoring/parts.js';
import type { Diagnostic } from '../../content/diagnostic.js';
import type { Report } from '../../explore/report.js';
import type { Papers } from '../papers.js';
import { startWorker } from './start-worker.js';

export interface Checker {
  /** The latest diagnostics, and the text that they are about. */
  readonly checked: ReadonlySignal<
    { readonly doc: Text; readonly diagnostics: readonly Diagnostic[] } | undefined
  >;
  /** The latest text that loads, and what was learned from it. */
  readonly sound: ReadonlySignal<Papers | undefined>;
  readonly outline: ReadonlySignal<Outline | undefined>;
  /** The theatre's words. */
  readonly terms: ReadonlySignal<Names | undefined>;
  /** Of the ship and the selected contact. */
  readonly rings: ReadonlySignal<Reaches | undefined>;
  /** The explorer's last, and the text that it explored. */
  readonly explored: Signal<{ readonly report: Report; readonly papers: Papers } | undefined>;
}

interface Watched {
  readonly view: EditorView;
  readonly revision: ReadonlySignal<number>;
  readonly part: ReadonlySignal<Part | undefined>;
  readonly notice: Signal<string | null>;
}

export function createChecker(
  { view, revision, part, notice }: Watched,
  opened: Papers,
  stem: string | undefined,
): Checker {
  const checked = signal<Checker['checked']['value']>();
  const [sound, outline, rings] = [signal<Papers>(), signal<Outline>(), signal<Reaches>()];
  const terms = signal<Names>();
  let running: { doc: Text; papers: Papers } | undefined;

  function check(): void {
    const { doc } = view.state;
    running = { doc, papers: { ...opened, text: doc.toString() } };
    worker.send({ type: 'check', papers: running.papers, stem });
  }

  const worker = startWorker((reply) => {
    if (reply.type === 'rings') return void (rings.value = reply.rings);
    if (reply.type === 'failed') notice.value = reply.message;
    const done = running;
    running = undefined;
    if (done?.doc !== view.state.doc) check();
    if (!done || reply.type !== 'checked') return;
    batch(() => {
      checked.value = { doc: done.doc, diagnostics: reply.diagnostics };
      terms.value = reply.terms;
      if (reply.outline) [sound.value, outline.value] = [done.papers, reply.outline];
    });
  });
  revision.subscribe(() => running ?? check());
  const contact = computed(() => (part.value?.section === 'contacts' ? part.value.name : null));
  effect(() => sound.value && worker.send({ type: 'rings', id: contact.value }));
  return { checked, sound, outline, terms, rings, explored: signal() };
}
