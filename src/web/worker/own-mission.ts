/** A mission that the player has picked or been sent a link to. It is not trusted. */
import type { Mission } from '../../content/model/mission.js';
import { loadMission } from '../../content/read/shipped.js';
import { listFaults, readerBeside, readMissionFiles, unusedFileFaults } from '../mission-files.js';
import { unpackLink } from '../share-link.js';

const MOST_FAULTS = 20;

export async function openOwnMission(
  source: { files: readonly File[] } | { link: string },
): Promise<Mission> {
  const files = await ('link' in source ? unpackLink(source.link) : readMissionFiles(source.files));
  const read = new Set<string>();
  const { mission, diagnostics } = loadMission(files.text, {
    readBeside(name) {
      read.add(name.normalize());
      return readerBeside(files)(name);
    },
  });
  const faults = [
    ...diagnostics
      .filter(({ severity }) => severity === 'error')
      .map(({ line, column, message }) => `${files.name}:${line}:${column}: ${message}`),
    ...(mission && 'files' in source ? unusedFileFaults(files, (name) => read.has(name.normalize())) : []),
  ];
  if (mission && faults.length === 0) return mission;
  throw new Error(listFaults(faults, MOST_FAULTS));
}
