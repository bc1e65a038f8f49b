/** Draws one mission from the data. It is not yet known to load, or to be fair. */
import type { Theatre } from '../content/model/theatre.js';
import type { GeneratorFile, Officer, Place, SituationData } from '../content/schema/generator.js';
import { diceFor } from '../math/dice.js';
import { buildLand } from '../math/land/land.js';
import { castParts } from './cast.js';
import { createDealer, shuffled, type Dealer } from './deck.js';
import { remarksOn } from './remarks.js';
import { scopeOfMission, type Roster, type Setting } from './scopes.js';
import { drawStage, outlinesOf, staged } from './stage.js';
import { fill, overlay, type Fields, type Scope } from './template.js';

export interface Request {
  readonly data: GeneratorFile;
  readonly theatre: Theatre;
  readonly situation: SituationData;
  readonly difficulty: number;
  readonly seed: string;
  /** Counts from 0. */
  readonly draw: number;
  /** By default, the seed picks one. */
  readonly place?: Place;
}

export interface Drawn {
  readonly file: Fields;
  readonly origins: Scope['origins'];
}

/**
 * The mission's values are kept for a round of draws. Were they drawn afresh each time,
 * whatever is easiest to prove would come up most often.
 */
export const DRAWS_A_ROUND = 6;
/** The situation and the place are kept for longer, since a change may repeat those of another mission in the series. */
export const DRAWS_A_SPELL = 2 * DRAWS_A_ROUND;
/** A later spell takes its place from a turn this far on, beyond those of the missions on either side. */
const TURNS_A_SPELL = 7;

function drawCrew(officers: readonly Officer[], deal: Dealer): Map<string, Officer> {
  const posts = new Set(officers.map(({ post }) => post));
  const rivalsFor = (wanted: string): Officer[] => officers.filter(({ post }) => post === wanted);
  return new Map([...posts].map((post) => [post, deal(`post ${post}`, rivalsFor(post))]));
}

export const placesFor = ({ places }: GeneratorFile, situation: SituationData): Place[] =>
  places.filter(({ id }) => situation.places?.includes(id) ?? true);

/** Every situation deals from the whole list, so that missions of different kinds do not land in the same place. */
function drawPlace(data: GeneratorFile, situation: SituationData, deal: Dealer): Place {
  const suitable = placesFor(data, situation);
  const dealt = data.places.map(() => deal('places', data.places));
  return dealt.find((place) => suitable.includes(place)) ?? deal('places', suitable);
}

function drawSetting({ data, situation, difficulty, seed, draw, place }: Request): Setting {
  const round = Math.floor(draw / DRAWS_A_ROUND);
  const spell = Math.floor(draw / DRAWS_A_SPELL);
  const deal = createDealer(seed);
  return {
    data,
    situation,
    difficulty,
    place: place ?? drawPlace(data, situation, createDealer(seed, spell * TURNS_A_SPELL)),
    crew: drawCrew(data.officers, deal),
    deal,
    valuesSeed: JSON.stringify([seed, difficulty, situation.id, round]),
    roll: diceFor(seed, 'draw', `${difficulty} ${situation.id} ${draw}`),
  };
}

/** Null if the contacts do not fit the chart. Throws a TemplateError if the data is faulty. */
export function drawMission(request: Request): Drawn | null {
  const setting = drawSetting(request);
  const { data, situation, place, crew, difficulty, roll } = setting;
  const outlines = outlinesOf(place);
  const land = buildLand(
    outlines.map((points) => ({ points, closed: true, marginNm: 0 })),
    request.theatre.rules.land.clearanceNm,
  );
  const stage = drawStage(place, roll);
  const roster: Roster = new Map();
  const scope = scopeOfMission(setting, roster);
  const cast = castParts(setting, { theatre: request.theatre, land, stage }, scope, roster);
  if (!cast) return null;

  const { origins } = scope;
  // Tracks are numbered in the order of the file, which must not say who is lying.
  const actors = shuffled(cast, roll);
  const onStage = (template: unknown, within: Scope): unknown =>
    staged(fill(template, within), stage, origins);
  const groups = [...new Set([...roster.values()].flatMap((entry) => entry.groups))];
  const frame = {
    meta: { theatre: data.theatre, difficulty },
    contacts: actors.map(({ contact }) => contact),
    groups: Object.fromEntries(groups.map((group) => [group, scope.members(group)])),
    speakers: Object.fromEntries([...crew].map(([post, { speaker }]) => [post, speaker])),
  };
  const fragments = [
    onStage(data.mission, scope),
    onStage(situation.mission, scope),
    ...actors.flatMap((actor) => actor.layers.map(({ mission }) => onStage(mission, actor.scope))),
    { nodes: actors.flatMap((actor) => remarksOn(actor, setting)) },
    fill(place.mission, scope),
    { areas: outlines.map((points, index) => ({ id: `coast${index + 1}`, kind: 'coast', points })) },
  ];
  return { file: fragments.reduce<Fields>((under, over) => overlay(under, over, origins), frame), origins };
}
