/** The foot of the menu: files in and out, and whether the browser has promised to keep what it holds. */
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { download } from '../ui/download.js';
import { Picker } from '../ui/picker.js';
import { listDrafts } from '../editor/drafts.js';
import type { Source } from '../protocol.js';
import { PersistenceWarning } from '../ui/persistence-warning.js';
import type { Imported } from './import-export.js';

const importExport = (): Promise<typeof import('./import-export.js')> => import('./import-export.js');

export function FileActions({
  hasGames,
  onOpen,
  onImported,
}: {
  hasGames: boolean;
  onOpen: (source: Source) => void;
  onImported: () => void;
}): JSX.Element {
  const [lines, setLines] = useState<readonly Imported[]>([]);
  const report = useRef<HTMLDivElement>(null);
  // A file may be dropped at the top of the page, far from here.
  useEffect(() => {
    if (lines.length > 0) report.current?.scrollIntoView({ block: 'center' });
  }, [lines, hasGames]);

  async function open(files: File[]): Promise<void> {
    const opened = await (await importExport()).openPicked(files);
    if (!Array.isArray(opened)) return onOpen(opened);
    setLines(opened);
    onImported();
  }

  async function save(): Promise<void> {
    const file = await (await importExport()).exportEverything();
    download(`horizon-command-${new Date().toISOString().slice(0, 10)}.backup.json`, file);
  }

  const explain = (outcome: string) => (thrown: unknown) =>
    setLines([{ text: `${outcome} ${(thrown as Error).message}`, isFault: true }]);

  const hasWork = hasGames || listDrafts().length > 0;
  return (
    <>
      {hasWork && <PersistenceWarning />}
      <p class="actions">
        {hasWork && (
          <button
            type="button"
            class="link"
            onClick={({ detail }) => void (detail > 1 || save().catch(explain('Nothing was exported.')))}
          >
            Export a backup of all games, tours and drafts
          </button>
        )}
        <Picker
          label="Open a recording, a mission or a backup"
          onOpen={(files) => void open(files).catch(explain('Nothing was opened.'))}
        />
        <a href="credits.txt">Credits</a>
      </p>
      <div ref={report} class="imported" aria-live="polite">
        {lines.map(({ text, isFault }, index) => (
          <p key={index} class={isFault ? 'fault' : ''}>
            {text}
          </p>
        ))}
      </div>
    </>
  );
}
