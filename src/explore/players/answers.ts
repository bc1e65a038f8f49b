/** How the automatic players answer dialogue choices. */
import type { OptionView } from '../../picture/types.js';
import type { Glance } from '../../picture/glance.js';
import type { Controls } from './controls.js';

export const openOptions = ({ dialogue }: Glance): OptionView[] =>
  dialogue?.options.filter(({ refusal }) => !refusal) ?? [];

export const answer = ({ give }: Controls, option: OptionView | undefined): boolean =>
  option !== undefined && give({ intent: 'dialogue:choose', payload: { optionId: option.id } });

export function answerBest(controls: Controls, glance: Glance, score: (option: OptionView) => number): void {
  const scored = openOptions(glance).map((option) => ({ option, points: score(option) }));
  answer(controls, scored.sort((a, b) => b.points - a.points)[0]?.option);
}

export const isHostileOrder = ({ intent }: { readonly intent: string }): boolean =>
  intent === 'order:engage' || intent === 'order:declare';
