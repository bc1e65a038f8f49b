/** Fills in each contact that is `like` a template, in the syntax tree, so that all that follows sees whole contacts. */
import type { Node } from 'jsonc-parser';
import type { Writable } from '../../math/plain-data.js';
import { errorAt, type Complaint } from '../diagnostic.js';
import { LIMITS } from '../schema/limits.js';
import { MOST_SUGGESTIONS, quote, suggest } from '../suggest.js';
import { contactsIn } from './count-contacts.js';
import { describeFound } from './json/shapes.js';
import {
  findProperty,
  isNamed,
  propertiesOf,
  spelling,
  withoutProperty,
  withProperties,
} from './json/tree.js';

const LIKE = 'like';
const MERGED_KEYS = ['truth', 'sensor'];

/** As in a deal, `truth` and `sensor` change key by key, and the rest are replaced. */
export function overlaid(base: Node, changes: Node): Node {
  const own = propertiesOf(changes).map((property) => {
    const { name, value } = property;
    const under = MERGED_KEYS.some((key) => isNamed(property, key)) ? findProperty(base, name) : undefined;
    return under?.type === 'object' && value.type === 'object'
      ? { ...property, value: overlaid(under, value) }
      : property;
  });
  const given = new Set(own.map(({ name }) => spelling(name)));
  const kept = propertiesOf(base).filter(({ name }) => !given.has(spelling(name)));
  return withProperties(changes, [...own, ...kept]);
}

/** Returns a function that gives a contact with its template's keys, or undefined if it has no such template. */
export function createPlacer(
  table: Node | undefined,
  complaints: Complaint[],
): (contact: Node) => Node | undefined {
  const entries = table?.type === 'object' ? propertiesOf(table) : [];
  const templates = new Map(entries.map(({ name, value }) => [name.normalize(), value]));
  const placed = new Map<Node, Node | undefined>();

  function baseOf(like: Node, chain: readonly Node[]): Node | undefined {
    const refuse = (code: string, message: string): undefined => {
      if (complaints.length <= LIMITS.errors) complaints.push(errorAt(code, like.offset, message));
    };
    if (like.type !== 'string')
      return refuse('contact', `"${LIKE}" must be one template’s name, not ${describeFound(like)}.`);
    const name = String(like.value).normalize();
    const template = templates.get(name);
    if (template?.type !== 'object') {
      const advice = complaints.length < MOST_SUGGESTIONS ? suggest(name, [...templates.keys()]) : '';
      return refuse('unknownTemplate', `There is no template ${quote(name)}. ${advice}`.trim());
    }
    if (chain.includes(template))
      return refuse(
        'contact',
        `The template ${quote(name)} leads back to itself in a circle. Remove this "${LIKE}".`,
      );
    if (chain.length > LIMITS.nesting)
      return refuse('limit', `More than ${LIMITS.nesting} templates lead to this one. Merge some of them.`);
    if (!placed.has(template)) placed.set(template, place(template, chain));
    return placed.get(template);
  }

  function place(contact: Node, chain: readonly Node[]): Node | undefined {
    const like = findProperty(contact, LIKE);
    if (!like) return contact;
    const base = baseOf(like, [...chain, contact]);
    return base && overlaid(withoutProperty(base, 'id'), withoutProperty(contact, LIKE));
  }

  // A fault in a template is reported even if no contact uses it.
  for (const template of templates.values())
    if (!placed.has(template)) placed.set(template, place(template, []));
  return (contact) => place(contact, []);
}

const sizeOf = (contact: Node): number =>
  propertiesOf(contact).reduce((size, { key, value }) => size + key.length + value.length, 0);

/**
 * Changes the tree in place. Returns the offsets at which a contact lacks keys only because its template is missing,
 * or undefined, having complained, if the contacts would be too large to read.
 */
export function placeContacts(root: Node, complaints: Complaint[]): Set<number> | undefined {
  const place = createPlacer(findProperty(root, 'templates'), complaints);
  const { listed, spawned } = contactsIn(root);
  const unplaced = new Set<number>();
  let size = 0;
  for (const contact of [...listed, ...spawned] as Writable<Node>[]) {
    const whole = place(contact);
    if (whole === contact) continue;
    if (!whole)
      for (const part of [contact, findProperty(contact, 'truth') ?? contact]) unplaced.add(part.offset);
    const repeated = findProperty(whole, LIKE);
    if (repeated)
      complaints.push(
        errorAt('duplicateKey', repeated.offset, `The key "${LIKE}" appears twice. Remove one.`),
      );
    contact.children = (whole ?? withoutProperty(contact, LIKE)).children;
    if ((size += sizeOf(contact)) > LIMITS.fileBytes) {
      const message = `Written out in full, the contacts would be over ${LIMITS.fileBytes / 1024 / 1024} MB. Place fewer, or shorten their templates.`;
      return void complaints.push(errorAt('limit', contact.offset, message));
    }
  }
  return unplaced;
}

/** A fault in a template is met again in each contact that is like it, and only the advice can differ. */
export function withoutRepeats(complaints: readonly Complaint[], unplaced: ReadonlySet<number>): Complaint[] {
  const seen = new Set<string>();
  return complaints.filter(({ offset, message }) => {
    const key = `${offset} ${message.split('. ', 1).join()}`;
    return !unplaced.has(offset) && !seen.has(key) && seen.add(key);
  });
}
