/** One mission under edit. The text is the only copy: the map and the forms read it, and change it by edits to it. */
import { isolateHistory } from '@codemirror/commands';
import { EditorView, type ViewUpdate } from '@codemirror/view';
import { batch, computed, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import type { Node } from 'jsonc-parser';
import type { Edit } from '../../authoring/edits.js';
import { plainOf } from '../../authoring/line-ends.js';
import { idsIn, type Lexicon } from '../../authoring/names.js';
import { withIncluded } from '../../authoring/needed-files.js';
import { flagPartsOf, KEYED_SECTIONS, partAt, partNamed, partsOf, type Part } from '../../authoring/parts.js';
import type { Renamed } from '../../authoring/rename.js';
import { isSamePath, wordsAt, type Parsed } from '../../authoring/tree.js';
import type { Path } from '../../content/diagnostic.js';
import { parseSyntax } from '../../content/read/json/syntax.js';
import type { MissionFiles } from '../mission-files.js';
import { createChecker, type Checker } from './checker.js';
import { createMissionText, type MissionText } from './mission-text.js';
import { createTextView } from './text-view.js';

/** The map and the form follow once typing pauses, since a parse of a long mission would be felt on each key. */
const PARSE_AFTER_MS = 300;

export interface EditorModel extends Checker {
  readonly view: EditorView;
  readonly host: HTMLElement;
  readonly text: MissionText;
  /** The last text whose structure parsed, so that half-typed JSON does not empty the map or the form. */
  readonly parsed: ReadonlySignal<Parsed | undefined>;
  /** The same tree, with the files that it includes. */
  readonly whole: ReadonlySignal<Node | undefined>;
  readonly isBroken: ReadonlySignal<boolean>;
  readonly title: () => string | undefined;
  readonly parts: ReadonlySignal<readonly Part[]>;
  readonly part: ReadonlySignal<Part | undefined>;
  readonly lexicon: ReadonlySignal<Lexicon>;
  /** The deal to preview and to playtest. With null, the first. */
  readonly deal: Signal<string | null>;
  readonly notice: Signal<string | null>;
  /** Those that shared files must follow. Undone ones are kept, since they may be redone. */
  readonly renames: Signal<readonly Renamed[]>;
  /** Each is one step to undo, but for `isTyping` ones, which run together as keys do. */
  readonly change: (
    make: (parsed: Parsed) => readonly Edit[],
    options?: { isTyping?: boolean; selects?: Path },
  ) => void;
  readonly select: (path: Path) => void;
}

export function createEditorModel(files: MissionFiles, stem: string | undefined): EditorModel {
  const [isBroken, notice] = [signal(false), signal<string | null>(null)];
  const parsed = signal<Parsed>();
  const selected = signal<Path>(['meta']);
  const parts = computed(() =>
    parsed.value ? [...partsOf(parsed.value.root), ...flagPartsOf(parsed.value.root)] : [],
  );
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

  /** Text from elsewhere, or an undo, may move the selected part up or down its list, or rename it in its place. */
  function findAgain({ section, name }: Part, place: number): void {
    if (part.value?.section === section && part.value.name === name) return;
    const found = partNamed(parts.value, section, name) ?? (KEYED_SECTIONS[section] && parts.value[place]);
    if (found && found.section === section) selected.value = found.path;
  }

  function parse(partToKeep?: Part): void {
    clearTimeout(timer);
    timer = undefined;
    const source = text.plain.value;
    const place = partToKeep ? parts.value.indexOf(partToKeep) : -1;
    const { root, complaints } = parseSyntax(source);
    batch(() => {
      isBroken.value = root?.type !== 'object' || complaints.length > 0;
      if (root?.type === 'object' && !(isBroken.value && parsed.value)) parsed.value = { text: source, root };
      if (partToKeep) findAgain(partToKeep, place);
      followCursor();
    });
  }

  function catchUp(): void {
    if (timer !== undefined) parse();
  }

  function onUpdate({ docChanged, selectionSet, state, transactions }: ViewUpdate): void {
    if (!docChanged) return selectionSet && timer === undefined ? followCursor() : undefined;
    clearTimeout(timer);
    [doc.value, notice.value] = [state.doc, null];
    // Only typing may leave the form behind. It would write what it shows back over any other change.
    if (transactions.some((each) => each.isUserEvent('input') || each.isUserEvent('delete')))
      timer = setTimeout(() => parse(), PARSE_AFTER_MS);
    else parse(part.value);
  }

  const { view, host } = createTextView(
    plainOf(files.text),
    () => ({ terms: checker.terms.value, beside: text.beside.value }),
    onUpdate,
  );
  const doc = signal(view.state.doc);
  const text: MissionText = createMissionText(view, doc, files);
  host.addEventListener('focusout', catchUp);
  parse();
  const checker: Checker = createChecker({ text, part, deal, notice }, stem);

  function select(path: Path): void {
    selected.value = path;
    const anchor = part.value?.node.offset;
    if (anchor === undefined || isBroken.value || timer !== undefined) return;
    const pageTop = scrollY;
    view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: 'start', yMargin: 40 }),
    });
    // In the next frame CodeMirror scrolls the page too, which on a phone takes the map or the form from under the finger.
    requestAnimationFrame(() => scrollTo(scrollX, pageTop));
  }

  const change: EditorModel['change'] = (make, { isTyping, selects } = {}) => {
    catchUp();
    if (isBroken.value || !parsed.value)
      return void (notice.value = 'The text has a syntax error. Mend that first, or undo it.');
    view.dispatch({
      changes: make(parsed.value),
      ...(isTyping
        ? { userEvent: 'input.type' }
        : { userEvent: 'input', annotations: isolateHistory.of('full') }),
    });
    catchUp();
    // Moving the text's cursor would make each key a step of its own to undo.
    if (selects && isTyping) selected.value = selects;
    else if (selects) select(selects);
  };

  const whole = computed(() => parsed.value && withIncluded(parsed.value.root, text.beside.value));
  const lexicon = computed(() => ({ ids: idsIn(whole.value), terms: checker.terms.value }));
  return {
    ...checker,
    view,
    host,
    text,
    parsed,
    whole,
    isBroken,
    title: () => wordsAt(parsed.value?.root, 'meta', 'title'),
    parts,
    part,
    lexicon,
    deal,
    notice,
    renames: signal([]),
    change,
    select,
  };
}

export const dealOf = ({ deal, lexicon }: EditorModel): string | null => {
  const deals = lexicon.value.ids.deal ?? [];
  return deals.find((id) => id === deal.value) ?? deals[0] ?? null;
};
