/** Keeps the diagnostics up with the text. One check runs at a time, and the next is of whatever has been typed by then. */
import type { Text } from '@codemirror/state';
import { batch, computed, effect, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import type { Names } from '../../authoring/names.js';
import type { Outline } from '../../authoring/outline.js';
import type { PartReaches } from '../../authoring/reaches.js';
import type { Part } from '../../authoring/parts.js';
import type { Diagnostic } from '../../content/diagnostic.js';
import type { Report } from '../../explore/report.js';
import { areSameFiles, type MissionFiles } from '../mission-files.js';
import type { MissionText } from './mission-text.js';
import { startWorker } from './start-worker.js';

interface Subject {
  readonly doc: Text;
  readonly files: MissionFiles;
}

export interface Checker {
  /** The latest diagnostics, and the text that they are about. */
  readonly checked: ReadonlySignal<(Subject & { readonly diagnostics: readonly Diagnostic[] }) | undefined>;
  /** The latest text that loads, and what was learned from it. */
  readonly loadable: ReadonlySignal<MissionFiles | undefined>;
  readonly outline: ReadonlySignal<Outline | undefined>;
  /** The theatre's words. */
  readonly terms: ReadonlySignal<Names | undefined>;
  /** Of the ship and the contacts that the selected part is, spawns or orders. */
  readonly rings: ReadonlySignal<PartReaches | undefined>;
  /** The explorer's last, and the text that it explored. */
  readonly explored: Signal<{ readonly report: Report; readonly files: MissionFiles } | undefined>;
  /** The explorer's report is of the text as it now is. Any edit may have mended any of its findings. */
  readonly isExplored: ReadonlySignal<boolean>;
}

interface Watched {
  readonly text: MissionText;
  readonly part: ReadonlySignal<Part | undefined>;
  readonly deal: ReadonlySignal<string | null>;
  readonly notice: Signal<string | null>;
}

export function createChecker({ text, part, deal, notice }: Watched, stem: string | undefined): Checker {
  const checked = signal<Checker['checked']['value']>();
  const [loadable, outline, rings] = [signal<MissionFiles>(), signal<Outline>(), signal<PartReaches>()];
  const terms = signal<Names>();
  let running: Subject | undefined;

  function check(): void {
    running = { doc: text.doc.value, files: text.files() };
    worker.send({ type: 'check', files: running.files, stem });
  }

  const worker = startWorker((reply) => {
    if (reply.type === 'rings') return void (rings.value = reply.rings);
    if (reply.type === 'failed') notice.value = reply.message;
    const done = running;
    running = undefined;
    if (done?.doc !== text.doc.value || done.files.beside !== text.beside.value) check();
    if (!done || reply.type !== 'checked') return;
    batch(() => {
      checked.value = { ...done, diagnostics: reply.diagnostics };
      terms.value = reply.terms;
      if (reply.outline) [loadable.value, outline.value] = [done.files, reply.outline];
    });
  });
  for (const source of [text.doc, text.beside]) source.subscribe(() => running ?? check());
  // Every parse makes new parts, but these change only with the selection.
  const section = computed(() => part.value?.section ?? 'meta');
  const name = computed(() => part.value?.name ?? '');
  effect(
    () =>
      loadable.value &&
      worker.send({ type: 'rings', section: section.value, name: name.value, deal: deal.value }),
  );
  const explored = signal<Checker['explored']['value']>();
  const isExplored = computed(
    () => !!explored.value && !!checked.value && areSameFiles(explored.value.files, checked.value.files),
  );
  return { checked, loadable, outline, terms, rings, explored, isExplored };
}
