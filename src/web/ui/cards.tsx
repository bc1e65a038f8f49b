/** The entries of a list of things to play. */
import type { JSX } from 'preact';
import './cards.css';

export const MISSION_DIFFICULTIES = [1, 2, 3, 4, 5];

export const Pips = ({ difficulty }: { difficulty: number }): JSX.Element => (
  <span class="pips" role="img" aria-label={`Difficulty ${difficulty} of 5`} title="Difficulty">
    {MISSION_DIFFICULTIES.map((step) => (
      <i key={step} class={step <= difficulty ? 'on' : ''} />
    ))}
  </span>
);

export const LinkCard = ({
  href,
  title,
  subtitle,
}: {
  href: string;
  title: string;
  subtitle?: string | undefined;
}): JSX.Element => (
  <a href={href}>
    <b>{title}</b> <span>{subtitle}</span>
  </a>
);
