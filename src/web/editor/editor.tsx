/** The editor's entry: finds what the address asks to edit, or else asks the author. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { KEY_PREFIX } from '../../authoring/file-api.js';
import { unpackLink } from '../share-link.js';
import { linkInAddress } from '../site.js';
import { fileRequests } from './file-requests.js';
import { openCopy, openDraft, openFile, openNew, type Opened } from './opening.js';
import { Start } from './start.js';
import './styles/index.css';
import { Workbench } from './workbench.js';

async function openedByAddress(): Promise<Opened | null> {
  const { hash, href, search } = location;
  if (hash.startsWith(KEY_PREFIX)) return openFile(fileRequests(href, hash.slice(KEY_PREFIX.length)));
  const [link, draftId] = [linkInAddress(), new URLSearchParams(search).get('edit')];
  if (link !== undefined) return openCopy(await unpackLink(link));
  return draftId ? openDraft(draftId) : null;
}

export function EditorPage(): JSX.Element | null {
  const [opened, setOpened] = useState<Opened | Error | null>();
  useEffect(() => void openedByAddress().then(setOpened, setOpened), []);
  if (opened === undefined) return null;
  return opened === null || opened instanceof Error ? (
    <Start fault={opened?.message} onOpen={(files) => void files.then(openNew).then(setOpened, setOpened)} />
  ) : (
    <Workbench opened={opened} />
  );
}
