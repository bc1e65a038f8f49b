/** Writes a game's log during play. A review reads only the log, so it works after the rules change. */
import { shownAreas } from '../content/schema/area.js';
import { LIMITS } from '../content/schema/limits.js';
import { debriefOf } from '../game/debrief.js';
import { bearingDeg } from '../math/angles.js';
import { formatTrack } from '../math/format.js';
import { TICKS_PER_SECOND, ticksToSeconds } from '../math/units.js';
import type { GameState } from '../narrative/state.js';
import type { PlayerEvent } from '../picture/types.js';
import { describeEnd, describeEvent } from '../picture/words.js';
import type { Missile } from '../sim/combat/battle.js';
import type { Entity } from '../sim/world/entity.js';
import type { Happening } from '../sim/world/world.js';
import { noteBeliefs, noteOpinions, type Logged } from './beliefs.js';
import { createExposure } from './exposure.js';
import { createFinds } from './finds.js';
import type { Log } from './format.js';
import { noteHidden } from './hidden.js';
import { noteHindsight } from './hindsight.js';
import { entryOf, followAll, noteArrivals, noteEnd, rounded, type Roster } from './roster.js';

type Shot = Log['shots'][number];

const COMMITS = { engage: 'Engage', declare: 'Declare hostile:', shadow: 'Shadow', ignore: 'Ignore' };
const shareOf = (chance: number | null): number | null => chance && rounded(chance, 1000);

export interface Chronicle {
  ticked(news: readonly Happening[] | null): void;
  told(events: readonly PlayerEvent[]): void;
  /** The log so far. Its arrays are not copies, and go on changing as the game is played. */
  log(): Log;
}

/** A silent event can end a mission too, and then the last line has nothing to do with it. */
function wasEndedByLastLine({ mission, narrative }: GameState): boolean {
  const node = mission.nodes[narrative.spoken.at(-1) ?? -1];
  return (
    !!node && [node, ...node.options].some(({ effects }) => effects.some(({ name }) => name === 'endMission'))
  );
}

function endingOf(
  state: GameState,
  lastWords: string,
  firstFailure: string,
  exposure: string | undefined,
): Log['ending'] {
  const debrief = debriefOf(state);
  if (!debrief) return null;
  const { title, rating, text, reason } = debrief;
  const objectives = debrief.objectives.flatMap(({ text: goal, status, optional, reason: why }) =>
    status === 'pending' ? [] : { text: goal, status, optional, ...(why !== null && { reason: why }) },
  );
  const cause =
    reason === 'effect' && wasEndedByLastLine(state)
      ? lastWords
      : reason === 'objective-unachievable'
        ? firstFailure
        : '';
  return {
    title,
    rating,
    text,
    why: cause ? `${describeEnd(reason)}: “${cause}”` : `${describeEnd(reason)}.`,
    ...(exposure !== undefined && { exposure }),
    objectives,
  };
}

