/** The faults in a theatre that its schema cannot see. */
import { error, type Path, type Problem } from '../diagnostic.js';
import { switchWordOf } from '../model/channels.js';
import { cellsOf } from '../model/hull.js';
import { named } from '../model/theatre.js';
import { OWNSHIP } from '../schema/common.js';
import { gearKind, type Gear } from '../schema/gear.js';
import { PAYLOADS, rungIntent } from '../schema/order.js';
import type { TheatreFile } from '../schema/theatre.js';
import { isSameWord, quote, suggest } from '../suggest.js';

/** These work only through the cells that they sit in. */
const NEEDS_CELLS: readonly Gear['kind'][] = ['reactor', 'radiator', 'thruster', 'heatSink', 'suppressor'];

const needsCells = ({ kind, heat, temperatures, thermotoggle }: Gear): boolean =>
  NEEDS_CELLS.includes(kind) || heat > 0 || [temperatures, thermotoggle].some(Boolean);

/** A contact is given only one of each of these. */
const ISSUED_SINGLY: readonly Gear['kind'][] = ['disguise', 'radio', 'emitter', 'transponder'];

/** The automatic rungs that read a sensor's hold, and the channel of each. */
const CHANNEL_OF_PROBE = [
  ['broadcast', 'beacon'],
  ['sound', 'sound'],
] as const;

function checkGrid(grid: readonly string[], path: Path): Problem[] {
  const ragged = grid.findIndex((row) => row.length !== grid[0]?.length);
  if (ragged >= 0)
    return [error('grid', [...path, ragged], 'This row is not as long as the first. Pad it with ".".')];
  return cellsOf(grid).length === 0
    ? [error('grid', path, 'This grid has no cells. Draw at least one "#".')]
    : [];
}

function checkGear(gear: Gear, path: Path): Problem[] {
  const { shape, hardpoint, durability, resilience, vital } = gear;
  if (!shape && (needsCells(gear) || hardpoint !== undefined))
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

function checkSwitch(gear: Gear, { hulls }: TheatreFile, path: Path): Problem[] {
  const { kind, name, shape, startsOff, switch: word } = gear;
  const clash = gearKind.options.find((other) => other !== kind && isSameWord(other, word ?? ''));
  if (clash)
    return [error('gear', [...path, 'switch'], `This word already switches every ${clash}. Choose another.`)];
  const mayHaveSwitch =
    switchWordOf(gear) !== undefined ||
    kind === 'jammer' ||
    kind === 'pinger' ||
    (shape !== undefined && [...hulls.values()].some(({ mass }) => mass !== undefined));
  return startsOff && !mayHaveSwitch
    ? [error('gear', [...path, 'startsOff'], `${name} could never be switched on. Give it a "switch".`)]
    : [];
}

function checkLures(gear: Gear, file: TheatreFile, path: Path): Problem[] {
  if (gear.kind !== 'deployer' || !gear.lures) return [];
  const homing = [...file.gear.values()].flatMap((other) =>
    other.kind === 'weapon' && other.projectile?.seeker ? other.projectile.domain : [],
  );
  const advice = homing.length > 0 ? `Use ${[...new Set(homing)].map(quote).join(' or ')}.` : 'Remove it.';
  return gear.lures.flatMap((domain, index) =>
    homing.includes(domain)
      ? []
      : error(
          'gear',
          [...path, 'lures', index],
          `No weapon with a seeker travels in the domain ${quote(domain)}. ${advice}`,
        ),
  );
}

/** A theatre with no air, such as one in space, may fly any design. */
function checkFlight(gear: Gear, { designs, domains }: TheatreFile, path: Path): Problem[] {
  if (gear.kind !== 'aircraft' || !gear.flies) return [];
  const { design } = gear.flies;
  const air = [...domains].flatMap(([id, { symbol }]) => (symbol === 'air' ? id : []));
  return air.length === 0 || air.includes(named(designs, design).domain)
    ? []
    : [
        error(
          'gear',
          [...path, 'flies', 'design'],
          `${quote(design)} cannot fly. Name a design whose domain is ${air.map(quote).join(' or ')}.`,
        ),
      ];
}

function checkStandardGear(ids: readonly string[], file: TheatreFile, path: Path): Problem[] {
  const listed = ids.map((id) => named(file.gear, id));
  const sortOf = (gear: Gear): string =>
    gear.kind === 'transponder' ? `${gear.mode} transponder` : gear.kind;
  return listed.flatMap((gear, index) => {
    const fault = (message: string): Problem => error('gear', [...path, index], message);
    if (needsCells(gear))
      return fault(`${gear.name} needs cells to work in, and standard gear gets none. Fit it in a design.`);
    const isSecond = listed.slice(0, index).some((other) => sortOf(other) === sortOf(gear));
    return isSecond && ISSUED_SINGLY.includes(gear.kind)
      ? fault(`A contact is given only the first ${sortOf(gear)} in this list. Remove one.`)
      : [];
  });
}

const checkChannels = ({ ladder, rules }: TheatreFile): Problem[] =>
  CHANNEL_OF_PROBE.flatMap(([probe, channel]) => {
    const rung = ladder.find((each) => each.automatic && each.probe === probe);
    return rung && !rules.sensing.settlesAtOnce.includes(channel)
      ? error(
          'theatre',
          ['rules', 'sensing', 'settlesAtOnce'],
          `The rung ${quote(rung.id)} works only if ${quote(channel)} settles at once. Add that, or remove the rung.`,
        )
      : [];
  });

function checkYard({ yard, temperaments }: TheatreFile): Problem[] {
  const mustBeIn = (
    table: ReadonlyMap<string, unknown>,
    what: string,
    name: string | undefined,
    path: Path,
  ): Problem[] =>
    name === undefined || table.has(name)
      ? []
      : [
          error(
            'theatre',
            ['yard', ...path, what],
            `There is no ${what} ${quote(name)}. ${suggest(name, [...table.keys()])}`,
          ),
        ];
  return [
    ...[...yard.rounds].flatMap(([id, { launcher }]) =>
      mustBeIn(yard.launchers, 'launcher', launcher, ['rounds', id]),
    ),
    ...[...yard.consorts].flatMap(([id, { temperament }]) => [
      ...mustBeIn(temperaments, 'temperament', temperament, ['consorts', id]),
      ...(id === OWNSHIP
        ? [error('theatre', ['yard', 'consorts', id], 'This id is the player’s ship’s. Rename her.')]
        : []),
    ]),
  ];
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
    ...[...file.gear].flatMap(([id, gear]) => [
      ...checkGear(gear, ['gear', id]),
      ...[checkSwitch, checkLures, checkFlight].flatMap((check) => check(gear, file, ['gear', id])),
    ]),
    ...[...file.domains].flatMap(([id, { weapon, standardGear, hulls, design }]) => [
      ...mustBe('weapon', weapon, ['domains', id, 'weapon']),
      ...checkStandardGear(standardGear, file, ['domains', id, 'standardGear']),
      ...(hulls && design !== undefined
        ? [
            error(
              'theatre',
              ['domains', id, 'hulls'],
              `These are never used, since a contact with no design gets ${quote(design)}. Remove "hulls" or "design".`,
            ),
          ]
        : []),
    ]),
    ...checkChannels(file),
    ...checkYard(file),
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
