/** Best first. */
export const RATINGS = ['S', 'A', 'B', 'C', 'D', 'F', 'INQUIRY'] as const;
export type Rating = (typeof RATINGS)[number];

export const isWin = (rating: Rating): boolean => RATINGS.indexOf(rating) <= RATINGS.indexOf('B');

/** An outcome with such a rating is passed over if the ship is lost. */
export const needsTheShip = (rating: Rating): boolean => RATINGS.indexOf(rating) <= RATINGS.indexOf('C');
