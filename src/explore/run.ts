/** One game, played to its end and watched from the truth side. */
import type { Mission } from '../content/model/mission.js';
import type { OrderRequest } from '../content/schema/order.js';
import { isWin } from '../content/schema/ratings.js';
import type { Script, ScriptEntry } from '../content/schema/script.js';
import { wrap, type Game } from '../game/game.js';
import { answerHaltedChoice } from '../game/halted-choice.js';
import { prepare } from '../game/prepare.js';
import type { ScriptPlayer } from '../game/script.js';
import { diceFor } from '../math/dice.js';
import { copyUnfrozen } from '../math/plain-data.js';
import { secondsToTicks, ticksToSeconds } from '../math/units.js';
import { isWaiting, speakingNode } from '../narrative/dialogue/options.js';
import type { GameState } from '../narrative/state.js';
import { viewNarrative } from '../narrative/view.js';
import { buildGlance } from '../picture/glance.js';
import type { PlayerEvent } from '../picture/types.js';
import { situationOf } from '../sim/seats.js';
import { mentionsIn, type Mention } from './mentions.js';
import type { Controls, Pilot } from './players/controls.js';
import { PLAYERS } from './players/index.js';
import type { PlayerName } from './players/names.js';

/** Enough to play the same game again. */
export interface Plan {
  readonly seed: string;
  readonly deal: string | null;
  readonly player?: PlayerName;
  readonly script?: Script;
}

export type Beat = 'line' | 'choice' | 'track' | 'shot';
export type Mark = 'own' | 'other' | 'death';

export interface Trace {
  /** The orders that were allowed. */
  readonly script: ScriptEntry[];
  readonly beats: { readonly beat: Beat; readonly time: number }[];
  readonly marks: { readonly mark: Mark; readonly x: number; readonly y: number }[];
  readonly refusals: string[];
  readonly mentions: Mention[];
}

export interface Run {
  readonly state: GameState;
  readonly game: Game;
  readonly trace: Trace;
}

const BEATS: Partial<Record<PlayerEvent['type'], Beat>> = {
  line: 'line',
  choice: 'choice',
  'track-new': 'track',
  'bearing-new': 'track',
  fired: 'shot',
  'hostile-act': 'shot',
  inbound: 'shot',
};
const MARK_TICKS = 300;
const MOST_MARKED = 100;
/** A pilot reacts to events within `REACT_TICKS`, and otherwise sees the picture every `LOOK_TICKS`. */
const [REACT_TICKS, LOOK_TICKS] = [20, 60];
/** To keep long runs fast, the gap between looks grows to this share of the time since the last event. */
const QUIET_GAP_SHARE = 0.05;

function watch(state: GameState, script: ScriptPlayer | null, trace: Trace): Run {
  const { world, player } = state;
  let nodesHeard = state.narrative.spoken.length;
  const game = wrap(state, script, {
    ordered({ intent, payload }) {
      const whenNodeActive = intent === 'dialogue:choose' ? speakingNode(state)?.id : undefined;
      trace.script.push({
        at: ticksToSeconds(world.tick),
        ...(whenNodeActive !== undefined && { whenNodeActive }),
        intent,
        payload,
        repeat: false,
      } as ScriptEntry);
    },
    ticked(news) {
      if (news)
        for (const happening of news)
          if (happening.type === 'destroyed' && !happening.entity.launchedBy)
            trace.marks.push({ mark: 'death', x: happening.entity.x, y: happening.entity.y });
      if (world.tick % MARK_TICKS !== 0) return;
      for (const entity of world.entities.slice(0, MOST_MARKED))
        if (entity.status === 'present' && !entity.launchedBy)
          trace.marks.push({ mark: entity === player.ship ? 'own' : 'other', x: entity.x, y: entity.y });
    },
    told(events) {
      for (const node of state.narrative.spoken.slice(nodesHeard))
        trace.mentions.push(...mentionsIn(state, node));
      nodesHeard = state.narrative.spoken.length;
      for (const event of events) {
        const beat = BEATS[event.type];
        if (beat) trace.beats.push({ beat, time: event.time });
        if (event.type === 'order-refused') trace.refusals.push(event.reason);
      }
    },
  });
  return { state, game, trace };
}

export const begin = (mission: Mission, { seed, deal, script }: Plan): Run =>
  watch(...prepare(mission, { seed, deal: deal ?? undefined, script }), {
    script: [],
    beats: [],
    marks: [],
    refusals: [],
    mentions: [],
  });

/** An independent copy, which the script no longer plays. */
export const forkRun = ({ state, trace: { script, beats, marks, refusals, mentions } }: Run): Run =>
  watch(copyUnfrozen(state), null, {
    script: [...script],
    beats: [...beats],
    marks: [...marks],
    refusals: [...refusals],
    mentions: [...mentions],
  });

export const controlsOf = ({ game, state }: Run, name: string): Controls => ({
  chart: game.chart(),
  roll: diceFor(state.world.seed, 'player', name),
  situation: () => situationOf(state, state.player),
  picture: () => game.picture(),
  give: (order) => game.order(order).ok,
});

/** Plays to the end, or until `isDecided` holds. */
export function playOut(run: Run, pilot: Pilot | null, isDecided?: (state: GameState) => boolean): Run {
  const { game, state } = run;
  const { world, narrative } = state;
  let [lookTick, newsTick] = [world.tick + 1, world.tick];
  while (!narrative.end && !isDecided?.(state)) {
    const quietGapTicks = Math.floor(QUIET_GAP_SHARE * (world.tick - newsTick));
    const hasNews = game
      .step(!pilot && !isDecided ? Infinity : world.tick === 0 ? 1 : REACT_TICKS)
      .some(({ type }) => type in BEATS || type === 'roe');
    if (hasNews) newsTick = world.tick;
    const asked = narrative.speaking;
    if (pilot && (hasNews || world.tick >= lookTick || isWaiting(state))) {
      pilot(buildGlance(situationOf(state, state.player), viewNarrative(state)));
      lookTick = world.tick + Math.max(LOOK_TICKS, hasNews ? 0 : quietGapTicks);
    }
    if (asked === narrative.speaking && isWaiting(state)) answerHaltedChoice(game);
  }
  return run;
}

export function play(mission: Mission, plan: Plan): Run {
  const run = begin(mission, plan);
  const player = plan.player && PLAYERS[plan.player];
  return playOut(run, player ? player(controlsOf(run, '')) : null);
}

/** What a job needs to know of the game that it builds on. */
export interface Base {
  readonly seed: string;
  readonly deal: string | null;
  /** The orders that were allowed, which play the same game again. */
  readonly script: Script;
  readonly endTick: number;
  readonly answers: GameState['narrative']['answers'];
}

export function baseOf(mission: Mission, { plan }: { plan: Plan }): Base {
  const { trace, state } = play(mission, plan);
  const { seed, deal } = plan;
  return { seed, deal, script: trace.script, endTick: state.world.tick, answers: state.narrative.answers };
}

/** Plays as `horizon run` does, stopping at a choice that the script does not answer. */
export function playScript(mission: Mission, plan: Plan, untilS = Infinity): Run {
  const run = begin(mission, plan);
  run.game.step(secondsToTicks(untilS));
  return run;
}

export const hasWon = ({ state: { narrative } }: Run): boolean =>
  narrative.end !== null && isWin(narrative.end.outcome.rating);

export const isAnswer = ({ intent }: OrderRequest): boolean => intent === 'dialogue:choose';
