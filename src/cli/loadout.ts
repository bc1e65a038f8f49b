import type { Design } from '../content/model/design.js';
import { generateLoadout, hasController, type Loadout } from '../content/model/loadout.js';
import { named, type Theatre } from '../content/model/theatre.js';
import { SHIPPED_THEATRES } from '../content/read/shipped-theatres.js';
import { findIgnoringCase, quote, suggest, suggestId } from '../content/suggest.js';
import { formatDiagnostics } from './diagnostics.js';
import { loadTheatreFile } from './content-files.js';
import { InputError, print, printJson, warn } from './terminal.js';

export interface LoadoutOptions {
  readonly theatre?: string;
  readonly seed: string;
  readonly excludeSellers?: string;
  readonly json?: boolean;
}

const MARKS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789';

/** By default, the first shipped theatre that has anything for sale. */
function openTheatre(name: string | undefined): Theatre {
  const found = SHIPPED_THEATRES.find(({ id, open }) =>
    name === undefined ? open().makers.size > 0 : id === name.toLowerCase(),
  );
  if (found) return found.open();
  if (name === undefined || !/\.jsonc?$/i.test(name))
    throw new InputError([
      `There is no theatre ${quote(name ?? '')}. ${suggestId(name ?? '', SHIPPED_THEATRES)}`,
    ]);
  const { theatre, diagnostics, text } = loadTheatreFile(name);
  if (!theatre) throw new InputError(formatDiagnostics(name, text, diagnostics));
  return theatre;
}

function sellersOf({ makers }: Theatre, excluded = ''): string[] {
  const all = [...makers.keys()];
  const left = excluded
    .split(',')
    .map((name) => name.trim())
    .filter(Boolean)
    .map((name) => {
      const id = findIgnoringCase(name, all);
      if (id === undefined) throw new InputError([`There is no maker ${quote(name)}. ${suggest(name, all)}`]);
      return id;
    });
  return all.filter((id) => !left.includes(id));
}

const markOf = (index: number): string => MARKS.charAt(index) || '+';

/** Bow first. A letter is an item, `#` is bare hull. */
function gridOf({ hull, fit }: Design): string[] {
  const rows: string[][] = [];
  hull.cells.forEach(({ x, y }, cell) => {
    const index = fit.findIndex(({ cells }) => cells.includes(cell));
    (rows[y] ??= [])[x] = index < 0 ? '#' : markOf(index);
  });
  const width = Math.max(...hull.cells.map(({ x }) => x)) + 1;
  return Array.from(rows, (row: string[] | undefined) =>
    Array.from({ length: width }, (_, x) => row?.[x] ?? '.').join(''),
  );
}

function describe({ design, gaps }: Loadout, { makers }: Theatre): string[] {
  const grid = gridOf(design).map((row) => row.replaceAll('.', ' ').split('').join(' '));
  const idWidth = Math.max(...design.fit.map(({ id }) => id.length));
  const legend = design.fit.map(
    ({ id, gear }, index) =>
      `${markOf(index)}  ${id.padEnd(idWidth)}  ${gear.name}, ${named(makers, gear.maker ?? '').name}`,
  );
  const rows = Array.from({ length: Math.max(grid.length, legend.length) }, (_, row) =>
    `  ${(grid[row] ?? '').padEnd(grid[0]?.length ?? 0)}    ${legend[row] ?? ''}`.trimEnd(),
  );
  return [
    `${design.hull.name} (${design.hull.id}), mass ${Math.round(design.mass)}`,
    ...rows,
    ...gaps.map(({ message }) => `  ! ${message}`),
    '',
  ];
}

/** Fails if no seller has gear for some hull's controller hardpoint. */
export function loadout({ theatre: name, seed, excludeSellers, json }: LoadoutOptions): void {
  const theatre = openTheatre(name);
  const sellers = sellersOf(theatre, excludeSellers);
  const hulls = [...theatre.hulls.values()].filter(({ hardpoints }) => hardpoints.length > 0);
  const ships = hulls.map((hull) =>
    generateLoadout(theatre, hull, theatre.ownship.design.domain, { seed, sellers }),
  );
  if (json) {
    const entries = ships.map(({ design, fit, gaps }) => ({
      hull: design.hull.id,
      mass: design.mass,
      armed: design.fit.some(({ kind }) => kind === 'weapon'),
      aided: design.fit.some(({ kind }) => kind === 'targeting'),
      grid: gridOf(design),
      fit,
      gaps,
    }));
    printJson({ theatre: theatre.id, seed, sellers, ships: entries });
  } else print(ships.flatMap((ship) => describe(ship, theatre)));

  if (ships.length === 0)
    warn([`No hull in the ${theatre.id} theatre has hardpoints, so there is nothing to fit.`]);
  const unflyable = ships.filter((ship) => !hasController(ship, theatre)).map(({ design }) => design.hull.id);
  if (unflyable.length > 0)
    throw new InputError([
      `Nobody sells ${theatre.loadout.controller} gear for: ${unflyable.join(', ')}. Allow more sellers.`,
    ]);
}
