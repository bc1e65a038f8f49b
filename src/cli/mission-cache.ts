import { readText } from './files.js';
import { loadMissionFile, type MissionOnDisk } from './content-files.js';

function hasText(path: string, text: string | undefined): boolean {
  try {
    return readText(path) === text;
  } catch {
    return false;
  }
}

/**
 * `loadMissionFile`, but a file is checked again only when its text, or that of a file it names, has changed.
 * Reading costs little beside checking, and unlike a timestamp it cannot miss a quick edit.
 */
export function createMissionCache(): (path: string) => MissionOnDisk {
  const cache = new Map<string, MissionOnDisk>();
  return (path) => {
    const last = cache.get(path);
    const isCurrent =
      last && hasText(path, last.text) && [...last.beside].every(([other, text]) => hasText(other, text));
    if (isCurrent) return last;
    const loaded = loadMissionFile(path);
    cache.set(path, loaded);
    return loaded;
  };
}
