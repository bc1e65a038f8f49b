/** Wording that the console and the command line share. */
import { formatTrack } from '../math/format.js';
import type { EndReason } from '../story/face.js';
import type { Broken, EvidenceView, PlayerEvent } from './types.js';

export interface LogEntry {
  readonly who: string;
  readonly text: string;
}

const OBJECTIVE_NEWS = {
  pending: 'Objective',
  active: 'New objective',
  complete: 'Objective complete',
  failed: 'Objective failed',
};

/** Null for events that the crew's calls already cover. */
export function describeEvent(event: PlayerEvent): LogEntry | null {
  switch (event.type) {
    case 'line':
    case 'choice':
    case 'call':
      return { who: event.speaker.name, text: event.text };
    case 'answer':
      return { who: event.timedOut ? 'No answer; by default' : 'Captain', text: event.text };
    case 'objective':
      return { who: OBJECTIVE_NEWS[event.status], text: event.text };
    case 'roe':
      return { who: 'Rules of engagement', text: event.name };
    case 'order-refused':
    case 'engagement-ended':
      return { who: 'Unable', text: event.reason };
    case 'committed':
      return event.commit === 'shadow' || event.commit === 'ignore'
        ? { who: 'Logged', text: `${event.commit} ${formatTrack(event.track)}` }
        : null;
    default:
      return null;
  }
}

const END_REASONS: Readonly<Record<EndReason, string>> = {
  effect: 'Events ended the mission',
  'ownship-lost': 'The ship was lost',
  'objective-unachievable': 'A required objective failed',
  'objectives-complete': 'Every required objective was met',
  'time-limit': 'Time ran out',
};

export const describeEnd = (reason: EndReason): string => END_REASONS[reason];

const BREAKS: Readonly<Record<Broken, string>> = {
  'close-look': 'a close look',
  'hostile-act': 'opening fire',
  'outside-arc': 'a look from outside her story’s arc',
  'burn-through': 'illumination',
  told: 'an ally’s illumination',
  gear: 'gear that she should not have',
  changed: 'her story changing',
  plume: 'her plume',
  acceleration: 'her acceleration',
  heat: 'her heat',
  'cross-section': 'her size',
  belt: 'having no belt around her',
  light: 'her brightness',
};

/** It follows "given away by". */
export const describeBreak = (why: Broken): string => BREAKS[why];

export function describeEvidence({ answered, allegiance, type, confidence }: EvidenceView): string {
  if (!answered) return 'nothing heard';
  return [type, allegiance].filter((part) => part !== null).join(', ') || `+${confidence}%, no identity`;
}

export const formatPercent = (share: number): string => `${Math.round(100 * share)}%`;

export const ANSWER_PENDING = 'your answer';
