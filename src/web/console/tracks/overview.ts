/** The scope in a few lines, for the readout to show while no track is selected. */
import { formatClock, formatNm, formatTrackNumber } from '../../../math/format.js';
import type { Picture, PlottedView } from '../../../picture/types.js';
import { mostPressing } from './attention.js';
import { isClutter, isFaded, sideOf } from '../../scope/symbols.js';

interface Line {
  readonly name: string;
  readonly text: string;
  readonly tone: string;
}

const least = (tracks: PlottedView[], figureOf: (track: PlottedView) => number): PlottedView | undefined =>
  tracks.toSorted((a, b) => figureOf(a) - figureOf(b))[0];

/** Of the listed tracks that are live and have a range. */
export function overviewOf(picture: Picture): Line[] {
  const live = mostPressing(picture).filter(
    (track): track is PlottedView => track.range !== null && !isFaded(track) && !isClutter(track),
  );
  const nearest = (side: string): PlottedView | undefined =>
    least(
      live.filter(({ displayedClass }) => sideOf(displayedClass) === side),
      ({ range }) => range,
    );
  const passing = least(
    live.filter(({ closestIn, closure }) => closestIn > 0 && Math.round(closure) > 0),
    ({ closestRange }) => closestRange,
  );
  const line = (
    name: string,
    track: PlottedView | undefined,
    describe: (track: PlottedView) => string,
  ): Line => ({
    name,
    text: track ? `${formatTrackNumber(track.number)} ${describe(track)}` : '–',
    tone: track ? sideOf(track.displayedClass) : 'faded',
  });
  return [
    line('Nearest hostile', nearest('hostile'), ({ range }) => `at ${formatNm(range)}`),
    line('Nearest unknown', nearest('unknown'), ({ range }) => `at ${formatNm(range)}`),
    line(
      'Passes closest',
      passing,
      (track) => `${formatNm(track.closestRange)} in ${formatClock(track.closestIn)}`,
    ),
  ];
}
