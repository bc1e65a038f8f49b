/** One page of the manual, which the build has set from docs/. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { addressOfManual, KEEP_MANUAL, MANUAL_FOLDER, type ManualPage } from '../manual-files.js';
import './manual.css';
import { ErrorPage, Loading } from './placeholders.js';

const UNREACHABLE =
  'The site could not be reached. Open the manual once while online, and it is kept for offline use.';

async function fetchPage(name: string): Promise<ManualPage> {
  const response = await fetch(`${MANUAL_FOLDER}${encodeURIComponent(name)}.json`).catch(() => undefined);
  if (response?.status === 404) throw new Error(`The manual has no page “${name}”.`);
  if (!response?.ok) throw new Error(UNREACHABLE);
  return (await response.json()) as ManualPage;
}

function onShown({ title }: ManualPage): void {
  document.title = `${title} · Horizon Command`;
  // The browser looked for the anchor before the text had come.
  document.getElementById(location.hash.slice(1))?.scrollIntoView();
  if ('serviceWorker' in navigator)
    void navigator.serviceWorker.ready.then(({ active }) => active?.postMessage(KEEP_MANUAL));
}

export function Manual({ name }: { name: string }): JSX.Element {
  const [page, setPage] = useState<ManualPage | Error>();
  useEffect(() => void fetchPage(name).then(setPage, setPage), [name]);
  useEffect(() => {
    if (page && !(page instanceof Error)) onShown(page);
  }, [page]);
  const guideLink = <a href={addressOfManual()}>Player’s guide</a>;
  if (!page) return <Loading />;
  if (page instanceof Error)
    return (
      <ErrorPage title="This page could not be opened" text={page.message}>
        {guideLink}
      </ErrorPage>
    );
  return (
    <main class="page manual">
      <nav class="actions">
        <a href="./">Missions</a>
        {guideLink}
        <a href={addressOfManual('playing')}>Playing</a>
        <a href={`${addressOfManual('playing')}#controls`}>Controls</a>
        <a href={addressOfManual('glossary')}>Glossary</a>
      </nav>
      <article class="prose" dangerouslySetInnerHTML={{ __html: page.html }} />
    </main>
  );
}
