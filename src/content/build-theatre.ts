/** Resolves a theatre file's names, and finds the faults that only show once they are resolved. */
import { headingOf } from '../math/geometry.js';
import { deepFreeze } from '../math/plain-data.js';
import { perSecondToPerTick } from '../math/units.js';
import { error, type Finding, type Path } from './diagnostic.js';
import { buildHull, cellsOf, type Hull } from './hull.js';
import type { Vocabulary } from './json/hints.js';
import type { Gear, GearOf } from './schema/gear.js';
import { PAYLOADS, rungIntent } from './schema/order.js';
import type { TheatreFile } from './schema/theatre.js';
import { quote } from './suggest.js';
import { HULL_ZONE, named, type Design, type Domain, type Fitting, type Theatre } from './theatre.js';

function checkGrid(grid: readonly string[], path: Path): Finding[] {
  const ragged = grid.findIndex((row) => row.length !== grid[0]?.length);
  if (ragged >= 0)
    return [error('grid', [...path, ragged], 'This row is not as long as the first. Pad it with ".".')];
  return cellsOf(grid).length === 0
    ? [error('grid', path, 'This grid has no cells. Draw at least one "#".')]
    : [];
}

function checkFile(file: TheatreFile): Finding[] {
  const mustBe = (kind: Gear['kind'], id: string, path: Path): Finding[] =>
    named(file.gear, id).kind === kind
      ? []
      : [error('gear', path, `${quote(id)} is not a ${kind}. Name gear of that kind.`)];
  return [
    ...[...file.hulls].flatMap(([id, { grid }]) => checkGrid(grid, ['hulls', id, 'grid'])),
    ...[...file.gear].flatMap(([id, { shape }]) => (shape ? checkGrid(shape, ['gear', id, 'shape']) : [])),
    ...[...file.domains].flatMap(([id, { weapon }]) => mustBe('weapon', weapon, ['domains', id, 'weapon'])),
    ...mustBe('disguise', file.contacts.disguise, ['contacts', 'disguise']),
    ...file.ladder.flatMap(({ id }, index) =>
      Object.hasOwn(PAYLOADS, rungIntent(id))
        ? error(
            'ladder',
            ['ladder', index, 'id'],
            `${quote(id)} is the name of another order. Rename the rung.`,
          )
        : [],
    ),
  ];
}

function placeGear(file: TheatreFile, designId: string, hull: Hull, findings: Finding[]): Fitting[] {
  const free = new Map(hull.cells.map(({ x, y }, index) => [`${x},${y}`, index]));
  const ids = new Set([HULL_ZONE]);
  return named(file.designs, designId).fit.map(({ id, gear: gearId, at }, index) => {
    const fault = (message: string): void =>
      void findings.push(error('fit', ['designs', designId, 'fit', index], message));
    const gear = named(file.gear, gearId);
    if (ids.has(id)) fault(`The id ${quote(id)} is taken in this design. Rename it.`);
    ids.add(id);
    if (Boolean(gear.shape) !== Boolean(at))
      fault('Gear with a shape needs "at", and gear without one cannot have it.');
    if (gear.shape && gear.durability === undefined)
      fault('Gear that takes cells can be hit, so give it a "durability".');

    const keys = at ? cellsOf(gear.shape ?? []).map(({ x, y }) => `${x + at.column},${y + at.row}`) : [];
    const cells = keys.flatMap((key) => free.get(key) ?? []);
    if (cells.length < keys.length) fault(`${quote(id)} overlaps other gear or hangs off the hull. Move it.`);
    for (const key of keys) free.delete(key);
    return { id, gear, cells };
  });
}

function vocabularyOf(file: TheatreFile, { fit, hull }: Design): Vocabulary {
  const settingsOf = (gear: Gear): (string | undefined)[] => [
    'setting' in gear ? gear.setting : undefined,
    'ping' in gear ? gear.ping?.setting : undefined,
  ];
  const present = (names: (string | undefined)[]): string[] => [
    ...new Set(names.filter((name) => name !== undefined)),
  ];
  return {
    domain: [...file.domains.keys()],
    roe: [...file.roe.keys()],
    magazine: [...file.magazines.keys()],
    weapon: fit.filter(({ gear }) => gear.kind === 'weapon' && !gear.pointDefence).map(({ id }) => id),
    zone: [HULL_ZONE, ...fit.filter(({ gear }) => gear.durability !== undefined).map(({ id }) => id)],
    system: present([hull.provides, ...fit.map(({ gear }) => gear.provides)]),
    sensor: present(fit.flatMap(({ gear }) => settingsOf(gear))),
    rung: file.ladder.map(({ id }) => id),
    rungIntent: file.ladder.filter(({ automatic }) => !automatic).map(({ id }) => rungIntent(id)),
  };
}

export function buildTheatre(file: TheatreFile): { theatre?: Theatre; findings: Finding[] } {
  const findings = checkFile(file);
  const hulls = new Map([...file.hulls].map(([id, data]) => [id, buildHull(id, data)]));
  const domains = new Map(
    [...file.domains].map(([id, data], index): [string, Domain] => [
      id,
      {
        ...data,
        id,
        index,
        weapon: named(file.gear, data.weapon) as GearOf<'weapon'>,
        turn: headingOf(Math.min(180, perSecondToPerTick(data.turnDegPerS))),
      },
    ]),
  );
  const designs = new Map(
    [...file.designs].map(([id, data]): [string, Design] => {
      const hull = named(hulls, data.hull);
      const domain = named(domains, data.domain);
      const durability = named(file.hulls, data.hull).durability ?? domain.durability;
      return [id, { hull, domain, size: 'large', durability, fit: placeGear(file, id, hull, findings) }];
    }),
  );
  if (findings.length > 0) return { findings };

  const { id, name, rules, roe, ladder, coverWords, magazines, crew, shipLost } = file;
  const design = named(designs, file.ownship.design);
  const { small, medium, large } = file.contacts.hulls;
  const theatre: Theatre = {
    id,
    name,
    rules,
    roe,
    ladder,
    coverWords,
    magazines,
    crew,
    shipLost,
    domains,
    automatic: Object.fromEntries(
      ladder.filter(({ automatic }) => automatic).map((rung) => [rung.probe, rung]),
    ),
    civilianTypes: file.civilianTypes.map((type) => type.toLowerCase()),
    ownship: { ...file.ownship, design },
    contactHulls: { small: named(hulls, small), medium: named(hulls, medium), large: named(hulls, large) },
    disguise: named(file.gear, file.contacts.disguise) as GearOf<'disguise'>,
    vocabulary: vocabularyOf(file, design),
  };
  return { theatre: deepFreeze(theatre), findings };
}
