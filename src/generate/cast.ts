/** Fills a situation's parts with contacts, each in a place that suits it. */
import { isAfloat } from '../content/model/terrain.js';
import type { Theatre } from '../content/model/theatre.js';
import type { Cast, Part } from '../content/schema/generator.js';
import { quote, suggest } from '../content/suggest.js';
import { headingOf } from '../math/angles.js';
import { distanceNm, pointAlong, type Point } from '../math/geometry.js';
import type { Land } from '../math/land/land.js';
import { isClear } from '../math/land/legs.js';
import { isAshore } from '../math/land/shore.js';
import { scopeOfContact, type Roster, type Setting } from './scopes.js';
import { staged, type Stage } from './stage.js';
import { fill, fillNumber, isPoint, overlay, TemplateError, type Fields, type Scope } from './template.js';

export interface Actor {
  readonly id: string;
  /** The part, and then each cast that is laid over it. */
  readonly layers: readonly Cast[];
  readonly scope: Scope;
  /** As it lies on the chart. */
  readonly contact: Fields;
}

export interface Ground {
  readonly theatre: Theatre;
  readonly land: Land;
  readonly stage: Stage;
}

const MOST_TRIES = 30;
const MOST_OF_A_PART = 200;
/** A ship starts this far off the shore, and with open water ahead for this long. */
const [SEA_ROOM_NM, CLEAR_HOURS] = [0.4, 0.35];

function layersOf(part: Part, { data }: Setting, scope: Scope): Cast[] {
  const names = fill([part.casts], scope) as unknown[];
  const casts = names.map((name) => {
    const cast = typeof name === 'string' && data.casts.get(name);
    if (cast) return cast;
    const advice = suggest(String(name), [...data.casts.keys()]);
    throw new TemplateError(`There is no cast ${JSON.stringify(name)}. ${advice}`);
  });
  return [part, ...casts];
}

/** Whatever is too faulty to judge passes, so that the loader can say what is wrong with it. */
function suitsGround({ domain: name, pos, course, speed }: Fields, { theatre, land }: Ground): boolean {
  const domain = theatre.domains.get(String(name));
  if (!domain || !isPoint(pos) || typeof course !== 'number' || typeof speed !== 'number') return true;
  if (domain.symbol === 'land') return isAshore(land, pos);
  const end = pointAlong(pos, headingOf(course), speed * CLEAR_HOURS);
  return !isAfloat(domain) || (!isAshore(land, pos) && isClear(land, pos, end, SEA_ROOM_NM));
}

/** Null if one of them has no room. It fills the roster as it goes. */
export function castParts(setting: Setting, ground: Ground, mission: Scope, roster: Roster): Actor[] | null {
  const { spacingNm } = setting.situation;
  const parts = [...setting.situation.parts, ...setting.data.parts];
  const { origins } = mission;
  const actors: Actor[] = [];
  const isApart = (pos: Point): boolean =>
    actors.every(({ contact }) => !isPoint(contact['pos']) || distanceNm(contact['pos'], pos) >= spacingNm);

  function place(id: string, part: Part): Actor | null {
    const layers = layersOf(part, setting, scopeOfContact(mission, id, [part]));
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const scope = scopeOfContact(mission, id, layers);
      const written = layers.reduce<Fields>(
        (under, { contact }) => overlay(under, fill(contact, scope), origins),
        { id },
      );
      const contact = staged(written, ground.stage, origins) as Fields;
      const { pos } = contact;
      if (suitsGround(contact, ground) && (!isPoint(pos) || isApart(pos)))
        return { id, layers, scope, contact };
    }
    return null;
  }

  function idsOf({ id, count }: Part): string[] {
    if (count === undefined) return [id];
    const length = fillNumber(count, mission, `The "count" of ${quote(id)}`);
    if (length > MOST_OF_A_PART)
      throw new TemplateError(`A part can have at most ${MOST_OF_A_PART} contacts.`);
    return Array.from({ length }, (_, index) => `${id}${index + 1}`);
  }

  for (const part of parts)
    try {
      for (const id of idsOf(part)) {
        const actor = place(id, part);
        if (!actor) return null;
        actors.push(actor);
        roster.set(id, { scope: actor.scope, groups: actor.layers.flatMap(({ groups }) => groups) });
      }
    } catch (thrown) {
      if (thrown instanceof TemplateError) thrown.within ??= part;
      throw thrown;
    }
  return actors;
}
