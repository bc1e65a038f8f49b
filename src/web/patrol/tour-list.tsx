/** The tours that this browser has kept. The menu shows it, so it must not bring the rest of this folder with it. */
import type { JSX } from 'preact';
import { counted } from '../../math/format.js';
import { addressOfTour } from '../site.js';
import type { SavedTour } from '../storage/saved-tours.js';
import { DeleteButton, SavedAt } from '../ui/saved-list.js';

const describeState = ({ summary: { ending, score }, legs }: SavedTour): string =>
  `${ending ?? `Under way, after ${counted(legs.length, 'mission')}`} · ${counted(score, 'point')}`;

export const TourList = ({
  tours,
  onDelete,
}: {
  tours: readonly SavedTour[];
  onDelete: (tour: SavedTour) => void;
}): JSX.Element | null =>
  tours.length === 0 ? null : (
    <>
      <h2>Your tours</h2>
      <table class="games" aria-label="Your tours">
        <tbody>
          {tours.map((tour) => (
            <tr key={tour.id}>
              <th scope="row">{tour.summary.title}</th>
              <td>{describeState(tour)}</td>
              <td>
                <SavedAt savedMs={tour.savedMs} />
              </td>
              <td>
                <a href={addressOfTour(tour)}>{tour.summary.ending === null ? 'Continue' : 'Record'}</a>
              </td>
              <td>
                <DeleteButton onDelete={() => onDelete(tour)} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
