/** Tells when a game can no longer be won, so that the proof need not play it to its end. */
import type { Mission } from '../content/model/mission.js';
import { allEffects } from '../content/model/walk.js';
import type { Condition } from '../content/schema/condition.js';
import { isWin } from '../content/schema/ratings.js';
import { holds } from '../narrative/conditions/compile.js';
import type { GameState } from '../narrative/state.js';

/** Once one of these holds, it holds for the rest of the game. */
const LASTING: readonly string[] = ['eventFired', 'nodeFired', 'contactDestroyed'];

/** A condition that implies this one and can never stop holding, or nothing if there is none. */
function lastingPartOf({ any, all, ...predicates }: Condition): Condition[] {
  const someOf = any?.flatMap(lastingPartOf);
  const allOf = all?.flatMap(lastingPartOf);
  const isLasting =
    Object.keys(predicates).every((key) => LASTING.includes(key)) &&
    someOf?.length !== 0 &&
    allOf?.length === all?.length;
  return isLasting ? [{ ...predicates, ...(someOf && { any: someOf }), ...(allOf && { all: allOf }) }] : [];
}

/**
 * The first outcome that holds is chosen. So a game is lost once an outcome that comes before every win holds for good,
 * unless an effect could still end the mission with a win. The test may miss a lost game, but is never wrong about one.
 */
export function testForLoss(mission: Mission): (state: GameState) => boolean {
  const { outcomes } = mission;
  const wins = outcomes.filter(({ rating }) => isWin(rating));
  const canForceWin = allEffects(mission).some(
    ({ value }) => value.name === 'endMission' && wins.some(({ id }) => id === value.args),
  );
  const losses = outcomes.slice(0, wins[0] && outcomes.indexOf(wins[0]));
  const lasting = losses.flatMap(({ condition }) => lastingPartOf(condition));
  return (state) => !canForceWin && lasting.some((condition) => holds(condition, state));
}
