/** The games that this browser has kept. */
import type { JSX } from 'preact';
import { RATINGS } from '../../content/ratings.js';
import { formatClock } from '../../math/format.js';
import { DeleteButton, SavedAt } from '../console/saved-list.js';
import type { SavedGame } from '../storage/saved-games.js';
import { addressWith } from '../site.js';

const PROVENANCE = { played: '', practice: 'practice', opened: 'from a file' };

export const bestRating = (games: readonly SavedGame[], missionId: string): string | undefined =>
  RATINGS.find((rating) =>
    games.some(
      ({ mission, provenance, ending }) =>
        mission.id === missionId && provenance === 'played' && ending?.rating === rating,
    ),
  );

export const addressOfGame = ({ id }: SavedGame): string => addressWith({ game: id });

function Row({ game, onDelete }: { game: SavedGame; onDelete: (game: SavedGame) => void }): JSX.Element {
  const { mission, ending, time, savedMs, provenance } = game;

  return (
    <tr>
      <th scope="row">
        {mission.title} <small>{PROVENANCE[provenance]}</small>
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
        <Row key={game.id} game={game} onDelete={onDelete} />
      ))}
    </tbody>
  </table>
);
