/** The ids that a file declares and uses, matched up once the whole file has been read. */
import { errorAt, type Complaint } from '../../diagnostic.js';
import type { IdKind } from '../../schema/hints.js';
import { LIMITS } from '../../schema/limits.js';
import { MOST_SUGGESTIONS, nearest, quote, suggest } from '../../suggest.js';

export interface NameUse {
  readonly kind: IdKind;
  readonly id: string;
  readonly offset: number;
}

export interface Names {
  readonly declared: (NameUse & { readonly again: boolean })[];
  readonly used: (NameUse & { readonly builtIn: string | undefined; readonly also?: IdKind | undefined })[];
}

/** Where a theatre declares each kind of id. One that extends another has few of these sections to learn from. */
const THEATRE_SECTIONS: Partial<Record<IdKind, string>> = {
  background: 'backgrounds',
  design: 'designs',
  domain: 'domains',
  gear: 'gear',
  hull: 'hulls',
  magazine: 'magazines',
  maker: 'makers',
  rung: 'ladder',
};

function adviceFor(id: string, kind: IdKind, known: readonly string[]): string {
  const section = THEATRE_SECTIONS[kind];
  const isNew = section !== undefined && nearest(id, known) === undefined;
  return suggest(id, known) + (isNew ? ` To make a new one, add it to "${section}".` : '');
}

export function checkNames({ declared, used }: Names): Complaint[] {
  const complaints: Complaint[] = [];
  const idsOf = (table: Map<IdKind, Set<string>>, kind: IdKind): Set<string> =>
    table.get(kind) ?? table.set(kind, new Set()).get(kind) ?? new Set();
  const known = new Map<IdKind, Set<string>>();
  const unique = new Map<IdKind, Set<string>>();

  for (const { kind, id, offset, again } of declared) {
    idsOf(known, kind).add(id);
    if (again || complaints.length > LIMITS.errors) continue;
    if (idsOf(unique, kind).has(id)) {
      const message = `Another ${kind} already has the id ${quote(id)}. Rename one of them.`;
      complaints.push(errorAt('duplicateId', offset, message));
    }
    idsOf(unique, kind).add(id);
  }

  for (const { kind, id, offset, builtIn, also } of used) {
    const kinds = also ? [kind, also] : [kind];
    if (id === builtIn || kinds.some((each) => idsOf(known, each).has(id))) continue;
    if (complaints.length > LIMITS.errors) break;
    const code = `unknown${kind.charAt(0).toUpperCase()}${kind.slice(1)}`;
    if (kind === 'contact' && idsOf(known, 'group').has(id)) {
      const message = `${quote(id)} is a group, and this needs a single contact. Name its members one by one.`;
      complaints.push(errorAt(code, offset, message));
      continue;
    }
    const advice =
      complaints.length < MOST_SUGGESTIONS
        ? adviceFor(id, kind, [
            ...kinds.flatMap((each) => [...idsOf(known, each)]),
            ...(builtIn ? [builtIn] : []),
          ])
        : 'Check the spelling, or add it.';
    // A file that declares nothing of the second kind cannot have meant it.
    const wanted = also && idsOf(known, also).size > 0 ? `${kind} or ${also}` : kind.replace('Type', ' type');
    complaints.push(errorAt(code, offset, `There is no ${wanted} ${quote(id)}. ${advice}`));
  }
  return complaints;
}
