import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { useModule } from './use-module.js';

/** `html` is the same text, if the site has set it already. */
export function Markdown({ text, html }: { text: string; html?: string | undefined }): JSX.Element {
  const setter = useModule(() => import('../../content/model/markdown.js'), html === undefined);
  const set = useMemo(
    () => html ?? (setter && 'htmlOf' in setter ? setter.htmlOf(text) : undefined),
    [text, html, setter],
  );
  return set === undefined ? (
    <div key="plain" class="prose">
      {setter && text}
    </div>
  ) : (
    <div class="prose" dangerouslySetInnerHTML={{ __html: set }} />
  );
}
