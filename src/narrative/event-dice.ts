/** An event's dice go by what it does and where, so that neither a rename nor another event alters its rolls. */
import type { Mission } from '../content/model/mission.js';
import { createNameResolver } from '../content/model/roles.js';
import { allContacts, clausesOf, contactsNamedBy, subjectOfEffect } from '../content/model/walk.js';
import type { MissionEvent } from '../content/schema/event.js';

const rollsDice = ({ chance, afterSeconds }: MissionEvent): boolean =>
  chance !== undefined || typeof afterSeconds === 'object';

/** Any text might be an id, so only keys, figures and the kinds of things are kept. */
const withoutNames = (key: string, value: unknown): unknown =>
  typeof value === 'string' && key !== 'kind' ? '' : value;

export function diceKeysOfEvents(mission: Mission): string[] {
  if (!mission.events.some(rollsDice)) return mission.events.map(() => '');
  const idsFor = createNameResolver(mission);
  const starts = new Map(allContacts(mission).map(({ value }) => [value.id, value.pos]));
  const twins = new Map<string, number>();
  return mission.events.map((event) => {
    if (!rollsDice(event)) return '';
    const { trigger, effects } = event;
    const names = [
      ...clausesOf(trigger).flatMap(({ value }) => contactsNamedBy(value)),
      ...effects.flatMap((effect) => subjectOfEffect(effect) ?? []),
    ];
    const places = names.flatMap(idsFor).map((id) => starts.get(id));
    const spelt = JSON.stringify([event, effects.map(({ name }) => ({ kind: name })), places], withoutNames);
    const nth = twins.get(spelt) ?? 0;
    twins.set(spelt, nth + 1);
    return spelt + String(nth);
  });
}
