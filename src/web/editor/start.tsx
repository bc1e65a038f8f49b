/** Where an author begins: a new mission, a file, a copy of a listed one, or a draft. */
import { parse, parseTree } from 'jsonc-parser';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { applied, layOut, removeAt } from '../../authoring/edits.js';
import { theatreFileNamedIn } from '../../authoring/needed-files.js';
import type { CatalogueEntry, ListedMission } from '../../content/read/catalogue.js';
import { PersistenceWarning } from '../ui/persistence-warning.js';
import { Picker } from '../ui/picker.js';
import { DeleteButton, SavedAt } from '../ui/saved-list.js';
import type { MissionFiles } from '../mission-files.js';
import { addressWith, fetchCatalogue, fetchPack, missionsFolder } from '../site.js';
import { ActionMenu } from './action-menu.js';
import { deleteDraft, listDrafts } from './drafts.js';
import { readPicked } from './opening.js';

const STARTERS = Object.entries(
  import.meta.glob<string>('../../../starters/*.jsonc', { query: '?raw', import: 'default', eager: true }),
).map(([path, text]) => ({ theatre: path.replace(/.*\/|\.jsonc$/g, ''), text }));

/** Its `$schema` is a path, which leads nowhere from a download. */
function example(text: string): string {
  const root = parseTree(text);
  return root ? applied(text, removeAt({ text, root }, ['$schema'])) : text;
}

/** The example's ship, crew and last outcome, and nothing else. */
function emptied(text: string): string {
  const { meta, outcomes, ...rest } = parse(example(text)) as { meta: object; outcomes: object[] };
  const words = {
    id: 'untitled',
    title: 'Untitled',
    briefing: 'What the player is told.',
    origin: undefined,
  };
  const unused = { environment: undefined, templates: undefined, groups: undefined, events: undefined };
  const last = { ...outcomes.at(-1), id: 'over', title: 'Over', debrief: 'How it went.' };
  return `${layOut({ schemaVersion: 1, meta: { ...meta, ...words }, ...rest, ...unused, contacts: [], nodes: [], objectives: [], outcomes: [last] })}\n`;
}

async function copyOf({ stem }: ListedMission): Promise<MissionFiles> {
  const { mission: text, theatre, files = [] } = await fetchPack(missionsFolder(), stem);
  const named = theatreFileNamedIn(text);
  const isApart = named !== undefined && theatre !== null && !files.some(([name]) => name === named);
  const beside = isApart ? [...files, [named, theatre] as const] : files;
  return { name: `${stem}.json`, text, beside };
}

export function Start({
  fault,
  onOpen,
}: {
  fault: string | undefined;
  onOpen: (files: Promise<MissionFiles>) => void;
}): JSX.Element {
  const [drafts, setDrafts] = useState(listDrafts);
  const [catalogue, setCatalogue] = useState<CatalogueEntry[]>([]);
  useEffect(() => void fetchCatalogue(missionsFolder()).then(setCatalogue, () => undefined), []);
  const listed = catalogue.filter((entry) => 'id' in entry);
  const begin = (text: string): void => onOpen(Promise.resolve({ name: 'untitled.json', text, beside: [] }));
  function remove(id: string): void {
    deleteDraft(id);
    setDrafts(listDrafts());
  }
  return (
    <main class="page">
      <header>
        <a href="./">Missions</a>
        <h1>Make a mission</h1>
        <p>Put contacts on the map, give one of them a lie, and let the crew argue about it.</p>
      </header>
      {fault && (
        <p class="fault" role="alert">
          {fault}
        </p>
      )}
      <div class="campaigns">
        {STARTERS.map(({ theatre, text }) => (
          <div key={theatre} role="group" aria-label={theatre}>
            <h2>{theatre}</h2>
            <p class="actions">
              <button type="button" class="primary" onClick={() => begin(example(text))}>
                Start from an example
              </button>
              <button type="button" class="link" onClick={() => begin(emptied(text))}>
                Start from nothing
              </button>
            </p>
          </div>
        ))}
      </div>
      <h2>Or open one</h2>
      <p class="actions">
        <Picker label="Open a mission file" onOpen={(files) => onOpen(readPicked(files))} />
        <ActionMenu
          label="Copy a mission"
          actions={listed.map((entry) => ({ name: entry.title, run: () => onOpen(copyOf(entry)) }))}
        />
      </p>
      {drafts.length > 0 && <h2>Your drafts</h2>}
      <table class="games" aria-label="Your drafts">
        <tbody>
          {drafts.map(([id, { title, savedMs, version, name }]) => (
            <tr key={id}>
              <th scope="row">
                <a href={addressWith({ edit: id })}>{title}</a>{' '}
                {version !== undefined && <small>unsaved changes to {name}</small>}
              </th>
              <td>
                <SavedAt savedMs={savedMs} />
              </td>
              <td>
                <DeleteButton onDelete={() => remove(id)} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {drafts.length > 0 && <PersistenceWarning />}
    </main>
  );
}
