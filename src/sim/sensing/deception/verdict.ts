/** Calls `judge` with what an observer perceives of a subject. */
import type { Readings } from '../../../content/model/envelope.js';
import type { Broken } from '../../belief/track.js';
import type { World } from '../../world/world.js';
import type { Association, Observer } from '../observer.js';
import { judge, type Perception } from './judge.js';
import { illuminationOf, readingsToJudge } from './readings.js';

/** What an act of perception adds to merely holding the track. */
export interface Scrutiny extends Pick<Perception, 'closeLook' | 'hostileAct' | 'act'> {
  readonly paintPower?: number;
  /** If the caller has them already. */
  readonly readings?: Readings;
}

/** Whether the subject's claim has changed in a way that contradicts what this observer already saw. */
function contradictsItself({ subject, track, believed }: Association): boolean {
  const { claim } = subject;
  if (believed === claim) return false;
  if (believed && !believed.envelope.survivesChange) return true;
  if (!claim || claim.envelope.survivesChange) return false;
  return (
    claim.background !== null ||
    (track.identified && (claim.design ?? subject.design).hull !== subject.design.hull) ||
    track.evidence.some(({ allegiance }) => allegiance !== null && allegiance !== claim.allegiance)
  );
}

/** Why the identity is now settled, or null. A close look or firing can settle an undisguised ship. */
export function verdictOn(
  { ship }: Observer,
  association: Association,
  world: World,
  scrutiny: Scrutiny,
): Broken | null {
  const { subject, track } = association;
  const { closeLook = false, hostileAct = false, act, paintPower = 0 } = scrutiny;
  const { rules } = world.theatre;
  const isHeld = track.status === 'held';
  if (!closeLook && isHeld && contradictsItself(association)) return 'changed';
  if (!subject.claim)
    return closeLook ? 'close-look' : hostileAct && rules.deception.firingSettles ? 'hostile-act' : null;
  // A bare bearing cannot show who a ship is, whatever side it is taken from.
  if (!closeLook && !isHeld) return null;

  const illumination = illuminationOf(world, ship, subject, paintPower);
  const readings = scrutiny.readings ?? readingsToJudge(world, subject, paintPower > 0);
  return judge(subject.claim, {
    subject,
    seenFrom: ship,
    closeLook,
    hostileAct,
    act,
    illumination,
    readings,
  });
}
