/** Which contacts a line comes from or is about, and whether they were still there when it was said. */
import type { DialogueNode } from '../content/schema/node.js';
import { placeholdersIn } from '../content/schema/placeholders.js';
import { BELIEF } from '../narrative/conditions/viewpoints.js';
import { at, type GameState } from '../narrative/state.js';
import type { Entity } from '../sim/world/entity.js';

export interface Mention {
  readonly node: number;
  /** The contact's id, or her role. */
  readonly name: string;
  /** `by` and `about` are said after she is gone, and `alive` is said about her before. */
  readonly how: 'by' | 'about' | 'alive';
}

const spaced = (text: string): string => ` ${text.toUpperCase().replace(/[^\p{L}\p{N}]+/gu, ' ')} `;

/**
 * The speaker's ship, if every ship that the speaker could be in is gone. A speaker with no `aboard` is taken to be in a
 * contact that has its id, or that its name or job names.
 */
function lostShipOf({ mission, scripted }: GameState, { speaker: id }: DialogueNode): Entity | undefined {
  const speaker = mission.speakers.get(id);
  if (!speaker || speaker.aboard !== undefined) return undefined;
  const mayCarry = (ship: Entity): boolean =>
    ship.id === id || spaced(`${speaker.name} ${speaker.role}`).includes(spaced(ship.truth.name));
  const lost = scripted.find(({ entity }) => entity.status === 'gone' && mayCarry(entity))?.entity;
  return lost && !scripted.some(({ entity }) => entity.status !== 'gone' && mayCarry(entity))
    ? lost
    : undefined;
}

/** The contacts that its text names, or else the one that it points at. */
function subjectsOf({ text, focus }: DialogueNode): string[] {
  const named = placeholdersIn(text).flatMap(({ kind, argument }) => (kind === 'contact' ? argument : []));
  return named.length > 0 || focus.length > 1 ? named : focus.filter((entry) => typeof entry === 'string');
}

/** The crew may fairly speak of a contact whose end they have not seen, so `about` goes by belief. */
export function mentionsIn(state: GameState, node: number): Mention[] {
  const line = at(state.mission.nodes, node);
  const silenced = lostShipOf(state, line);
  return [
    ...(silenced?.id ? [{ node, name: silenced.id, how: 'by' } as const] : []),
    ...subjectsOf(line).flatMap((name): Mention | [] => {
      if (state.cast.get(name)?.status !== 'gone') return { node, name, how: 'alive' };
      return BELIEF.isDestroyed(state, name) || BELIEF.hasLeft(state, name)
        ? { node, name, how: 'about' }
        : [];
    }),
  ];
}
