/** Applies a mission's `ownship.fit` to the design that it chose. */
import type { Node } from 'jsonc-parser';
import { errorAt } from '../diagnostic.js';
import { createDesign } from '../model/design.js';
import { dataOfFitting, isTool, placeGear } from '../model/place-gear.js';
import { named, type Theatre } from '../model/theatre.js';
import { withOwnDesign } from '../model/vocabulary.js';
import { fitChanges, type FitChange, type FittingData } from '../schema/hull.js';
import { LIMITS } from '../schema/limits.js';
import { isSameWord, quote, suggest } from '../suggest.js';
import { check, scratchDocument, type Document } from './json/document.js';
import { findProperty, propertiesOf } from './json/tree.js';

/** New gear keeps the old item's place, if it needs one, but not its quality. */
function changed(old: FittingData, change: FitChange, theatre: Theatre): FittingData {
  const { id, at, rotation } = old;
  const { gear = old.gear } = change;
  if (gear === old.gear) return { ...old, ...change };
  return { id, gear, ...(isTool(named(theatre.gear, gear)) && { at, rotation }), ...change };
}

export function fitOwnship(document: Document, root: Node, theatre: Theatre): Theatre {
  const node = findProperty(findProperty(root, 'ownship'), 'fit');
  if (!node) return theatre;
  // A fault in its shape is passed over here, and reported when the mission is read.
  const context = { label: '"fit"', code: 'fit', vocabulary: theatre.vocabulary };
  const changes = check(scratchDocument(), node, fitChanges, context).data;
  if (!changes) return theatre;

  if (changes.size > LIMITS.fitItems) {
    const message = `"fit" has ${changes.size} entries; the limit is ${LIMITS.fitItems}. Remove some.`;
    document.complaints.push(errorAt('limit', node.offset, message));
    return theatre;
  }
  const keys = propertiesOf(node);
  const complain = (id: string, message: string): void => {
    // An item that was left alone can be at fault only by overlapping one that was not.
    const blamed =
      keys.find(({ name }) => isSameWord(name, id)) ?? keys.find(({ name }) => message.includes(quote(name)));
    document.complaints.push(errorAt('fit', (blamed?.key ?? node).offset, message));
  };
  const { hull, domain, fit } = theatre.ownship.design;
  const items = new Map(fit.map((fitting) => [fitting.id, dataOfFitting(fitting, theatre)]));
  const ids = [...items.keys()];
  for (const [id, change] of changes) {
    const old = items.get(ids.find((other) => isSameWord(other, id)) ?? id);
    if (old && change) items.set(old.id, changed(old, change, theatre));
    else if (old) items.delete(old.id);
    else if (change?.gear !== undefined) items.set(id, { ...change, id, gear: change.gear });
    else {
      const purpose = change ? 'to change, and a new one needs a "gear"' : 'to remove';
      complain(id, `The ship has no item ${quote(id)} ${purpose}. ${suggest(id, ids)}`);
    }
  }
  const data = [...items.values()];
  const placed = placeGear(data, hull, theatre, (index, message) => complain(data[index]?.id ?? '', message));
  return withOwnDesign(theatre, createDesign(hull, domain, placed, theatre.rules));
}
