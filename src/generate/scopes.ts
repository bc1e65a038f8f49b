/** What names mean in one draw: for the whole mission, for one contact, and in an officer's mouth. */
import type { Cast, GeneratorFile, Officer, Place, SituationData } from '../content/schema/generator.js';
import { quote, suggest } from '../content/suggest.js';
import { diceFor, type Dice } from '../math/dice.js';
import type { Dealer } from './deck.js';
import { fill, TemplateError, type Scope } from './template.js';

type Values = Cast['values'];

/** What is settled before a mission's contacts are placed. */
export interface Setting {
  readonly data: GeneratorFile;
  readonly situation: SituationData;
  readonly place: Place;
  readonly crew: ReadonlyMap<string, Officer>;
  readonly difficulty: number;
  readonly deal: Dealer;
  /** Seeds the mission's own values, which stay the same while its contacts are drawn again. */
  readonly valuesSeed: string;
  readonly roll: Dice;
}

/** The contacts that have been placed so far. */
export type Roster = Map<string, { readonly scope: Scope; readonly groups: readonly string[] }>;

/** Each value is filled in once, in the scope that this returns. A later table's value replaces an earlier one's, or lengthens a list. */
function withValues(outer: Scope, tables: readonly Values[], rollFor: (name: string) => Dice): Scope {
  const templates = new Map<string, unknown>();
  for (const [name, template] of tables.flatMap((table) => [...table])) {
    const old = templates.get(name);
    templates.set(name, Array.isArray(old) && Array.isArray(template) ? [old, template] : template);
  }
  const drawn = new Map<string, unknown>();
  const scope: Scope = {
    ...outer,
    lookUp(name, from) {
      if (!templates.has(name)) return outer.lookUp(name, from);
      if (!drawn.has(name))
        drawn.set(name, fill(templates.get(name), { ...scope, roll: rollFor(name), depth: from.depth }));
      return drawn.get(name);
    },
  };
  return scope;
}

export const scopeOfContact = (mission: Scope, id: string, layers: readonly Cast[]): Scope =>
  withValues(mission, [new Map([['self', id]]), ...layers.map(({ values }) => values)], () => mission.roll);

export function scopeOfMission(setting: Setting, roster: Roster): Scope {
  const { data, situation, place, crew, difficulty, deal, valuesSeed, roll } = setting;
  const casts = [...data.casts.values(), ...data.parts, ...data.situations.flatMap(({ parts }) => parts)];
  const groups = new Set(casts.flatMap((cast) => cast.groups));
  const tables = [
    new Map([...crew].map(([post, { speaker }]) => [post, speaker])),
    data.values,
    place.values,
    situation.values,
  ];
  const base: Scope = {
    roll,
    difficulty,
    depth: 0,
    origins: new WeakMap(),
    lookUp(name, from) {
      const lines = data.lines.get(name);
      if (lines) return fill(deal(`lines ${name}`, lines), from);
      const known = [...tables, data.lines].flatMap((table) => [...table.keys()]);
      throw new TemplateError(
        `Nothing is called ${quote(name)} in the situation ${quote(situation.id)}. ${suggest(name, [...known, ...groups])}`,
      );
    },
    members: (group) =>
      groups.has(group)
        ? [...roster].flatMap(([id, entry]) => (entry.groups.includes(group) ? id : []))
        : undefined,
    ofContact: (id) => roster.get(id)?.scope ?? base,
    ofSpeaker(post, outer) {
      const officer = crew.get(post);
      return {
        ...outer,
        lookUp(name, from) {
          const lines = officer?.lines.get(name);
          return lines ? fill(deal(`${post} ${name}`, lines), from) : outer.lookUp(name, from);
        },
      };
    },
  };
  return withValues(base, tables, (name) => diceFor(valuesSeed, 'value', name));
}
