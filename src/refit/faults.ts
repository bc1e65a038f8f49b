/** Why a plan cannot sail, and what is merely unwise about it. */
import type { Gear } from '../content/schema/gear.js';
import { costOf } from './bill.js';
import { describeKept, isKept, layOut } from './placing.js';
import { damageOf, gearOf, soldItems, type Plan } from './plan.js';
import { storesOf } from './stores.js';
import type { Trial } from './trial.js';
import type { Yard } from './yard.js';

/** A ship that came in with gear of one of these kinds must leave with some. */
const ESSENTIAL: Partial<Record<Gear['kind'], string>> = {
  reactor: 'She has no reactor, so nothing aboard would work.',
  thruster: 'She has no engine, so she could not move.',
};

const USUAL: Partial<Record<Gear['kind'], string>> = {
  imager: 'With no working imager, she sees only what she pings.',
  radiator: 'With no working radiator, she cannot shed her heat.',
  weapon: 'She has no working weapon.',
  targeting: 'With no working targeting gear, most of her shots will miss.',
  transponder: 'With no working beacon, she cannot show her side.',
};

/** The message for each kind of gear that she came in with and that is not among `gear`. */
const lacking = (yard: Yard, gear: readonly Gear[], messages: typeof USUAL): string[] =>
  [...new Set(yard.fit.map((item) => gearOf(yard, item).kind))].flatMap((kind) =>
    gear.some((each) => each.kind === kind) ? [] : (messages[kind] ?? []),
  );

export function faultsOf(yard: Yard, plan: Plan): string[] {
  const { ownDesign, theatre } = yard.mission;
  const over = costOf(yard, plan) - yard.offer.budget;
  const isUncommanded = ownDesign.hull.hardpoints.some(
    ({ id, type }) =>
      type === theatre.loadout.controller &&
      yard.fit.some((item) => item.id === id) &&
      !plan.items.some((item) => item.id === id),
  );
  return [
    ...layOut(yard, plan).faults,
    ...(isUncommanded
      ? [`Her ${theatre.loadout.controller} hardpoint is empty, so nobody could command her.`]
      : []),
    ...lacking(
      yard,
      plan.items.map((item) => gearOf(yard, item)),
      ESSENTIAL,
    ),
    ...soldItems(yard, plan).flatMap((item) => (isKept(yard, item) ? describeKept(yard, item) : [])),
    ...plan.items.flatMap((item) =>
      item.from === undefined && !yard.catalog.some(({ id }) => id === item.gear)
        ? `${gearOf(yard, item).name} is not for sale here.`
        : [],
    ),
    ...storesOf(yard, plan).flatMap(({ name, rounds, most }) =>
      rounds > most ? `There is no room for ${rounds} × ${name}.` : [],
    ),
    ...(plan.consort === undefined || yard.consorts.has(plan.consort)
      ? []
      : ['That consort cannot be hired here.']),
    ...(over > 0 ? [`This is ${over} over the budget. Sell something, or undo.`] : []),
  ];
}

function cautionsOfWeapons(working: readonly Gear[], { ship: { plant } }: Trial): string[] {
  const hasDirector = working.some(({ kind }) => kind === 'director');
  return working.flatMap((gear) => {
    if (gear.kind !== 'weapon') return [];
    if (gear.needsLock && !hasDirector) return `${gear.name} cannot fire without a director to lock on with.`;
    return plant && gear.shotEnergy > plant.capacity ? `${gear.name} cannot fire without a capacitor.` : [];
  });
}

function cautionsOfPlant({ plant }: Trial): string[] {
  if (!plant) return [];
  const { overheatsIdling, output, idlingDemand, burningDemand } = plant;
  const whenShort = idlingDemand > output ? 'even at rest' : burningDemand > output && 'under full thrust';
  return [
    ...(overheatsIdling === null
      ? []
      : [`${overheatsIdling} overheats even at rest, with the radiators open.`]),
    ...(whenShort
      ? [`She draws more power than she makes ${whenShort}, and will drain her capacitors.`]
      : []),
  ];
}

export function cautionsOf(yard: Yard, plan: Plan, trial: Trial): string[] {
  const isWrecked = (item: Plan['items'][number]): boolean => damageOf(yard, item) === 1 && !item.isMended;
  const working = plan.items.filter((item) => !isWrecked(item)).map((item) => gearOf(yard, item));
  const cautions = [
    ...plan.items
      .filter(isWrecked)
      .map((item) => `${gearOf(yard, item).name} is destroyed, and cannot be repaired under way.`),
    ...lacking(yard, working, USUAL),
    ...cautionsOfWeapons(working, trial),
    ...cautionsOfPlant(trial),
    ...storesOf(yard, plan).flatMap(({ name, rounds, usual }) =>
      rounds === 0 && usual > 0 ? `The ${name} magazine is empty.` : [],
    ),
  ];
  return [...new Set(cautions)];
}
