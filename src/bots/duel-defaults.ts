/** The library's `duel` and the command share these. */
export const DUEL_DEFAULTS = { seat: 'rival', seeds: 100, firstSeed: 1 };
