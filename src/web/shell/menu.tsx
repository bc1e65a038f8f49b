import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { CatalogueEntry } from '../../content/catalogue.js';
import { fetchCatalogue } from '../site.js';

const MOST_FAULTS = 5;

function Entry({ entry }: { entry: CatalogueEntry }): JSX.Element {
  if ('faults' in entry)
    return (
      <div>
        <b>{entry.stem}</b> <small>cannot be played</small>
        <p class="fault">
          {entry.faults.slice(0, MOST_FAULTS).join('\n')}
          {entry.faults.length > MOST_FAULTS && `\n…and ${entry.faults.length - MOST_FAULTS} more.`}
        </p>
      </div>
    );
  return (
    <a href={`?${new URLSearchParams({ mission: entry.stem })}`}>
      <b>{entry.title}</b> <small>Difficulty {entry.difficulty} of 5</small> <span>{entry.subtitle}</span>
    </a>
  );
}

export function Menu({ folder }: { folder: string }): JSX.Element {
  const [catalogue, setCatalogue] = useState<CatalogueEntry[] | Error>([]);
  useEffect(() => void fetchCatalogue(folder).then(setCatalogue, setCatalogue), [folder]);
  return (
    <main class="page">
      <header>
        <h1>Horizon Command</h1>
        <p>A mark on the scope is closing. Your crew disagrees about what it is. The decision is yours.</p>
      </header>
      <h2>Missions</h2>
      {catalogue instanceof Error ? (
        <p class="fault" role="alert">
          {catalogue.message}
        </p>
      ) : (
        <ul class="missions">
          {catalogue.map((entry) => (
            <li key={entry.stem}>
              <Entry entry={entry} />
            </li>
          ))}
        </ul>
      )}
    </main>
  );
}
