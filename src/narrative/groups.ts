/** What a group's name stands for, in a game that is being played. */
import type { GameState } from './state.js';

/** A group's members, or else the one contact that is named. */
export const membersOf = ({ narrative }: GameState, name: string): readonly string[] =>
  narrative.groups.get(name) ?? [name];

/** A contact that is removed before it appears was never in the game, so no group waits for it. */
export function dropFromGroups({ narrative: { groups }, cast }: GameState, name: string): void {
  const entity = cast.get(name);
  if (entity?.status !== 'asleep') return;
  for (const [group, members] of groups)
    groups.set(
      group,
      members.filter((id) => id !== entity.id),
    );
}
