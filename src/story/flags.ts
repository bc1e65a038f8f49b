import { namesOfContact } from '../content/roles.js';
import { afterPrefix, FLAG, RELEASE_FLAG } from '../content/flags.js';
import { ticksToSeconds } from '../math/units.js';
import type { Stage, Story } from './stage.js';

export const readFlag = ({ story, world }: Stage, key: string): unknown =>
  key === FLAG.missionTime ? ticksToSeconds(world.tick) : story.flags.get(key);

export function setFlag(story: Story, key: string, value: unknown): void {
  if (story.flags.get(key) === value) return;
  story.flags.set(key, value);
  story.revision++;
  const released = afterPrefix(key, RELEASE_FLAG);
  if (released === undefined) return;
  if (value === true) story.releases.add(released);
  else story.releases.delete(released);
}

/** One of the engine's flags about a contact, under each of its names. */
export function flagContact({ story, deal }: Stage, prefix: string, id: string): void {
  for (const name of namesOfContact(id, deal)) setFlag(story, prefix + name, true);
}
