/** Passes on what has happened: to the observer, which may not perceive it, and to the engine's flags. */
import { namesOfContact } from '../content/roles.js';
import type { Entity } from '../world/entity.js';
import { CONTACT_FLAG, FLAG, SYSTEM_LOST_FLAG } from '../content/flags.js';
import { releaseSlot } from '../sensing/info.js';
import { audienceOf, perceive } from '../sensing/perceive.js';
import { catchUp } from '../sensing/sense.js';
import type { Happening } from '../world/world.js';
import { integrityOf } from '../world/zones.js';
import { reactToPaint } from './direction.js';
import { setFlag } from './flags.js';
import type { Stage } from './stage.js';

function flagsRaisedBy(happening: Happening, { ship, world, deal }: Stage): (string | false)[] {
  const about = (prefix: string, { key }: Entity): string[] =>
    namesOfContact(key, deal).map((name) => prefix + name);
  switch (happening.type) {
    case 'fired':
      return happening.shooter === ship || happening.isDefensive
        ? []
        : about(CONTACT_FLAG.hostileAct, happening.shooter);
    case 'pinged':
      return [happening.entity === ship && FLAG.wentActive];
    case 'vented':
      return [happening.entity === ship && FLAG.vented];
    case 'systemLost':
      return [happening.entity === ship && SYSTEM_LOST_FLAG + happening.system];
    case 'damaged':
      return happening.entity === ship
        ? [FLAG.ownshipDamaged, integrityOf(ship) < world.theatre.rules.crippledBelow && FLAG.crippled]
        : [];
    case 'destroyed': {
      const { entity, by } = happening;
      if (entity.launchedBy) return [];
      return [
        ...about(CONTACT_FLAG.contactDestroyed, entity),
        entity === ship && FLAG.ownshipLost,
        by === ship && entity.truth.allegiance === 'neutral' && FLAG.neutralKilled,
        by === ship && entity.truth.allegiance === 'friendly' && FLAG.friendlyKilled,
      ];
    }
    case 'landed':
    case 'painted':
    case 'repaired':
    case 'shield':
    case 'story':
    case 'deployed':
    case 'item':
      return [];
  }
}

/** Returns all that it passed on. */
export function spreadNews(stage: Stage): Happening[] {
  const { world, senses, story } = stage;
  const news: Happening[] = [];
  // A reaction is news too: a painted ship shoots, and its missile must be seen on this tick.
  do {
    for (const observer of senses.observers) catchUp(observer, world);
    const happenings = world.happenings.splice(0);
    for (const happening of happenings) {
      news.push(happening);
      for (const observer of audienceOf(happening, senses)) perceive(observer, world, happening);
      for (const flag of flagsRaisedBy(happening, stage)) if (flag) setFlag(story, flag, true);
      if (happening.type === 'destroyed' && !happening.entity.launchedBy)
        stage.posts = stage.posts.filter(({ ship }) => ship !== happening.entity);
      if (happening.type === 'painted' && happening.by === stage.ship) reactToPaint(stage, happening.target);
    }
    for (const happening of happenings)
      if (happening.type === 'destroyed') releaseSlot(senses, happening.entity, world);
  } while (world.happenings.length > 0);
  return news;
}
