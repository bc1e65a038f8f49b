/** What a group's name stands for, in a game that is being played. */
import { distanceNm } from '../math/geometry.js';
import type { GameState } from './state.js';

/** A group's members, or else the one contact that is named. */
export const membersOf = ({ narrative }: GameState, name: string): readonly string[] =>
  narrative.groups.get(name) ?? [name];

/** As a target, a group is its member that is nearest now, or failing that one that is yet to appear. */
export function targetFor(state: GameState, attackerId: string, name: string): string {
  const { cast, narrative } = state;
  const [attacker, members] = [cast.get(attackerId), narrative.groups.get(name)];
  if (!attacker || !members) return name;
  const others = members.filter((id) => cast.get(id) !== attacker && cast.get(id)?.status !== 'gone');
  const rangeNm = (id: string): number => {
    const member = cast.get(id);
    return member?.status === 'present' ? distanceNm(attacker, member) : Number.MAX_VALUE;
  };
  return others.sort((one, other) => rangeNm(one) - rangeNm(other))[0] ?? members[0] ?? name;
}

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
