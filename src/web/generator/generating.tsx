/** Shown while a mission is drawn and proved. It does not say why a draw failed, which could hint at the next. */
import type { JSX } from 'preact';
import type { Progress } from './messages.js';

export const Generating = ({ progress }: { progress?: Progress | null | undefined }): JSX.Element => (
  <div class="generating" role="status">
    <progress aria-label="Drawing up the mission" />
    <p>
      {!progress
        ? 'Drawing up a mission…'
        : progress.draw === 1
          ? 'Playing the mission through, to prove that it is fair…'
          : `That one was not fair. Proving draw ${progress.draw}…`}
    </p>
  </div>
);
