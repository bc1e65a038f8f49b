/** The editor's entry: finds what the address asks to edit, or else asks the author. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { KEY_PREFIX } from '../../authoring/file-api.js';
import type { MissionFiles } from '../mission-files.js';
import { unpackLink } from '../share-link.js';
import { newId } from '../storage/ids.js';
import { linkInAddress } from '../site.js';
import { readDraft } from './drafts.js';
import { askForFile, type Opened } from './filing.js';
import { Start } from './start.js';
import './styles/index.css';
import { Workbench } from './workbench.js';

const asNew = (files: MissionFiles): Opened => ({ id: newId(), files });

async function openedByAddress(): Promise<Opened | null> {
  const file = location.hash.startsWith(KEY_PREFIX) && (await askForFile('POST'));
  if (file) {
    const { id, name, beside } = file;
    const { text, version = file.version } = readDraft(id) ?? file;
    return { id, files: { name, text, beside }, disk: { file, version } };
  }
  const [link, id] = [linkInAddress(), new URLSearchParams(location.search).get('edit')];
  if (link !== undefined) return asNew(await unpackLink(link));
  if (!id) return null;
  const draft = readDraft(id);
  if (!draft) throw new Error('This browser has no such draft. To pass a mission on, use Share.');
  const files = { name: draft.name, text: draft.text, beside: draft.beside };
  // Changes to a file stay as they are, for the next "horizon edit" of it.
  return draft.version === undefined ? { id, files } : asNew(files);
}

export function EditorPage(): JSX.Element | null {
  const [opened, setOpened] = useState<Opened | Error | null>();
  useEffect(() => void openedByAddress().then(setOpened, setOpened), []);
  if (opened === undefined) return null;
  return opened === null || opened instanceof Error ? (
    <Start fault={opened?.message} onOpen={(files) => void files.then(asNew).then(setOpened, setOpened)} />
  ) : (
    <Workbench opened={opened} />
  );
}