export function createChronicle(state: GameState): Chronicle {
  const {
    world,
    mission,
    player: { ship, observer },
  } = state;
  const roster: Roster = { world, ship, bodies: [], entries: new WeakMap() };
  const lastLogged: Logged = new Map();
  const [lines, decisions, shots]: [Log['lines'], Log['decisions'], Shot[]] = [[], [], []];
  const inFlight = new Map<string, Shot>();
  /** The first missile of each salvo that has not been reported, by the salvo's key. */
  const missiles = new Map<string, Missile>();
  const ownShots = new Map<number, Shot>();
  let question: Log['decisions'][number] | undefined;
  const exposure = createExposure(state);
  const noteFinds = createFinds(state, roster);
  let [lastWords, firstFailure] = ['', ''];

  function noteShot(happening: Extract<Happening, { type: 'fired' }>): void {
    const { shooter, target, item, key, serial, estimate } = happening;
    const shot: Shot = {
      time: ticksToSeconds(world.tick),
      shooter: entryOf(roster, shooter).index,
      target: target && entryOf(roster, target).index,
      weapon: item.fitting.gear.name,
      reckoned: shareOf(estimate?.chance ?? null),
      chance: null,
      result: null,
    };
    shots.push(shot);
    inFlight.set(key, shot);
    const missile = state.battle.missiles.findLast((each) => each.shot.key === key);
    if (missile) missiles.set(key, missile);
    if (missile && !target)
      shot.bearing = Math.round(bearingDeg(missile.shot.from, missile.shot.expected)) % 360;
    if (shooter !== ship) return;
    ownShots.set(serial, shot);
    const own = state.player.command.shots.find(({ id }) => id === serial);
    if (own?.runsTo)
      shot.run = {
        to: { x: rounded(own.runsTo.x, 1000), y: rounded(own.runsTo.y, 1000) },
        until: Math.min(ticksToSeconds(own.overdueTick), LIMITS.missionS),
      };
  }

  function endRun({ run }: Partial<Shot>): void {
    if (run) run.until = Math.min(run.until, ticksToSeconds(world.tick));
  }

  function noteLanding(key: string, target: Entity | null, chance: number | null, hit: boolean): void {
    const shot = inFlight.get(key);
    inFlight.delete(key);
    missiles.delete(key);
    if (!shot || shot.result) return;
    endRun(shot);
    const index = target && entryOf(roster, target).index;
    if (index !== shot.target && shot.target !== null) shot.aimedAt = shot.target;
    Object.assign(shot, { target: index, chance: shareOf(chance), result: hit ? 'hit' : 'miss' });
  }

  /** No landing is reported for a missile whose subject is gone, such as a decoy that has burnt out. */
  function noteSpentMissiles(): void {
    for (const [key, { shot, subject }] of missiles) {
      const { salvo } = shot;
      if (salvo.toFire > 0 || salvo.inFlight > 0) continue;
      const hit = salvo.hits > 0;
      noteLanding(key, hit ? (salvo.target ?? subject) : subject, null, hit);
    }
  }

  function noteNews(news: readonly Happening[]): void {
    noteArrivals(roster);
    for (const happening of news) {
      if (happening.type === 'fired') noteShot(happening);
      else if (happening.type === 'landed')
        noteLanding(happening.key, happening.target, happening.chance, happening.hit);
      else if (happening.type === 'destroyed') noteEnd(roster, happening);
    }
    noteSpentMissiles();
  }

  const bodiesOf = (tracks: readonly number[]): number[] =>
    tracks.flatMap((number) => {
      const association = observer.byNumber.get(number);
      return association ? entryOf(roster, association.subject).index : [];
    });

  function noteOrder(time: number, verb: string, track: number): void {
    const answer = `${verb} ${formatTrack(track)}`;
    decisions.push({ time, question: null, answer, timedOut: false, about: bodiesOf([track]) });
  }

  function noteEvent(event: PlayerEvent): void {
    const { time } = event;
    const entry = describeEvent(event);
    // Refused orders are not recorded, so logging them would make a replay's log differ.
    if (entry && event.type !== 'order-refused') lines.push({ time, ...entry });
    if (event.type === 'line' || event.type === 'choice' || event.type === 'answer') lastWords = event.text;
    if (
      event.type === 'objective' &&
      event.status === 'failed' &&
      mission.objectives.some(({ text, optional }) => text === event.text && !optional)
    )
      firstFailure ||= event.text;
    if (event.type === 'choice') {
      question = {
        time,
        question: `${event.speaker.name}: ${event.text}`,
        answer: null,
        timedOut: false,
        about: bodiesOf(event.tracks),
      };
      decisions.push(question);
    } else if (event.type === 'answer' && question) {
      Object.assign(question, { time, answer: event.text, timedOut: event.timedOut });
    } else if (event.type === 'committed') {
      noteOrder(time, COMMITS[event.commit], event.track);
    } else if (event.type === 'shot-aborted') {
      if ('track' in event) noteOrder(time, 'Abort the shot at', event.track);
      endRun(Object.assign(ownShots.get(event.shot) ?? {}, { result: 'aborted' as const }));
    }
  }

  function notePlayerKnowledge(): void {
    noteBeliefs(state, roster, lastLogged);
    noteHindsight(state, lastLogged);
  }

  entryOf(roster, ship);
  return {
    ticked(news) {
      // Tick 1 is sampled too, since the mission's first contacts appear then.
      const isSampled =
        world.tick % TICKS_PER_SECOND === 0 || world.tick === 1 || state.narrative.end !== null;
      if (isSampled) followAll(roster);
      if (news) noteNews(news);
      if (!isSampled) return;
      notePlayerKnowledge();
      noteOpinions(state, roster);
      noteFinds();
      noteHidden(state, roster);
      if (ship.disguise) exposure.watch();
    },
    told(events) {
      notePlayerKnowledge();
      for (const event of events) noteEvent(event);
    },
    log: () => ({
      mission: { id: mission.meta.id, title: mission.meta.title, origin: mission.meta.origin ?? null },
      areas: shownAreas(mission.areas).map(({ kind, label, shape }) => ({
        kind,
        label,
        shape: { points: [...shape.points], closed: shape.closed, marginNm: shape.marginNm },
      })),
      time: ticksToSeconds(world.tick),
      bodies: roster.bodies,
      lines,
      decisions: decisions.toSorted((a, b) => a.time - b.time),
      shots,
      conduct: [...state.narrative.conduct.values()],
      ending: endingOf(state, lastWords, firstFailure, exposure.describe()),
    }),
  };
}
