/** Best first. */
export const RATINGS = ['S', 'A', 'B', 'C', 'D', 'F', 'INQUIRY'] as const;
export type Rating = (typeof RATINGS)[number];

export const isWin = (rating: Rating): boolean => RATINGS.indexOf(rating) <= RATINGS.indexOf('B');

/** Between a win and a loss lies a draw. */
export const isLoss = (rating: Rating): boolean => RATINGS.indexOf(rating) >= RATINGS.indexOf('F');

/** An outcome with such a rating is passed over if the ship is lost. */
export const needsTheShip = (rating: Rating): boolean => RATINGS.indexOf(rating) <= RATINGS.indexOf('C');
