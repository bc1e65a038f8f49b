import type * as z from 'zod';
import { deepFreeze, isCompound } from '../../math/plain-data.js';
import type { Complaint, Diagnostic } from '../diagnostic.js';
import type { Lints } from '../lints/lint.js';
import { waive } from '../lints/waive.js';
import type { Mission } from '../model/mission.js';
import { designOfOwnship } from '../model/ship-designs.js';
import { landOf } from '../model/terrain.js';
import type { Theatre } from '../model/theatre.js';
import { allEffects, type Entries } from '../model/walk.js';
import { missionFile } from '../schema/mission.js';
import { noting, type NamedText } from './beside.js';
import { chooseOwnship } from './choose-ownship.js';
import { chooseTheatre } from './choose-theatre.js';
import { checkContactCount } from './count-contacts.js';
import { fitOwnship } from './fit-ownship.js';
import { withIncludes } from './include.js';
import { check, diagnosticsOf, isSound, openDocument, report, type Document } from './json/document.js';
import { findProperty } from './json/tree.js';
import type { TheatreSources } from './load-theatre.js';
import { placeContacts, withoutRepeats } from './templates.js';

export interface LoadOptions extends TheatreSources {
  /** Leave them out only for a mission that has passed them already. */
  readonly lints: Lints | null;
  /** The file's name without its folder or extension, to compare with the mission's id. */
  readonly stem?: string | undefined;
  /** What travelled with the mission. The theatre is used whatever the mission names, since that may have changed. */
  readonly packed?: { readonly theatre: Theatre; readonly files: readonly NamedText[] };
}

export interface LoadedMission {
  /** Undefined if any diagnostic is an error. */
  readonly mission: Mission | undefined;
  readonly diagnostics: Diagnostic[];
  /** The warnings that the mission waives. */
  readonly waived: Diagnostic[];
}

/** The reader leaves undefined in the place of each faulty value. */
const hasHoles = (value: unknown): boolean =>
  isCompound(value)
    ? (value instanceof Map ? [...value.values()] : Object.values(value)).some(hasHoles)
    : value === undefined;

/** Keeps each entry of a faulty file whose required parts are sound. */
function salvage(value: unknown) {
  const file = (value ?? {}) as Record<string, unknown>;
  const each = <Entry extends z.ZodType>(entries: unknown, schema: Entry): Entries<z.output<Entry>> =>
    Array.isArray(entries) ? entries.map((entry) => schema.safeParse(entry).data) : [];
  const { ownship, contacts, groups, nodes, events, deals } = missionFile.shape;
  return {
    ownship: ownship.safeParse(file['ownship']).data,
    contacts: each(file['contacts'], contacts.element),
    // An effect's key is optional to its schema, so an effect whose value is faulty still parses.
    nodes: each(file['nodes'], nodes.element).map((node) =>
      allEffects({ nodes: [node], events: [] }).some(({ value }) => hasHoles(value.args)) ? undefined : node,
    ),
    events: each(file['events'], events.unwrap().element).map((event) =>
      event?.effects.some(({ args }) => hasHoles(args)) ? undefined : event,
    ),
    groups: groups.safeParse(file['groups']).data ?? new Map<string, string[]>(),
    // A deal's undefined value would overwrite one that its contact must have.
    deals: each(file['deals'], deals.unwrap().element).map((deal) => (hasHoles(deal) ? undefined : deal)),
  };
}

function read(
  document: Document,
  source: string,
  options: LoadOptions,
  waivedComplaints: Complaint[],
): Mission | undefined {
  const sourceFiles = new Map(options.packed?.files);
  const readBeside = noting(options.readBeside, sourceFiles);
  const root = document.root && withIncludes(document, document.root, readBeside);
  if (!root || !checkContactCount(document, root)) return undefined;
  const unplaced = placeContacts(root, document.complaints);
  if (!unplaced) return undefined;
  const chosen = options.packed?.theatre ?? chooseTheatre(document, root, { ...options, readBeside });
  const theatre = chosen && fitOwnship(document, root, chooseOwnship(chosen, root));
  // Without its theatre a mission is still read, for the errors that do not depend on one.
  const { data, salvaged } = check(document, root, missionFile, {
    label: 'The mission',
    code: 'shape',
    vocabulary: theatre?.vocabulary,
  });
  if (unplaced.size > 0 || findProperty(root, 'templates'))
    document.complaints.splice(0, Infinity, ...withoutRepeats(document.complaints, unplaced));
  if (!theatre) return undefined;

  const context = { theatre, stem: options.stem };
  const partial = data ?? salvage(salvaged);
  report(document, root, options.lints?.partial.flatMap((lint) => lint(partial, context)) ?? []);
  if (!data || !isSound(document)) return undefined;

  const { standing, waived } = waive(data, options.lints?.whole.flatMap((lint) => lint(data, context)) ?? []);
  report(document, root, standing);
  report({ ...document, complaints: waivedComplaints }, root, waived);
  if (!isSound(document)) return undefined;
  const [parts, meta] = [{ ...data }, { ...data.meta }];
  delete parts.templates;
  delete meta.theatre;
  return deepFreeze({
    ...parts,
    meta,
    theatre,
    source,
    sourceFiles,
    land: landOf(data.areas, theatre.rules),
    ownDesign: designOfOwnship(data.ownship, theatre),
  });
}

export function loadMissionWith(text: string, options: LoadOptions): LoadedMission {
  const document = openDocument(text);
  const complaints: Complaint[] = [];
  const mission = read(document, text, options, complaints);
  return {
    mission,
    diagnostics: diagnosticsOf(document),
    waived: diagnosticsOf({ ...document, complaints }),
  };
}
