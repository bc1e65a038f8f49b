/** The one contact that a name stands for, where an author may give a group's. Like a behaviour, it reads the truth. */
import { distanceSquared } from '../../../math/geometry.js';
import type { Scripted, Sim } from '../../state.js';
import type { Entity } from '../../world/entity.js';

/** A group is its member that is nearest to `seeker`, or with none there, the next that is due by its `spawnAt`. */
export function targetFor(
  { cast, mission, scripted, world }: Sim,
  seeker: Entity,
  name: string,
): Entity | undefined {
  const names = mission.groups.get(name);
  if (!names) return cast.get(name);
  const members = new Set(names.map((each) => cast.get(each)));
  // Contacts wake in list order, so one that is due on this tick may still be asleep.
  const waitTicks = ({ entity, wakeTick }: Scripted): number =>
    entity.status === 'present' ? 0 : Math.max(0, wakeTick - world.tick);
  const [first] = scripted
    .filter(({ entity }) => members.has(entity) && entity !== seeker && entity.status !== 'gone')
    .sort(
      (a, b) =>
        waitTicks(a) - waitTicks(b) || distanceSquared(seeker, a.entity) - distanceSquared(seeker, b.entity),
    );
  return first?.entity;
}
