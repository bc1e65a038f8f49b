import { ticksToSeconds } from '../../math/units.js';
import { toAcmi } from '../../recording/acmi.js';
import { packRecording } from '../../recording/file.js';
import type { Recording } from '../../recording/format.js';
import type { Download } from '../protocol.js';

export async function fileFor(
  what: Download,
  recording: Recording,
): Promise<{ name: string; content: Blob }> {
  const { orders, log } = recording;
  const stem = log.mission.id.replace(/[^\p{L}\p{N}-]+/gu, '-');
  const file = (extension: string, content: BlobPart): { name: string; content: Blob } => ({
    name: `${stem}.${extension}`,
    content: new Blob([content], { type: 'application/octet-stream' }),
  });
  if (what === 'recording') return file('horizon', await packRecording(recording));
  if (what !== 'script') return file(`${what}.txt.acmi`, toAcmi(log, what));
  return file(
    'script.json',
    JSON.stringify(
      orders.map(({ tick, ...order }) => ({ at: ticksToSeconds(tick), ...order })),
      null,
      2,
    ),
  );
}
