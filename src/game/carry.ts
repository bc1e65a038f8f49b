/** What a finished game hands on: all that it began with, brought up to date. */
import { dataOfFitting } from '../content/model/place-gear.js';
import { CARRY_FORMAT, CARRY_VERSION, type Carry } from '../content/schema/carry.js';
import { LASTING_FLAG } from '../content/schema/flags.js';
import type { GameState } from '../narrative/state.js';
import { areAllies } from '../sim/sensing/sides.js';
import { wearOf } from '../sim/world/wear.js';

export function carryOf({ mission, narrative, player, scripted }: GameState): Carry {
  const { theatre, carry: before } = mission;
  const { hull, fit } = theatre.ownship.design;
  const consorts = scripted.flatMap(({ entity }) =>
    entity.id !== null && entity.status !== 'asleep' && areAllies(player.ship, entity)
      ? { id: entity.id, entity }
      : [],
  );
  const isLost = ({ entity }: (typeof consorts)[number]): boolean =>
    entity.status === 'gone' && !entity.hasLeft;
  const lost = consorts.filter(isLost).map(({ id }) => id);
  const survivors = [
    ...Object.entries(before?.survivors ?? {}),
    ...consorts.map(({ id, entity }) => [id, wearOf(entity)] as const),
  ];
  return structuredClone({
    format: CARRY_FORMAT,
    version: CARRY_VERSION,
    hull: hull.id,
    fit: fit.map((fitting) => dataOfFitting(fitting, theatre)),
    ...wearOf(player.ship),
    ...(before?.consort !== undefined && !lost.includes(before.consort) && { consort: before.consort }),
    survivors: Object.fromEntries(survivors.filter(([id]) => !lost.includes(id))),
    absent: [...(before?.absent ?? []), ...lost],
    flags: Object.fromEntries([...narrative.flags].filter(([key]) => key.startsWith(LASTING_FLAG))),
    conduct: [...(before?.conduct ?? []), ...narrative.conduct.values()],
  });
}
