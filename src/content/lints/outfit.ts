/** Faults in how a mission's ships are fitted and captained. */
import { claimedDesign } from '../model/claimed-allegiance.js';
import { error, warning, type Problem, type Path } from '../diagnostic.js';
import { canClaim } from '../model/envelope.js';
import { generateLoadout, hasController } from '../model/loadout.js';
import { named } from '../model/theatre.js';
import { allContacts } from '../model/walk.js';
import type { Gear } from '../schema/gear.js';
import { quote } from '../suggest.js';
import type { Lint } from './lint.js';

/** Whether a gap is left depends on the sellers alone, so any seed will find it. */
export const gapsInFits: Lint = ({ ownship, contacts, nodes, events, sellers }, { theatre }) => {
  const judged = new Set<string>();
  const ships = [{ value: ownship, path: ['ownship'] as Path }, ...allContacts({ contacts, nodes, events })];
  return ships.flatMap(({ value: { hull, design }, path }): Problem[] => {
    if (hull === undefined) return [];
    if (design !== undefined)
      return [error('fit', [...path, 'hull'], 'A "design" has its own hull. Give one or the other.')];
    if (judged.has(hull)) return [];
    judged.add(hull);
    const loadout = generateLoadout(theatre, named(theatre.hulls, hull), theatre.ownship.design.domain, {
      seed: '',
      sellers,
    });
    const report = hasController(loadout, theatre) ? warning : error;
    const unsold = loadout.gaps.filter(({ isUnsold }) => isUnsold).map(({ message }) => message);
    return unsold.length > 0
      ? [report('loadoutGap', [...path, 'hull'], `${unsold.join(' ')} Add to "sellers".`)]
      : [];
  });
};

export const captainWithoutDesign: Lint = ({ contacts, nodes, events }, { theatre }) =>
  allContacts({ contacts, nodes, events }).flatMap(({ value: { doctrine, design, hull, domain }, path }) =>
    doctrine && (design ?? hull ?? named(theatre.domains, domain).design) === undefined
      ? error(
          'contact',
          [...path, 'doctrine'],
          'A captain needs sensors and a helm. Give this contact a "design" or a "hull".',
        )
      : [],
  );

/** A contact whose gear cannot produce its disguise would show the truth, with no word to the author. */
export const impossibleDisguise: Lint = ({ contacts, nodes, events }, { theatre }) =>
  allContacts({ contacts, nodes, events }).flatMap(({ value: { deception, design: id, domain }, path }) => {
    const design = theatre.designs.get(id ?? named(theatre.domains, domain).design ?? '');
    const disguises = design?.fit.flatMap(({ gear }) => (gear.kind === 'disguise' ? gear : [])) ?? [];
    if (!deception || !design || disguises.length === 0) return [];
    return disguises.some((gear) =>
      canClaim(gear, design, claimedDesign(deception, theatre), deception.background ?? null),
    )
      ? []
      : error(
          'contact',
          [...path, 'deception'],
          `That disguise is beyond ${disguises.map(({ name }) => name).join(' and ')}. Change the disguise or the design.`,
        );
  });

const SENSING: readonly Gear['kind'][] = ['sensor', 'imager', 'pinger', 'listener'];
const MOVING: readonly Gear['kind'][] = ['drive', 'thruster'];
const STILL_TASKS = ['patrol', 'ambush', 'hide', 'pose'];

export const unfitCaptain: Lint = ({ contacts, nodes, events }, { theatre }) =>
  allContacts({ contacts, nodes, events }).flatMap(
    ({ value: { doctrine, design: id, carries = [] }, path }) => {
      if (!doctrine || id === undefined) return [];
      const kinds = [
        ...named(theatre.designs, id).fit,
        ...carries.map((each) => named(theatre.gear, each)),
      ].map(({ kind }) => kind);
      const has = (wanted: readonly Gear['kind'][]): boolean => kinds.some((kind) => wanted.includes(kind));
      const warn = (message: string): Problem => warning('unfitCaptain', [...path, 'design'], message);
      if (!has(SENSING))
        return warn(
          `${quote(id)} has no sensors, so she has no captain and only holds her course. Give her a "behavior" in place of the "doctrine".`,
        );
      const need =
        doctrine.waypoints.length > 0
          ? 'follow her waypoints'
          : STILL_TASKS.includes(doctrine.task)
            ? null
            : `carry out the task ${quote(doctrine.task)}`;
      return need && !has(MOVING)
        ? warn(
            `${quote(id)} has no engines, so her captain cannot ${need}. Change the design or the doctrine.`,
          )
        : [];
    },
  );

/** The contact's own domain wins, so a submarine's design would sail on the surface. */
export const wrongDomain: Lint = ({ contacts, nodes, events }, { theatre }) =>
  allContacts({ contacts, nodes, events }).flatMap(({ value: { design, domain }, path }) => {
    const meant = design === undefined ? domain : named(theatre.designs, design).domain.id;
    return meant === domain
      ? []
      : warning(
          'wrongDomain',
          [...path, 'domain'],
          `${quote(design ?? '')} is a design for the ${meant} domain, but this contact will move and be sensed as ${domain}. Change one of them.`,
        );
  });
