/** Apart from the players, so that the command line can list them without loading the engine. */
export const PLAYER_NAMES = ['idle', 'reckless', 'careful', 'random'] as const;
export type PlayerName = (typeof PLAYER_NAMES)[number];
