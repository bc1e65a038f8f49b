import type { Picture, PlottedView, TrackView } from '../../picture/types.js';

export const trackIn = ({ tracks }: Pick<Picture, 'tracks'>, number: number | null): TrackView | undefined =>
  tracks.find((track) => track.number === number);

/** Undefined for a contact that is only a bearing, too. */
export function rangedTrackIn(
  picture: Pick<Picture, 'tracks'>,
  number: number | null,
): PlottedView | undefined {
  const track = trackIn(picture, number);
  return track?.range === null ? undefined : track;
}
