/** One episode: a game, with an agent in each seat that is played. */
import { checkOptions } from '../content/check-options.js';
import type { Mission } from '../content/model/mission.js';
import { OWNSHIP } from '../content/schema/common.js';
import { LIMITS } from '../content/schema/limits.js';
import { quote, suggest } from '../content/suggest.js';
import { wrap, type Game } from '../game/game.js';
import { answerHaltedChoice } from '../game/halted-choice.js';
import { GAME_OPTIONS, prepare, type GameOptions } from '../game/prepare.js';
import { secondsToTicks } from '../math/units.js';
import { isWaiting, speakingNode } from '../narrative/dialogue/options.js';
import type { GameState } from '../narrative/state.js';
import { record } from '../recording/recorder.js';
import type { Recording } from '../recording/format.js';
import type { Refusal } from '../sim/command/orders/refusal.js';
import { areAllies } from '../sim/sensing/sides.js';
import type { Entity } from '../sim/world/entity.js';
import { WAIT } from './actions.js';
import { checkAction, createAgent, type Agent, type Observed } from './agent.js';
import { rewardForEnding, REWARDS } from './reward.js';

export interface EnvironmentOptions extends GameOptions {
  /** The seats that are played. The default is `ownship` alone. If she is left out, she gives no orders. */
  readonly seats?: readonly string[] | undefined;
  /** The mission time that one step takes. The default is 1. */
  readonly stepSeconds?: number | undefined;
  /** The episode is truncated at this mission time. */
  readonly maxSeconds?: number | undefined;
  /** Keeps a recording, which is slower. */
  readonly record?: boolean | undefined;
}

export interface Transition extends Omit<Observed, 'score'> {
  readonly reward: number;
  /** The mission is over, or this seat's ship is lost. */
  readonly terminated: boolean;
  readonly truncated: boolean;
  /** Why the action was refused. The step then went by as if the seat had waited. */
  readonly refusal: Refusal | null;
}

export interface Environment {
  /** For the picture and the result. It knows the seed and the deal, so keep it from a policy. */
  readonly game: Game;
  readonly agents: Readonly<Record<string, Agent>>;
  /** What each seat sees before the first step. */
  readonly start: Readonly<Record<string, Transition>>;
  /** A seat with no action waits. One that is terminated or truncated is left out of later steps. */
  step(actions?: Readonly<Record<string, number>>): Record<string, Transition>;
  /** Whether every seat is terminated or truncated. */
  isDone(): boolean;
  /** Null without the option `record`. */
  recording(): Recording | null;
}

interface Player {
  readonly name: string;
  readonly agent: Agent;
  readonly ship: Entity;
  score: number | null;
  refusal: Refusal | null;
}

function ticksOf(option: string, seconds: number): number {
  if (typeof seconds !== 'number' || !(seconds >= 0.1 && seconds <= LIMITS.missionS))
    throw new RangeError(
      `${quote(option)} is from 0.1 to ${LIMITS.missionS} seconds, and not ${String(seconds)}.`,
    );
  return secondsToTicks(seconds);
}

const answerForPlayer = (state: GameState, game: Game): void =>
  answerHaltedChoice(game, speakingNode(state)?.defaultOption);

/** Where nobody plays her, the player's choices must not cut the other seats' steps short. */
function playThroughChoices(state: GameState, game: Game, endTick: number): void {
  // Each round takes a tick or more, unless an answer leads straight to another choice.
  for (let rounds = endTick - state.world.tick; rounds > 0 && isWaiting(state); rounds--) {
    answerForPlayer(state, game);
    game.step(endTick - state.world.tick);
  }
}

/** Null while the seat is still in play. */
function finalReward({ narrative, player }: GameState, ship: Entity): number | null {
  if (!narrative.end) return ship.status === 'gone' ? REWARDS.loss.amount : null;
  const isOnPlayersSide =
    ship === player.ship || areAllies(ship, player.ship) || ship.truth.allegiance === 'friendly';
  return rewardForEnding(narrative.end.outcome.rating, isOnPlayersSide);
}

function playersOf(state: GameState, game: Game, seats: readonly string[]): Player[] {
  const players = seats.map((name) => ({
    name,
    agent: createAgent(game.seat(name)),
    ship: state.cast.get(name) ?? state.player.ship,
    score: null,
    refusal: null,
  }));
  if (players.length === 0 || new Set(players.map(({ ship }) => ship)).size < players.length)
    throw new RangeError('"seats" needs at least one seat, and may name each ship only once.');
  return players;
}

/** Throws as `createGame` does. */
export function createEnvironment(mission: Mission, options: EnvironmentOptions = {}): Environment {
  const known = { ...GAME_OPTIONS, stepSeconds: true, maxSeconds: true, record: true } as const;
  const {
    seats = [OWNSHIP],
    stepSeconds = 1,
    maxSeconds,
  } = checkOptions('createEnvironment', options, known);
  const stepTicks = ticksOf('stepSeconds', stepSeconds);
  const lastTick = maxSeconds === undefined ? Infinity : ticksOf('maxSeconds', maxSeconds);
  const [state, script] = prepare(mission, { ...options, seats });
  const recorded = options.record ? record(state, script, {}) : null;
  const game = recorded ?? wrap(state, script);
  let playing = playersOf(state, game, seats);
  // The player goes last, since an answer that is given while the clock is stopped changes the world at once.
  const inTurn = playing.toSorted((a, b) => Number(a.name === OWNSHIP) - Number(b.name === OWNSHIP));

  function look(): Record<string, Transition> {
    const transitions: Record<string, Transition> = {};
    playing = playing.filter((player) => {
      const { observation, mask, tracks, score } = player.agent.observe();
      const final = finalReward(state, player.ship);
      const reward = score - (player.score ?? score) + (final ?? 0);
      const [terminated, truncated] = [final !== null, final === null && state.world.tick >= lastTick];
      player.score = score;
      transitions[player.name] = {
        observation,
        mask,
        tracks,
        reward,
        terminated,
        truncated,
        refusal: player.refusal,
      };
      return !terminated && !truncated;
    });
    return transitions;
  }

  function checkActions(actions: Readonly<Record<string, number>>): void {
    if (playing.length === 0) throw new RangeError('The episode is over. Start another.');
    if (typeof actions !== 'object')
      throw new TypeError('step takes an action for each seat, such as { ownship: 0 }.');
    for (const [name, action] of Object.entries(actions)) {
      if (!seats.includes(name))
        throw new RangeError(`No seat ${quote(name)} is played. ${suggest(name, seats)}`);
      checkAction(action);
    }
  }

  function step(actions: Readonly<Record<string, number>> = {}): Record<string, Transition> {
    checkActions(actions);
    const asked = isWaiting(state) ? state.narrative.speaking : null;
    for (const player of inTurn) {
      if (!playing.includes(player)) continue;
      const answer = player.agent.act(actions[player.name] ?? WAIT);
      player.refusal = answer.ok ? null : answer;
    }
    if (asked && state.narrative.speaking === asked) answerForPlayer(state, game);
    const endTick = Math.min(state.world.tick + stepTicks, lastTick);
    game.step(endTick - state.world.tick);
    if (!seats.includes(OWNSHIP)) playThroughChoices(state, game, endTick);
    return look();
  }

  return {
    game,
    agents: Object.fromEntries(playing.map(({ name, agent }) => [name, agent])),
    start: look(),
    step,
    isDone: () => playing.length === 0,
    recording: () => recorded?.recording() ?? null,
  };
}
