/** The one view that sets belief beside truth. It exists only once the mission is over. */
import { displayedClass, shownType, type DisplayedClass } from '../belief/track.js';
import type { Allegiance, Rating } from '../content/schema/common.js';
import { ticksToSeconds } from '../math/units.js';
import type { Commit } from '../orders/command.js';
import { viewEvidence } from '../picture/tracks.js';
import type { EvidenceView, ObjectiveView } from '../picture/types.js';
import { trackOf } from '../sensing/observer.js';
import type { EndReason } from '../story/face.js';
import type { Stage } from '../story/stage.js';
import { viewStory } from '../story/view.js';
import type { Entity } from '../world/entity.js';

export interface ContactReview {
  /** Null if it was never detected. */
  readonly believed: {
    readonly number: number;
    readonly displayedClass: DisplayedClass;
    readonly confidence: number;
    readonly name: string | null;
    readonly type: string | null;
    readonly seenThrough: boolean;
  } | null;
  readonly truth: { readonly name: string; readonly allegiance: Allegiance; readonly type: string | null };
  /** What it was passing for, if it was disguised. */
  readonly cover: { readonly allegiance: Allegiance; readonly type: string | null } | null;
  readonly destroyed: boolean;
  /** Oldest first. */
  readonly evidence: readonly (EvidenceView & { readonly misleading: boolean })[];
  readonly commits: readonly {
    readonly kind: Commit['kind'];
    readonly time: number;
    readonly displayedClass: DisplayedClass;
    readonly confidence: number;
  }[];
}

export interface Debrief {
  readonly title: string;
  readonly rating: Rating;
  /** Markdown. */
  readonly text: string;
  readonly reason: EndReason;
  readonly time: number;
  readonly objectives: readonly ObjectiveView[];
  readonly contacts: readonly ContactReview[];
}

function review(entity: Entity, { observer, command, world: { theatre } }: Stage): ContactReview {
  const track = trackOf(observer, entity) ?? observer.dropped.get(entity);
  const { name, allegiance, type } = entity.truth;
  const evidence = track?.evidence.map((filed) => viewEvidence(filed, track, theatre)) ?? [];
  // A friendly merchant's civil squawk reads neutral. That is all it can say, and no lie.
  const isFalse = (said: EvidenceView): boolean =>
    (said.type !== null && said.type !== type) ||
    (said.allegiance !== null &&
      said.allegiance !== allegiance &&
      (entity.story !== null || allegiance === 'hostile'));
  return {
    believed: track
      ? {
          number: track.number,
          displayedClass: displayedClass(track, command.declared.has(track.number), theatre.rules),
          confidence: track.confidence,
          name: track.name,
          type: shownType(track, theatre.rules),
          seenThrough: track.seenThrough,
        }
      : null,
    truth: { name, allegiance, type },
    cover: entity.story && { allegiance: entity.story.allegiance, type: entity.story.type },
    destroyed: entity.status === 'gone',
    evidence: evidence
      .map((said) => ({ ...said, misleading: isFalse(said) }))
      .sort((a, b) => a.time - b.time),
    commits: command.commits
      .filter((commit) => commit.track === track?.number)
      .map(({ kind, tick, displayedClass: shown, confidence }) => ({
        kind,
        time: ticksToSeconds(tick),
        displayedClass: shown,
        confidence,
      })),
  };
}

export function debriefOf(stage: Stage): Debrief | null {
  const { end, actors } = stage.story;
  if (!end) return null;
  const contacts = actors
    .filter(({ entity }) => entity.status !== 'asleep')
    .map(({ entity }) => review(entity, stage));
  const lastNumber = stage.observer.lastNumber;
  return {
    title: end.outcome.title,
    rating: end.outcome.rating,
    text: end.outcome.debrief,
    reason: end.reason,
    time: ticksToSeconds(stage.world.tick),
    objectives: viewStory(stage).objectives,
    contacts: contacts.sort(
      (a, b) => (a.believed?.number ?? lastNumber + 1) - (b.believed?.number ?? lastNumber + 1),
    ),
  };
}
