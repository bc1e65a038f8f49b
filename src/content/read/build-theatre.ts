/** Resolves a theatre file's names into the things that they name. */
import { headingOf } from '../../math/angles.js';
import { deepFreeze } from '../../math/plain-data.js';
import { perSecondToPerTick, secondsToTicks } from '../../math/units.js';
import { checkTheatre } from './check-theatre.js';
import { createDesign, rungServedBy, type Design, type Domain } from '../model/design.js';
import { error, type Problem } from '../diagnostic.js';
import { buildHull } from '../model/hull.js';
import { checkHardpoints, placeGear } from '../model/place-gear.js';
import type { GearOf } from '../schema/gear.js';
import type { TheatreFile } from '../schema/theatre.js';
import { named, type Theatre } from '../model/theatre.js';
import { withOwnDesign } from '../model/vocabulary.js';

const buildDomains = (file: TheatreFile): Map<string, Domain> =>
  new Map(
    [...file.domains].map(([id, data], index) => [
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

function firstOfEach<Key, Value>(entries: readonly (readonly [Key, Value])[]): Map<Key, Value> {
  const table = new Map<Key, Value>();
  for (const [key, value] of entries) if (!table.has(key)) table.set(key, value);
  return table;
}

export function buildTheatre(
  file: TheatreFile,
  source: string | null,
  { isChecked = false } = {},
): { theatre?: Theatre; problems: Problem[] } {
  const problems = isChecked ? [] : checkTheatre(file);
  // Gear cannot be placed on a faulty grid, and trying would only add false errors.
  if (problems.some(({ code }) => code === 'grid')) return { problems };

  const hulls = new Map([...file.hulls].map(([id, data]) => [id, buildHull(id, data)]));
  for (const [id, hull] of hulls) problems.push(...checkHardpoints(hull, ['hulls', id, 'hardpoints']));
  const domains = buildDomains(file);
  const designs = new Map(
    [...file.designs].map(([id, data]): [string, Design] => {
      const hull = named(hulls, data.hull);
      const report = (index: number, message: string): void =>
        void problems.push(error('fit', ['designs', id, 'fit', index], message));
      return [
        id,
        createDesign(hull, named(domains, data.domain), placeGear(data.fit, hull, file, report), file.rules),
      ];
    }),
  );
  if (problems.length > 0) return { problems };

  const { id, name, rules, roe, ladder, coverWords, magazines, makers, backgrounds, gear, crew, shipLost } =
    file;
  const design = named(designs, file.ownship.design);
  const { small, medium, large } = file.contacts.hulls;
  const parts = {
    ...{ id, name, rules, roe, ladder, coverWords, magazines, makers, backgrounds, gear, crew, shipLost },
    source,
    domains,
    hulls,
    designs,
    loadout: file.loadout,
    yard: file.yard,
    temperaments: file.temperaments,
    contactTargeting: gear.get(file.contacts.targeting ?? '') ?? null,
    stepTicks: secondsToTicks(rules.stepSeconds),
    automatic: Object.fromEntries(
      ladder.filter(({ automatic }) => automatic).map((rung) => [rung.probe, rung]),
    ),
    rungs: new Map(
      ladder.map((rung, index) => [
        rung.id,
        { rung, index, gear: [...gear.values()].find((each) => rungServedBy(each) === rung.id) ?? null },
      ]),
    ),
    ordered: firstOfEach(ladder.flatMap((rung) => (rung.automatic ? [] : [[rung.probe, rung] as const]))),
    usualSizes: firstOfEach(
      [...designs.values()].map(({ hull, size }) => [` ${hull.name.toLowerCase()}`, size]),
    ),
    civilianTypes: file.civilianTypes.map((type) => type.toLowerCase()),
    laneTypes: (file.laneTypes ?? []).map((type) => type.toLowerCase()),
    topSpeedsKt: new Map([...(file.topSpeedsKt ?? [])].map(([type, knots]) => [type.toLowerCase(), knots])),
    ownship: { ...file.ownship, design },
    contactHulls: { small: named(hulls, small), medium: named(hulls, medium), large: named(hulls, large) },
    disguise: named(gear, file.contacts.disguise) as GearOf<'disguise'>,
  };
  return { theatre: deepFreeze(withOwnDesign(parts, design)), problems };
}
