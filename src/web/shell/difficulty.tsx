/** The choice of difficulty, on the briefing. */
import type { JSX } from 'preact';
import { DIFFICULTIES, type Difficulty } from '../../content/schema/difficulty.js';
import { difficulty } from '../ui/settings.js';

const LEVELS: Record<Difficulty, readonly [name: string, does: string]> = {
  easy: ['Easy', 'The crew points out what looks wrong, and choices wait longer.'],
  normal: ['Normal', 'The crew advises, and offers to do some jobs.'],
  hard: ['Hard', 'The crew only reports, and choices wait less.'],
};

export const DifficultyChoice = (): JSX.Element => (
  <fieldset class="difficulty">
    <legend>Difficulty</legend>
    {DIFFICULTIES.map((level) => (
      <label key={level}>
        <input
          type="radio"
          name="difficulty"
          checked={level === difficulty.value}
          onChange={() => (difficulty.value = level)}
        />
        {LEVELS[level][0]}
      </label>
    ))}
    <small>{LEVELS[difficulty.value][1]} The enemy and the dice stay the same.</small>
  </fieldset>
);
