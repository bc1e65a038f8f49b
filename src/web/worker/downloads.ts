import { applyEdits, format, modify } from 'jsonc-parser';
import { readerOf } from '../../content/read/beside.js';
import { withIncludes } from '../../content/read/include.js';
import { openDocument } from '../../content/read/json/document.js';
import { textOf } from '../../content/read/json/tree.js';
import type { MissionSource } from '../../content/read/source.js';
import { ticksToSeconds } from '../../math/units.js';
import { toAcmi } from '../../recording/acmi.js';
import { fileNameFor, type Download } from '../../recording/file-names.js';
import { packRecording } from '../../recording/file.js';
import type { Recording } from '../../recording/format.js';

const withoutMark = (text: string): string => text.replace(/^\uFEFF/, '');

/** A mission that includes files is written afresh with their contents, and so loses its comments. */
function withIncludesInside({ mission, files = [] }: MissionSource): string {
  const document = openDocument(mission);
  const whole = document.root && withIncludes(document, document.root, readerOf(files, 'It is missing.'));
  if (!whole || whole === document.root) return mission;
  const text = textOf(whole);
  return applyEdits(text, format(text, undefined, { insertSpaces: true, tabSize: 2 }));
}

/** One file that plays the same anywhere, whatever theatres are installed there. Both texts keep their comments. */
function withTheatreInside({ mission, theatre }: MissionSource): string {
  if (theatre === null) return mission;
  const text = withoutMark(mission);
  const edits = modify(text, ['meta', 'theatre'], 0, { getInsertionIndex: () => 0 });
  return applyEdits(
    text,
    edits.map((edit) => ({ ...edit, content: edit.content.replace('0', () => `${withoutMark(theatre)}\n`) })),
  );
}

const scriptOf = ({ orders }: Recording): string =>
  JSON.stringify(
    orders
      .filter(({ seat }) => seat === undefined)
      .map(({ tick, ...order }) => ({ at: ticksToSeconds(tick), ...order })),
    null,
    2,
  );

const WRITERS: Record<Download, (recording: Recording) => BlobPart | Promise<BlobPart>> = {
  recording: packRecording,
  script: scriptOf,
  mission: (source) => withTheatreInside({ ...source, mission: withIncludesInside(source) }),
  carry: ({ carry }) => JSON.stringify(carry, null, 2),
  truth: ({ log }) => toAcmi(log, 'truth'),
  belief: ({ log }) => toAcmi(log, 'belief'),
};

export const fileFor = async (
  what: Download,
  recording: Recording,
): Promise<{ name: string; content: Blob }> => ({
  name: fileNameFor(recording.log.mission.id, what),
  content: new Blob([await WRITERS[what](recording)], { type: 'application/octet-stream' }),
});
