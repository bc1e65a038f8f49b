/** The words that a theatre gives to missions and orders. Many depend on which ship the player has. */
import type { Gear } from '../schema/gear.js';
import type { Vocabulary } from '../schema/hints.js';
import { rungIntent } from '../schema/order.js';
import { switchWordOf } from './channels.js';
import { isSwitchable, type Design } from './design.js';
import { HULL_ZONE, type Theatre } from './theatre.js';

const present = (names: (string | undefined)[]): string[] => [
  ...new Set(names.filter((name) => name !== undefined)),
];

const settingsOf = (gear: Gear): (string | undefined)[] => [
  'setting' in gear ? gear.setting : undefined,
  'ping' in gear ? gear.ping?.setting : undefined,
];

const switchesOf = (design: Design): (string | undefined)[] =>
  design.fit.flatMap((fitting) =>
    isSwitchable(design, fitting) ? [fitting.id, fitting.kind, switchWordOf(fitting.gear)] : [],
  );

/** The words by which orders name a ship's own parts. */
export const partNamesOf = (design: Design): Pick<Vocabulary, 'weapon' | 'zone' | 'ownItem'> => ({
  weapon: design.fit.filter(({ gear }) => gear.kind === 'weapon' && !gear.pointDefence).map(({ id }) => id),
  zone: [HULL_ZONE, ...design.fit.filter(({ gear }) => gear.durability !== undefined).map(({ id }) => id)],
  ownItem: present([
    ...switchesOf(design),
    ...design.fit.map(({ id, kind }) => (kind === 'deployer' ? id : undefined)),
  ]),
});

export function withOwnDesign(theatre: Omit<Theatre, 'vocabulary'>, design: Design): Theatre {
  const { fit, hull } = design;
  const vocabulary: Vocabulary = {
    domain: [...theatre.domains.keys()],
    roe: [...theatre.roe.keys()],
    magazine: [...theatre.magazines.keys()],
    design: [...theatre.designs.keys()],
    hull: [...theatre.hulls.values()].flatMap(({ id, hardpoints }) => (hardpoints.length > 0 ? id : [])),
    gear: [...theatre.gear.keys()],
    anyWeapon: present([
      ...[...theatre.gear].map(([id, { kind }]) => (kind === 'weapon' ? id : undefined)),
      ...[...theatre.designs.values(), design].flatMap((each) => partNamesOf(each).weapon),
    ]),
    maker: [...theatre.makers.keys()],
    temperament: [...theatre.temperaments.keys()],
    background: [...theatre.backgrounds.keys()],
    ...partNamesOf(design),
    system: present([hull.provides, ...fit.map(({ gear }) => gear.provides)]),
    sensor: present(fit.flatMap(({ gear }) => settingsOf(gear))),
    item: present([
      ...[...theatre.designs.values(), design].flatMap(switchesOf),
      ...[...theatre.gear.values()].map((gear) => gear.switch),
      ...[...theatre.gear.values()].map(({ kind, shape, mass }) =>
        (shape && mass > 0) || kind === 'jammer' ? kind : undefined,
      ),
    ]),
    rung: theatre.ladder.map(({ id }) => id),
    rungIntent: theatre.ladder.filter(({ automatic }) => !automatic).map(({ id }) => rungIntent(id)),
  };
  return { ...theatre, ownship: { ...theatre.ownship, design }, vocabulary };
}
