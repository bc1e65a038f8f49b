/** A game's difficulty changes how much the crew helps and how long a choice waits. It never changes the dice. */
export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** Whether help that is meant for `hardest` and anything easier is given in a game of that difficulty. */
export const isHelpGiven = (hardest: Difficulty | undefined, difficulty: Difficulty): boolean =>
  hardest === undefined || DIFFICULTIES.indexOf(difficulty) <= DIFFICULTIES.indexOf(hardest);
