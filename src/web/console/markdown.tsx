import { micromark } from 'micromark';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';

/** An image would be a request to a host of the author's choosing. Micromark escapes raw HTML by itself. */
const NO_IMAGES = { disable: { null: ['labelStartImage'] } };

export function Markdown({ text }: { text: string }): JSX.Element {
  const html = useMemo(() => micromark(text, { extensions: [NO_IMAGES] }), [text]);
  return <div class="prose" dangerouslySetInnerHTML={{ __html: html }} />;
}
