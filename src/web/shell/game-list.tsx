/** The games that this browser has kept. */
import type { JSX } from 'preact';
import { formatClock } from '../../math/format.js';
import { DeleteButton, SavedAt } from '../ui/saved-list.js';
import type { SavedGame } from '../storage/saved-games.js';
import { addressWith } from '../site.js';
import { remarksOn } from './progress.js';

export const addressOfGame = ({ id }: SavedGame): string => addressWith({ game: id });

function Row({
  game,
  remarks,
  onDelete,
}: {
  game: SavedGame;
  remarks: string;
  onDelete: (game: SavedGame) => void;
}): JSX.Element {
  const { mission, ending, time, savedMs } = game;

  return (
    <tr>
      <th scope="row">
        {mission.title} <small>{remarks}</small>
      </th>
      <td>{ending ? `${ending.rating} · ${ending.title}` : `Under way, at ${formatClock(time)}`}</td>
      <td>
        <SavedAt savedMs={savedMs} />
      </td>
      <td>
        <a href={addressOfGame(game)}>{ending ? 'Review' : 'Resume'}</a>
      </td>
      <td>
        <DeleteButton onDelete={() => onDelete(game)} />
      </td>
    </tr>
  );
}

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
        <Row key={game.id} game={game} remarks={remarksOn(games, game)} onDelete={onDelete} />
      ))}
    </tbody>
  </table>
);
