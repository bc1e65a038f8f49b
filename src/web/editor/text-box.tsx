import type { Text } from '@codemirror/state';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { MissionText } from './mission-text.js';

/**
 * A box that shows one value of the text, and passes on each keystroke. While it has the caret it may spell that value
 * another way, as "5." spells 5, but it gives way as soon as anything else changes the value.
 */
export function TextBox({
  id,
  text: { doc },
  value,
  type = 'text',
  list,
  onType,
}: {
  id: string;
  text: MissionText;
  value: string;
  type?: 'text' | 'number' | 'prose';
  list?: string | undefined;
  onType: (typed: string) => void;
}): JSX.Element {
  const box = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const [lastValue, typedDoc] = [useRef(value), useRef<Text>(undefined)];

  function show(): void {
    if (!box.current || box.current.value === value) return;
    const { selectionStart: caret, value: before } = box.current as HTMLInputElement;
    box.current.value = value;
    // Writing puts the caret at the end, which is right only if it was there. A number's box has no caret to read.
    if (box.current === document.activeElement && caret !== null && caret < before.length)
      box.current.setSelectionRange(caret, caret);
  }

  useLayoutEffect(() => {
    const isChangedElsewhere = value !== lastValue.current && doc.peek() !== typedDoc.current;
    lastValue.current = value;
    if (isChangedElsewhere || box.current !== document.activeElement) show();
  });

  function onInput(): void {
    onType(box.current?.value ?? '');
    typedDoc.current = doc.peek();
  }

  const shared = { id, ref: box, onInput, onBlur: show };
  if (type === 'prose') return <textarea {...shared} />;
  return type === 'number' ? (
    <input {...shared} type="number" step="any" />
  ) : (
    <input {...shared} list={list} spellcheck={false} />
  );
}
