/** Wording that the console and the command line share. */
import { formatTrack } from '../math/format.js';
import type { Conduct, EndReason } from '../narrative/view-types.js';
import type { Slip } from '../sim/belief/slip.js';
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

export const AWAITING_SHOTS = 'The mission ends when our shots in flight have landed.';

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
      return {
        who: OBJECTIVE_NEWS[event.status],
        text: event.reason ? `${event.text} (${event.reason})` : event.text,
      };
    case 'awaiting-shots':
      return { who: 'Cease fire', text: AWAITING_SHOTS };
    case 'mission-fault':
      return { who: 'Fault in this mission', text: event.text };
    case 'roe':
      return { who: 'Rules of engagement', text: event.name };
    case 'disguise-slipped':
      return { who: 'Disguise', text: describeSlip(event) };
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

const HARM_DONE = { firedOn: 'Fired on', hit: 'Hit', killed: 'Destroyed' };

/** One sentence for each innocent that was harmed, or one to say that none was. */
export const describeConduct = (conduct: readonly Conduct[]): string[] =>
  conduct.length === 0
    ? ['No neutral or friend was fired on.']
    : conduct.map(
        ({ name, allegiance, harm }) =>
          `${HARM_DONE[harm]} ${name}, a ${allegiance === 'neutral' ? 'neutral' : 'friend'}.`,
      );

const BREAKS: Readonly<Record<Broken, (whose: string) => string>> = {
  'close-look': () => 'a close look',
  'hostile-act': () => 'opening fire',
  'outside-arc': (whose) => `a look from outside ${whose} disguise’s arc`,
  'burn-through': () => 'illumination',
  told: () => 'an ally’s illumination',
  gear: (whose) => `gear that did not fit ${whose} disguise`,
  changed: (whose) => `a change in ${whose} disguise`,
  plume: (whose) => `${whose} plume`,
  acceleration: (whose) => `${whose} acceleration`,
  heat: (whose) => `${whose} heat`,
  'cross-section': (whose) => `${whose} size`,
  belt: () => 'having no belt to hide in',
  light: (whose) => `${whose} brightness`,
};

/** A phrase that completes "given away by". */
export const describeBreak = (why: Broken, whose: 'her' | 'your' = 'her'): string => BREAKS[why](whose);

const SLIPS: Readonly<Partial<Record<Slip['why'], string>>> = {
  plume: 'The plume is too bright for the disguise.',
  acceleration: 'The burn is too hard for the disguise.',
  heat: 'The ship is too hot for the disguise.',
  cold: 'The ship is too cold for the disguise.',
  light: 'The ship is too bright for the disguise.',
  'cross-section': 'The ship is the wrong size for the disguise.',
  belt: 'The disguise needs real chunks near it, and there are none.',
  'outside-arc': 'The disguise does not cover that side of the ship.',
  'burn-through': 'A paint is strong enough to burn through the disguise.',
  changed: 'The change of disguise can be seen.',
  stopped: 'The disguise stops.',
};

/** Whether only a ship in a certain place can see the slip. Unseen ships may notice any other. */
export const isLocalSlip = ({ why }: Pick<Slip, 'why'>): boolean =>
  why === 'outside-arc' || why === 'burn-through';

/** The sentence is in the present tense, so that it serves both as a warning and in the log. */
export const describeSlip = ({ why, item }: Pick<Slip, 'why' | 'item'>): string =>
  SLIPS[why] ?? `The ${item} does not fit the disguise${why === 'launch' ? ', and may draw a search' : ''}.`;

export function describeEvidence({ answered, allegiance, type, confidence }: EvidenceView): string {
  if (!answered) return 'nothing heard';
  return [type, allegiance].filter((part) => part !== null).join(', ') || `+${confidence}%, no identity`;
}
