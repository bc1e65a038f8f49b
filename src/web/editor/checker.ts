/** Keeps the diagnostics up with the text. One check runs at a time, and the next is of whatever has been typed by then. */
import type { Text } from '@codemirror/state';
import type { EditorView } from '@codemirror/view';
import { batch, computed, effect, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import type { Names } from '../../authoring/names.js';
import type { Outline, Reaches } from '../../authoring/outline.js';
import type { Part } from '../../authoring/parts.js';
import type { Diagnostic } from '../../content/diagnostic.js';
import type { Report } from '../../explore/report.js';
import type { MissionFiles } from '../mission-files.js';
import { startWorker } from './start-worker.js';

export interface Checker {
  /** The latest diagnostics, and the text that they are about. */
  readonly checked: ReadonlySignal<
    { readonly doc: Text; readonly diagnostics: readonly Diagnostic[] } | undefined
  >;
  /** The latest text that loads, and what was learned from it. */
  readonly loadable: ReadonlySignal<MissionFiles | undefined>;
  readonly outline: ReadonlySignal<Outline | undefined>;
  /** The theatre's words. */
  readonly terms: ReadonlySignal<Names | undefined>;
  /** Of the ship and the selected contact. */
  readonly rings: ReadonlySignal<Reaches | undefined>;
  /** The explorer's last, and the text that it explored. */
  readonly explored: Signal<{ readonly report: Report; readonly files: MissionFiles } | undefined>;
}

interface Watched {
  readonly view: EditorView;
  readonly revision: ReadonlySignal<number>;
  readonly part: ReadonlySignal<Part | undefined>;
  readonly notice: Signal<string | null>;
}

export function createChecker(
  { view, revision, part, notice }: Watched,
  opened: MissionFiles,
  stem: string | undefined,
): Checker {
  const checked = signal<Checker['checked']['value']>();
  const [loadable, outline, rings] = [signal<MissionFiles>(), signal<Outline>(), signal<Reaches>()];
  const terms = signal<Names>();
  let running: { doc: Text; files: MissionFiles } | undefined;

  function check(): void {
    const { doc } = view.state;
    running = { doc, files: { ...opened, text: doc.toString() } };
    worker.send({ type: 'check', files: running.files, stem });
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
      if (reply.outline) [loadable.value, outline.value] = [done.files, reply.outline];
    });
  });
  revision.subscribe(() => running ?? check());
  const contact = computed(() => (part.value?.section === 'contacts' ? part.value.name : null));
  effect(() => loadable.value && worker.send({ type: 'rings', id: contact.value }));
  return { checked, loadable, outline, terms, rings, explored: signal() };
}
