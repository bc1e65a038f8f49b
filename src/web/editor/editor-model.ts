/** One mission under edit. The text is the only truth: the map and the forms read it, and change it by edits to it. */
import { isolateHistory } from '@codemirror/commands';
import { EditorView, type ViewUpdate } from '@codemirror/view';
import { batch, computed, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import type { Edit } from '../../authoring/edits.js';
import { plainOf } from '../../authoring/line-ends.js';
import { idsIn, type Lexicon } from '../../authoring/names.js';
import { partAt, partsOf, type Part } from '../../authoring/parts.js';
import { isSamePath, type Parsed } from '../../authoring/tree.js';
import type { Path } from '../../content/diagnostic.js';
import { parseSyntax } from '../../content/json/syntax.js';
import type { MissionFiles } from '../mission-files.js';
import { createChecker, type Checker } from './checker.js';
import { createText } from './text.js';

/** The map and the form follow once typing pauses, since a parse of a long mission would be felt on each key. */
const PARSE_AFTER_MS = 300;

export interface EditorModel extends Checker {
  readonly view: EditorView;
  readonly host: HTMLElement;
  /** Rises with each change to the text. */
  readonly revision: ReadonlySignal<number>;
  /** The last text whose structure was beyond doubt, so that half-typed JSON blanks nothing. */
  readonly parsed: ReadonlySignal<Parsed | undefined>;
  readonly isBroken: ReadonlySignal<boolean>;
  readonly parts: ReadonlySignal<readonly Part[]>;
  readonly part: ReadonlySignal<Part | undefined>;
  readonly lexicon: ReadonlySignal<Lexicon>;
  /** The deal to preview and to playtest. With null, the first. */
  readonly deal: Signal<string | null>;
  readonly notice: Signal<string | null>;
  /** Each is one step to undo, but for `isTyping` ones, which run together as keys do. */
  readonly change: (
    make: (parsed: Parsed) => readonly Edit[],
    options?: { isTyping?: boolean; selects?: Path },
  ) => void;
  readonly select: (path: Path) => void;
}

export function createEditorModel(files: MissionFiles, stem: string | undefined): EditorModel {
  const [revision, isBroken, notice] = [signal(0), signal(false), signal<string | null>(null)];
  const parsed = signal<Parsed>();
  const selected = signal<Path>(['meta']);
  const parts = computed(() => (parsed.value ? partsOf(parsed.value.root) : []));
  const part = computed(
    () => parts.value.find(({ path }) => isSamePath(path, selected.value)) ?? parts.value[0],
  );
  const deal = signal<string | null>(null);
  part.subscribe((now) => now?.section === 'deals' && (deal.value = now.name));
  let timer: ReturnType<typeof setTimeout> | undefined;

  function followCursor(): void {
    const found = !isBroken.value && view.hasFocus && partAt(parts.value, view.state.selection.main.head);
    if (found) selected.value = found.path;
  }

  function parse(): void {
    clearTimeout(timer);
    timer = undefined;
    const text = view.state.doc.toString();
    const { root, complaints } = parseSyntax(text);
    batch(() => {
      isBroken.value = root?.type !== 'object' || complaints.length > 0;
      if (root?.type === 'object' && !(isBroken.value && parsed.value)) parsed.value = { text, root };
      followCursor();
    });
  }

  function onUpdate({ docChanged, selectionSet, transactions }: ViewUpdate): void {
    if (!docChanged) return selectionSet && timer === undefined ? followCursor() : undefined;
    clearTimeout(timer);
    // After an undo, or a change on disk, the map must not go on showing a handle that is no longer there.
    const isTyped = transactions.some((each) => each.isUserEvent('input') || each.isUserEvent('delete'));
    timer = setTimeout(parse, isTyped ? PARSE_AFTER_MS : 0);
    [revision.value, notice.value] = [revision.value + 1, null];
  }

  const { view, host } = createText(plainOf(files.text), () => checker.terms.value, onUpdate);
  parse();
  const checker: Checker = createChecker({ view, revision, part, notice }, files, stem);

  function select(path: Path): void {
    selected.value = path;
    const anchor = part.value?.node.offset;
    if (anchor === undefined || isBroken.value || timer !== undefined) return;
    view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: 'start', yMargin: 40 }),
    });
  }

  const change: EditorModel['change'] = (make, { isTyping, selects } = {}) => {
    if (timer !== undefined) parse();
    if (isBroken.value || !parsed.value)
      return void (notice.value = 'The text has a syntax error. Mend that first, or undo it.');
    view.dispatch({
      changes: make(parsed.value),
      ...(isTyping ? { userEvent: 'input.type' } : { annotations: isolateHistory.of('full') }),
    });
    parse();
    if (selects) select(selects);
  };

  const lexicon = computed(() => ({ ids: idsIn(parsed.value?.root), terms: checker.terms.value }));
  return {
    ...checker,
    view,
    host,
    revision,
    parsed,
    isBroken,
    parts,
    part,
    lexicon,
    deal,
    notice,
    change,
    select,
  };
}

export const dealOf = ({ deal, lexicon }: EditorModel): string | null => {
  const deals = lexicon.value.ids.deal ?? [];
  return deals.find((id) => id === deal.value) ?? deals[0] ?? null;
};
