/** What passes between the editor and its workers. Each runs the same script, and is given one kind of work. */
import type { TrueContact, Inspection } from '../../authoring/inspect.js';
import type { Names } from '../../authoring/names.js';
import type { Outline } from '../../authoring/outline.js';
import type { Section } from '../../authoring/parts.js';
import type { PartReaches } from '../../authoring/reaches.js';
import type { Take } from '../../authoring/rehearsal.js';
import type { Diagnostic } from '../../content/diagnostic.js';
import type { Report } from '../../explore/report.js';
import type { Chart } from '../../picture/types.js';
import type { Log } from '../../recording/format.js';
import type { MissionFiles } from '../mission-files.js';
import type { Frame, FromWorker, ToWorker } from '../protocol.js';

export type Request =
  | { readonly type: 'check'; readonly files: MissionFiles; readonly stem: string | undefined }
  /** For the selected part, in the last mission that loaded. */
  | { readonly type: 'rings'; readonly section: Section; readonly name: string; readonly deal: string | null }
  | { readonly type: 'preview'; readonly files: MissionFiles; readonly deal: string | null }
  | { readonly type: 'explore'; readonly files: MissionFiles; readonly runs: number }
  | { readonly type: 'stop' }
  /** Whatever `take` leaves out is as in the playtest that is under way. */
  | { readonly type: 'rehearse'; readonly files: MissionFiles; readonly take: Partial<Take> }
  | ToWorker;

export type Reply =
  | {
      readonly type: 'checked';
      readonly diagnostics: readonly Diagnostic[];
      readonly outline: Outline | undefined;
      readonly terms: Names | undefined;
    }
  | { readonly type: 'rings'; readonly rings: PartReaches | undefined }
  | { readonly type: 'previewed'; readonly log: Log }
  | { readonly type: 'exploring'; readonly stage: string; readonly done: number; readonly of: number }
  | { readonly type: 'explored'; readonly report: Report }
  | { readonly type: 'rehearsed'; readonly chart: Chart; readonly frame: Frame }
  | {
      readonly type: 'truth';
      readonly figures: readonly TrueContact[];
      readonly inspection: Inspection | undefined;
    }
  | FromWorker;
