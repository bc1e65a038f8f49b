/** What a picked file is, by its first bytes, since a browser or a messenger may have renamed it. */
import { HEAD_BYTES, isRecording, namesFormat } from '../../recording/file.js';
import { BACKUP_FORMAT } from '../storage/backup.js';

/** Anything that is not known is taken for a recording, whose reader says what is wrong with it. */
export async function kindOfFile(file: File): Promise<'backup' | 'mission' | 'recording'> {
  const head = new Uint8Array(await file.slice(0, HEAD_BYTES).arrayBuffer());
  if (isRecording(head)) return 'recording';
  if (namesFormat(head, BACKUP_FORMAT)) return 'backup';
  const isJson = /\.jsonc?$/i.test(file.name) || /^\s*(\{|\/[/*])/.test(new TextDecoder().decode(head));
  return isJson ? 'mission' : 'recording';
}
