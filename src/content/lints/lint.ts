import type { Problem } from '../diagnostic.js';
import type { Contact } from '../schema/contact.js';
import type { MissionEvent } from '../schema/event.js';
import type { Deal, MissionFile } from '../schema/mission.js';
import type { DialogueNode } from '../schema/node.js';
import type { Theatre } from '../model/theatre.js';
import type { Entries } from '../model/walk.js';

/** The parts of a mission that could be read, whatever is wrong elsewhere in the file. */
export interface PartialMission {
  readonly ownship: MissionFile['ownship'] | undefined;
  readonly contacts: Entries<Contact>;
  readonly nodes: Entries<DialogueNode>;
  readonly events: Entries<MissionEvent>;
  readonly groups: MissionFile['groups'];
  readonly deals: Entries<Deal>;
}

export interface LintContext {
  readonly theatre: Theatre;
  /** The file's name without its folder or extension, if it came from a file. */
  readonly stem: string | undefined;
}

/** Runs on faulty files too, so that all errors are reported at once. */
export type PartialLint = (partial: PartialMission, context: LintContext) => Problem[];

/** Runs only on a whole mission, since on part of one it would raise false alarms. */
export type Lint = (mission: MissionFile, context: LintContext) => Problem[];

export interface Lints {
  readonly partial: readonly PartialLint[];
  readonly whole: readonly Lint[];
}
