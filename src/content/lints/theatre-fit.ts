/** Faults in figures that only the theatre can judge. */
import { sum } from '../../math/scalar.js';
import { error, warning } from '../diagnostic.js';
import { environment } from '../schema/environment.js';
import { LIMITS } from '../schema/limits.js';
import { HULL_ZONE } from '../model/theatre.js';
import { allContacts, allEffects } from '../model/walk.js';
import type { PartialLint, Lint } from './lint.js';

export const missingAltitude: PartialLint = ({ contacts, nodes, events }, { theatre }) =>
  allContacts({ contacts, nodes, events })
    .filter(({ value }) => theatre.domains.get(value.domain)?.needsAltitude && !('alt' in value))
    .map(({ value, path }) =>
      error(
        'contact',
        path,
        `A contact in the ${value.domain} domain needs "alt". Add its altitude in feet.`,
      ),
    );

export const integrityTooHigh: PartialLint = ({ ownship }, { theatre }) => {
  const { durability, fit } = theatre.ownship.design;
  return [...(ownship?.integrity ?? [])].flatMap(([zone, hp]) => {
    const fullHp =
      zone === HULL_ZONE ? durability : (fit.find(({ id }) => id === zone)?.gear.durability ?? hp);
    return hp > fullHp
      ? error(
          'ownship',
          ['ownship', 'integrity', zone],
          `"${zone}" has only ${fullHp} hit points when whole. Lower this.`,
        )
      : [];
  });
};

export const tooManyShipsWithHeat: PartialLint = ({ contacts, nodes, events, deals }, { theatre }) => {
  const hasPlant = (id: string | undefined): boolean => Boolean(theatre.designs.get(id ?? '')?.thermal);
  const first = allContacts({ contacts, nodes, events }).filter(
    ({ value: { id, design, hull, domain } }) =>
      hull !== undefined ||
      hasPlant(design ?? theatre.domains.get(domain)?.design) ||
      deals.some((deal) => hasPlant(deal?.contacts?.get(id)?.design)),
  )[LIMITS.shipsWithPlants];
  return first
    ? [
        error(
          'limit',
          first.path,
          `More contacts have heat and light than the limit of ${LIMITS.shipsWithPlants}. Remove some.`,
        ),
      ]
    : [];
};

export const tooManyChunks: Lint = ({ areas }) =>
  sum(areas.map(({ chunks }) => chunks?.count ?? 0)) > LIMITS.chunks
    ? [
        error(
          'limit',
          ['areas'],
          `These areas hold more chunks than the limit of ${LIMITS.chunks}. Thin them out.`,
        ),
      ]
    : [];

export const unusedEnvironment: Lint = (mission, { theatre }) => {
  if (theatre.rules.sensing.weather) return [];
  const isGiven = JSON.stringify(mission.environment) !== JSON.stringify(environment.parse({}));
  const changes = allEffects(mission).flatMap(({ value, path }) =>
    value.name === 'setEnvironment' ? [[...path, value.name]] : [],
  );
  return [...(isGiven ? [['environment']] : []), ...changes].map((path) =>
    warning(
      'unusedEnvironment',
      path,
      'The sensors of this theatre take no account of the light or the weather. Remove this, or use a theatre that has "rules.sensing.weather".',
    ),
  );
};
