/** The faults in a theatre that its schema cannot see. */
import { error, type Path, type Problem } from '../diagnostic.js';
import { cellsOf } from '../model/hull.js';
import { named } from '../model/theatre.js';
import type { Gear } from '../schema/gear.js';
import { PAYLOADS, rungIntent } from '../schema/order.js';
import type { TheatreFile } from '../schema/theatre.js';
import { quote } from '../suggest.js';

/** These work only through the cells that they sit in. */
const NEEDS_CELLS: readonly Gear['kind'][] = ['reactor', 'radiator', 'thruster', 'heatSink', 'suppressor'];

function checkGrid(grid: readonly string[], path: Path): Problem[] {
  const ragged = grid.findIndex((row) => row.length !== grid[0]?.length);
  if (ragged >= 0)
    return [error('grid', [...path, ragged], 'This row is not as long as the first. Pad it with ".".')];
  return cellsOf(grid).length === 0
    ? [error('grid', path, 'This grid has no cells. Draw at least one "#".')]
    : [];
}

function checkGear(gear: Gear, path: Path): Problem[] {
  const { shape, kind, heat, temperatures, thermotoggle, hardpoint, durability, resilience, vital } = gear;
  const needsShape =
    NEEDS_CELLS.includes(kind) || heat > 0 || [temperatures, thermotoggle, hardpoint].some(Boolean);
  if (!shape && needsShape)
    return [error('gear', path, `${gear.name} needs cells to work in. Give it a "shape".`)];
  if (durability === undefined && (shape || vital || resilience !== undefined))
    return [error('gear', path, `${gear.name} can be hit or worn, so give it a "durability".`)];
  if (
    gear.kind === 'weapon' &&
    gear.projectile?.speedKt === 0 &&
    (!gear.blastNm || !gear.projectile.lifetimeSeconds)
  )
    return [
      error(
        'gear',
        path,
        `${gear.name} lays mines, so it needs a "blastNm", and its projectile a "lifetimeSeconds".`,
      ),
    ];
  if (gear.kind === 'aircraft' && gear.flies && gear.speedKt === undefined)
    return [error('gear', path, `${gear.name} flies, so give it a "speedKt".`)];
  return shape ? checkGrid(shape, [...path, 'shape']) : [];
}

export function checkTheatre(file: TheatreFile): Problem[] {
  const mustBe = (kind: Gear['kind'], id: string, path: Path): Problem[] =>
    named(file.gear, id).kind === kind
      ? []
      : [error('gear', path, `${quote(id)} is not a ${kind}. Name gear of that kind.`)];
  const { heat, sensing } = file.rules;
  const mustRise = (lower: number, higher: number, path: Path, than: string): Problem[] =>
    lower < higher ? [] : [error('theatre', ['rules', ...path], `This must be more than ${quote(than)}.`)];
  return [
    ...[...file.hulls].flatMap(([id, { grid, hardpoints }]) => [
      ...checkGrid(grid, ['hulls', id, 'grid']),
      ...hardpoints.flatMap(({ shape }, index) =>
        checkGrid(shape, ['hulls', id, 'hardpoints', index, 'shape']),
      ),
    ]),
    ...[...file.gear].flatMap(([id, gear]) => checkGear(gear, ['gear', id])),
    ...[...file.domains].flatMap(([id, { weapon }]) => mustBe('weapon', weapon, ['domains', id, 'weapon'])),
    ...mustBe('disguise', file.contacts.disguise, ['contacts', 'disguise']),
    ...(file.contacts.targeting === undefined
      ? []
      : mustBe('targeting', file.contacts.targeting, ['contacts', 'targeting'])),
    ...mustRise(heat.stopsBelow, heat.restartsAbove, ['heat', 'restartsAbove'], 'stopsBelow'),
    ...mustRise(sensing.trackedAbove, sensing.identifiedFrom, ['sensing', 'identifiedFrom'], 'trackedAbove'),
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
