/** The page's requests to `horizon edit`. Each throws an Error whose message is for the author. */
import { CHANGED_ON_DISK, FILE_PATH, type FileOnDisk } from '../../authoring/file-api.js';

export interface FileRequests {
  readonly read: () => Promise<FileOnDisk>;
  /** Gives null, and writes nothing, if the file is there and is not that version. */
  readonly write: (text: string, version: string) => Promise<FileOnDisk | null>;
}

const STOPPED = '"horizon edit" has stopped. Start it again: your changes are kept in this browser.';

async function fileIn(response: Response): Promise<FileOnDisk> {
  if (!response.ok) throw new Error(await response.text());
  return (await response.json()) as FileOnDisk;
}

export function fileRequests(pageAddress: string, key: string): FileRequests {
  const send = (method: string, body: string | null, version = ''): Promise<Response> =>
    fetch(new URL(FILE_PATH, pageAddress), {
      method,
      body,
      headers: { Authorization: `Bearer ${key}`, 'If-Match': version },
    }).catch((cause: unknown) => {
      throw new Error(STOPPED, { cause });
    });
  return {
    read: () => send('POST', null).then(fileIn),
    async write(text, version) {
      const response = await send('PUT', text, version);
      return response.status === CHANGED_ON_DISK ? null : fileIn(response);
    },
  };
}
