/** Input past these is refused before any real work is spent on it. */
export const LIMITS = {
  fileBytes: 10 * 1024 * 1024,
  nesting: 64,
  contacts: 10_000,
  /** Each of these senses all the others. */
  shipsWithPlants: 2000,
  /** In all of a mission's areas together. */
  chunks: 5000,
  nodes: 10_000,
  events: 10_000,
  /** An event that happens more often than this on one tick is taken to be in a loop. */
  eventRepeats: 100,
  /** The shots of one order to fire. */
  /** Placing gear takes time by the square of the number of items. */
  fitItems: 1000,
  volley: 100,
  missionS: 24 * 60 * 60,
  /** Keeps every squared distance and speed far from overflow. */
  magnitude: 1_000_000,
  /** Keeps every quotient far from overflow. */
  smallest: 0.000_001,
  /** Past this many, a file is not a mission with mistakes, and listing more helps nobody. */
  errors: 1000,
} as const;

export const TOO_LARGE = `The file is larger than the limit of ${LIMITS.fileBytes / 1024 / 1024} MB. Split it or shorten it.`;
