import type { Picture } from '../../picture/types.js';

/** The scope draws many frames of each picture, so this caches a result for each picture. */
export function perPicture<Answer extends object, More extends unknown[]>(
  workOut: (picture: Picture, ...more: More) => Answer,
): (picture: Picture, ...more: More) => Answer {
  const answers = new WeakMap<Picture, Answer>();
  return (picture, ...more) => {
    const answer = answers.get(picture) ?? workOut(picture, ...more);
    answers.set(picture, answer);
    return answer;
  };
}
