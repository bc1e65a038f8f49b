/** The games that this browser has kept. */
import type { JSX } from 'preact';
import { formatClock } from '../../math/format.js';
import { DeleteButton, SavedAt } from '../ui/saved-list.js';
import type { SavedGame } from '../storage/saved-games.js';
import { addressOfGame } from '../site.js';
import { remarksOn } from './progress.js';

const describeState = ({ ending, time }: SavedGame): string =>
  ending ? `${ending.rating} · ${ending.title}` : `Under way, at ${formatClock(time)}`;

export const Games = ({
  games,
  onDelete,
}: {
  games: readonly SavedGame[];
  onDelete: (game: SavedGame) => void;
}): JSX.Element => (
  <table class="games" aria-label="Your games">
    <tbody>
      {games.map((game) => (
        <tr key={game.id}>
          <th scope="row">
            {game.mission.title} <small>{remarksOn(games, game)}</small>
          </th>
          <td>{describeState(game)}</td>
          <td>
            <SavedAt savedMs={game.savedMs} />
          </td>
          <td>
            <a href={addressOfGame(game)}>{game.ending ? 'Review' : 'Resume'}</a>
          </td>
          <td>
            <DeleteButton onDelete={() => onDelete(game)} />
          </td>
        </tr>
      ))}
    </tbody>
  </table>
);
