import type { Theatre } from '../model/theatre.js';
import { buildTheatre } from './build-theatre.js';
import { loadTheatreWith, type TheatreSource } from './load-theatre.js';
import { SHIPPED_FILES, type ShippedFile } from './shipped-files.js';

function load({ id, text, checked }: ShippedFile): Theatre {
  const loaded = checked
    ? buildTheatre(checked(), text(), { isChecked: true })
    : loadTheatreWith(text(), { theatres: SHIPPED_THEATRES });
  if (loaded.theatre) return loaded.theatre;
  const faults = 'problems' in loaded ? loaded.problems : loaded.diagnostics;
  throw new Error(`The shipped theatre "${id}" is faulty: ${faults.map(({ message }) => message).join(' ')}`);
}

/** Each is loaded when it is first wanted, so that a command does not pay for the others. */
function lazySource(file: ShippedFile): TheatreSource {
  let loaded: Theatre | undefined;
  return {
    id: file.id,
    open: () => (loaded ??= load(file)),
    get text() {
      return file.isWhole ? file.text() : undefined;
    },
  };
}

/** The first is the default. */
export const SHIPPED_THEATRES: readonly TheatreSource[] = SHIPPED_FILES.map(lazySource);

export const shippedTheatres = (): Theatre[] => SHIPPED_THEATRES.map(({ open }) => open());
