/** How the automatic players answer dialogue choices. */
import type { OptionView, Picture } from '../../picture/types.js';
import type { Controls } from './controls.js';

export const openOptions = ({ dialogue }: Picture): OptionView[] =>
  dialogue?.options.filter(({ refusal }) => !refusal) ?? [];

export const answer = ({ give }: Controls, option: OptionView | undefined): boolean =>
  option !== undefined && give({ intent: 'dialogue:choose', payload: { optionId: option.id } });

export function answerBest(
  controls: Controls,
  picture: Picture,
  score: (option: OptionView) => number,
): void {
  const scored = openOptions(picture).map((option) => ({ option, points: score(option) }));
  answer(controls, scored.sort((a, b) => b.points - a.points)[0]?.option);
}

export const isHostileOrder = ({ intent }: { readonly intent: string }): boolean =>
  intent === 'order:engage' || intent === 'order:declare';
