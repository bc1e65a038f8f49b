/** The loader's diagnostics and the explorer's findings, marked in the text and listed under it. */
import { setDiagnostics, type Diagnostic as Mark } from '@codemirror/lint';
import type { Text } from '@codemirror/state';
import { useComputed, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { childAt, membersOf, wordsAt } from '../../authoring/tree.js';
import type { Diagnostic } from '../../content/diagnostic.js';
import type { Finding } from '../../explore/findings.js';
import { counted } from '../../math/format.js';
import type { EditorModel } from './editor-model.js';

const MOST_LISTED = 50;

function markOf({ severity, message, line, column, code }: Diagnostic, doc: Text): Mark {
  const { from: start, text } = doc.line(Math.min(line, doc.lines));
  const from = start + Math.min(column - 1, text.length);
  const token = /^("[^"]*"|[\w.+-]+|.?)/.exec(text.slice(column - 1))?.[0] ?? '';
  return { from, to: from + token.length, severity, message, source: code };
}

/** By id, so that it stays with its subject through edits. */
function markOfFinding({ code, subject, node, message }: Finding, { parts }: EditorModel): Mark[] {
  const section =
    code === 'unreached-outcome'
      ? 'outcomes'
      : code === 'unreached-node' || node !== undefined
        ? 'nodes'
        : code === 'unreached-event' || code === 'event-loop'
          ? 'events'
          : 'meta';
  const part = parts.value.find(
    (each) => each.section === section && (section === 'meta' || each.name === (node ?? subject)),
  );
  const option = membersOf(childAt(part?.node, 'options')).find(
    ([, each]) => wordsAt(each, 'id') === subject,
  );
  const id = childAt(node === undefined ? part?.node : option?.[1], 'id');
  return id
    ? [{ from: id.offset, to: id.offset + id.length, severity: 'warning', message, source: code }]
    : [];
}

export function Problems({ model }: { model: EditorModel }): JSX.Element {
  const { view, checked, explored, isExplored, parsed } = model;
  const marks = useComputed(() => {
    const { doc, diagnostics = [] } = checked.value ?? {};
    const findings = (isExplored.value && explored.value?.report.findings) || [];
    const isParsed = findings.length > 0 && parsed.value?.text === doc?.toString();
    return [
      ...(doc ? diagnostics.map((each) => markOf(each, doc)) : []),
      ...(isParsed ? findings.flatMap((each) => markOfFinding(each, model)) : []),
    ];
  });
  useSignalEffect(() => {
    const latest = marks.value;
    if (checked.value?.doc === view.state.doc) view.dispatch(setDiagnostics(view.state, latest));
  });
  function goTo({ from }: Mark): void {
    view.focus();
    view.dispatch({ selection: { anchor: Math.min(from, view.state.doc.length) }, scrollIntoView: true });
  }
  const errors = marks.value.filter(({ severity }) => severity === 'error').length;
  const [count, noun] = errors > 0 ? [errors, 'error'] : [marks.value.length, 'warning'];
  return (
    <section class="problems" aria-label="Problems">
      <h2 aria-live="polite" class={errors > 0 ? 'hostile' : count > 0 ? 'unknown' : ''}>
        {!checked.value ? 'Checking…' : count === 0 ? 'No problems' : counted(count, noun)}
      </h2>
      <ul>
        {marks.value.slice(0, MOST_LISTED).map((mark, index) => (
          <li key={index}>
            <button type="button" onClick={() => goTo(mark)}>
              <b class={mark.severity === 'error' ? 'hostile' : 'unknown'}>
                {checked.value?.doc.lineAt(mark.from).number}
              </b>
              <span>
                {mark.message} <small>{mark.source}</small>
              </span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
