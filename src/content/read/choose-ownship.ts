/** The ship is looked up ahead of the rest of a mission, since her weapons, zones and items are words that the rest may use. */
import type { Node } from 'jsonc-parser';
import { findProperty } from './json/tree.js';
import { generateLoadout } from '../model/loadout.js';
import { findIgnoringCase } from '../suggest.js';
import { named, type Theatre } from '../model/theatre.js';
import { withOwnDesign } from '../model/vocabulary.js';

/** A faulty word is passed over here, and reported when the mission is read. */
const wordAt = (node: Node | undefined, known: readonly string[]): string | undefined =>
  node?.type === 'string' ? findIgnoringCase((node.value as string).trim().normalize(), known) : undefined;

export function chooseOwnship(theatre: Theatre, root: Node): Theatre {
  const { vocabulary, designs, hulls } = theatre;
  const ownship = findProperty(root, 'ownship');
  const design = wordAt(findProperty(ownship, 'design'), vocabulary.design);
  if (design !== undefined) return withOwnDesign(theatre, named(designs, design));
  const hull = wordAt(findProperty(ownship, 'hull'), vocabulary.hull);
  if (hull === undefined) return theatre;

  const seed = String(findProperty(findProperty(root, 'meta'), 'id')?.value).normalize();
  const sellers = findProperty(root, 'sellers')?.children?.flatMap(
    (node) => wordAt(node, vocabulary.maker) ?? [],
  );
  return withOwnDesign(
    theatre,
    generateLoadout(theatre, named(hulls, hull), theatre.ownship.design.domain, { seed, sellers }).design,
  );
}
