import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from './dialog.js';
import { Markdown } from './markdown.js';

/** Lets the player read what a ship is being refitted for. */
export function BriefingButton({
  title,
  text,
  html,
}: {
  title: string;
  text: string;
  html?: string | undefined;
}): JSX.Element {
  const [isReading, setReading] = useState(false);
  return (
    <>
      <button type="button" class="link" onClick={() => setReading(true)}>
        Briefing
      </button>
      {isReading && (
        <Dialog label="Briefing" onClose={() => setReading(false)}>
          <h2>{title}</h2>
          <Markdown text={text} html={html} />
        </Dialog>
      )}
    </>
  );
}
