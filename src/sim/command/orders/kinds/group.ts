/** Orders to a consort, and to the ship's own aircraft. */
import type { Payloads } from '../../../../content/schema/order.js';
import { formatTrack } from '../../../../math/format.js';
import type { OwnGear } from '../../../belief/own-ship.js';
import type { Track } from '../../../belief/track.js';
import {
  onLiveTrack,
  onTrack,
  type Context,
  type Parsed,
  type Readers,
  type RulesFor,
} from '../definition.js';
import { refuseByRoe } from '../engagement.js';
import { refuseIdle } from '../gear.js';
import type { Order, Tasking } from '../order.js';
import { refuse, type Refusal } from '../refusal.js';
import type { Situation } from '../situation.js';
import { refuseSortie } from '../sorties.js';

export function refuseConsort({ takesStation, number }: Track, situation: Situation): Refusal | null {
  if (!takesStation)
    return refuse('wrong-domain', `${formatTrack(number)} is not a consort, and takes no orders from you.`);
  const radio = situation.ship.gear.find(({ kind }) => kind === 'radio');
  return radio ? refuseIdle(radio, situation) : null;
}

function readTask(
  { posture, radiates, attack, look, ...target }: Payloads['order:task'],
  context: Context,
): Parsed {
  const other = attack ?? look;
  if ([posture, radiates, attack, look].every((given) => given === undefined) || (attack && look))
    return refuse('malformed', 'Give "posture", "radiates", or one of "attack" and "look".');
  const settings = { ...(posture && { posture }), ...(radiates !== undefined && { radiates }) };
  const task = (change: Partial<Tasking>): Parsed =>
    onTrack(target, context, (track) => ({ kind: 'task', track, change }));
  if (!other)
    return task(attack === undefined && look === undefined ? settings : { ...settings, errand: null });
  return onTrack(typeof other === 'number' ? { track: other } : { id: other }, context, (track) =>
    task({ ...settings, errand: { kind: attack ? 'attack' : 'look', track } }),
  );
}

function admitTask(
  { change: { errand } }: Order<'task'>,
  consort: Track,
  situation: Situation,
): Parsed | null {
  const refusal = refuseConsort(consort, situation);
  if (refusal || !errand) return refusal;
  return onLiveTrack((_, track) => {
    if (track.takesStation) return refuse('wrong-domain', `${formatTrack(track.number)} is one of your own.`);
    return errand.kind === 'attack' ? refuseByRoe(track, situation) : null;
  })(errand, situation);
}

const POSTURES = { hold: 'hold fire', defend: 'fire only in defence', free: 'weapons free' };

export function describeTasking({ posture, radiates, errand }: Partial<Tasking>): string {
  const emissions = radiates === null ? 'emissions at her discretion' : radiates ? 'radiate' : 'go silent';
  const doing = errand
    ? `${errand.kind === 'attack' ? 'attack' : 'look at'} ${formatTrack(errand.track)}`
    : 'break off';
  return [posture && POSTURES[posture], radiates !== undefined && emissions, errand !== undefined && doing]
    .filter(Boolean)
    .join(', ');
}

function writeTask({ track, change: { errand, ...settings } }: Order<'task'>): [string, object] {
  const named = errand ? { [errand.kind]: errand.track } : errand === null && { attack: null };
  return ['order:task', { track, ...settings, ...named }];
}

/** The ship's first aircraft that really flies. */
export const flyingGear = ({ ship }: Situation): OwnGear | undefined =>
  ship.gear.find(({ gear }) => gear.kind === 'aircraft' && gear.flies);

function refuseFlight({ task }: Order<'fly'>, situation: Situation): Refusal | null {
  const item = flyingGear(situation);
  if (!item) return refuse('out-of-action', 'The ship has no aircraft that can be sent to a place.');
  const sortie = situation.command.sorties.find((each) => each.item === item.id);
  if (task?.kind === 'hover') return refuseSortie(item, task.pos, situation);
  if (!sortie) return refuse('nothing-to-do', `${item.name} is not in the air.`);
  return task && sortie.task.kind === 'home'
    ? refuse('done', `${item.name} is already on her way back.`)
    : null;
}

export const GROUP_READERS = {
  'order:task': readTask,
  'order:fly': ({ pos, home, radar }) => {
    if ((pos && home) || (pos ?? home ?? radar) === undefined)
      return refuse('malformed', 'Give "pos" or "home", or "radar" alone.');
    return {
      kind: 'fly',
      task: pos ? { kind: 'hover', pos } : home ? { kind: 'home' } : null,
      isRadarOn: radar,
    };
  },
} satisfies Partial<Readers<keyof Payloads>>;

export const GROUP_RULES: RulesFor<'task' | 'fly'> = {
  task: {
    admit: onLiveTrack(admitTask),
    describe: ({ track, change }) => `${formatTrack(track)}: ${describeTasking(change)}`,
    write: writeTask,
  },
  fly: {
    admit: refuseFlight,
    describe: ({ task, isRadarOn }, situation) =>
      `${flyingGear(situation)?.name} ${task ? (task.kind === 'home' ? 'home' : 'to a new place') : `radar ${isRadarOn ? 'on' : 'off'}`}`,
    write: ({ task, isRadarOn }) => [
      'order:fly',
      {
        ...(task && (task.kind === 'home' ? { home: true } : { pos: task.pos })),
        ...(isRadarOn !== undefined && { radar: isRadarOn }),
      },
    ],
  },
};
