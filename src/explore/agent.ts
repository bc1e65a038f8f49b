/** An automatic player that wishes override. It reads the truth, but acts only through orders. */
import type { OrderRequest } from '../content/schema/order.js';
import { pickFrom } from '../math/dice.js';
import { stillAt } from '../math/geometry.js';
import type { OptionView } from '../picture/types.js';
import type { Glance, GlancedTrack } from '../picture/glance.js';
import { trackOf } from '../sim/sensing/observer.js';
import type { Entity } from '../sim/world/entity.js';
import { answer } from './players/answers.js';
import { order, type AutoPlayer, type Controls, type Pilot } from './players/controls.js';
import { setSpeed, stayNear } from './players/helm.js';
import type { Run } from './run.js';
import type { Whom, Wish } from './wish.js';

const HELM = ['setCourse', 'setSpeed', 'shadow', 'close', 'keepInArc'];
/** The agent waits for a wished option to open until this few seconds of a timed choice are left. */
const ANSWER_BY_S = 7;

export function createAgent(
  { state }: Run,
  controls: Controls,
  wishes: readonly Wish[],
  player: AutoPlayer | null,
): Pilot {
  const { narrative } = state;
  const { observer } = state.player;
  const { chart, roll } = controls;
  const rungs = chart.ladder.filter(({ automatic }) => !automatic);
  const destination = wishes.find((wish) => wish.to === 'go');
  const lingers = wishes.some(({ to }) => to === 'linger');
  const tasks = wishes.flatMap((wish) =>
    wish.to === 'act' ? { ...wish, chosen: undefined as Entity | undefined, isDone: false } : [],
  );
  const chases = roll() < 0.5;
  let orders = wishes.filter((wish) => wish.to === 'order');

  const fits = (whom: Whom, entity: Entity): boolean =>
    'id' in whom
      ? entity === state.cast.get(whom.id)
      : whom.side === null || entity.truth.allegiance === whom.side;
  const candidates = (whom: Whom): Entity[] =>
    state.scripted.flatMap(({ entity }) => (entity.status === 'present' && fits(whom, entity) ? entity : []));

  function isSpared(intent: string, track: unknown): boolean {
    const name = intent.replace('order:', '');
    const subject = typeof track === 'number' ? observer.byNumber.get(track)?.subject : undefined;
    return wishes.some(
      (wish) =>
        wish.to === 'spare' &&
        (wish.acts?.includes(name) ?? true) &&
        (subject ? fits(wish.on, subject) : 'side' in wish.on),
    );
  }

  /** Controls that drop the barred orders. */
  const barring = (from: Controls, isBarred: (request: OrderRequest) => boolean): Controls => ({
    ...from,
    give: (request) => !isBarred(request) && from.give(request),
  });
  const unspared = barring(controls, ({ intent, payload = {} }) =>
    // To have a consort attack a contact is to engage it.
    'attack' in payload
      ? isSpared('engage', payload.attack)
      : isSpared(intent, 'track' in payload ? payload.track : undefined),
  );
  const takesWishedHelm = ({ intent }: OrderRequest): boolean =>
    (destination !== undefined || lingers) && HELM.includes(intent.replace('order:', ''));
  const pilot = player?.(barring(unspared, takesWishedHelm));

  /** Fires one shot at a time until she is hit, with a weapon that one hit from will not sink her, if there is one. */
  function wound(track: number): boolean {
    const victim = observer.byNumber.get(track)?.subject;
    const harm = narrative.conduct.get(victim?.id ?? '')?.harm;
    if (!victim || (harm && harm !== 'firedOn')) return true;
    const { ship, command } = controls.situation();
    if (command.shots.some((shot) => shot.track === track)) return false;
    const { hull, domain } = victim.design;
    const blowOf = ({ weapon }: (typeof ship.mounts)[number]): number =>
      weapon.damageAgainst?.get(hull.id)?.max ?? weapon.damage;
    const mounts = ship.mounts
      .filter(({ weapon }) => !weapon.pointDefence && weapon.killChance.has(domain.id))
      .sort((a, b) => blowOf(a) - blowOf(b));
    const light = mounts.filter((mount) => blowOf(mount) < victim.damage.hullHp);
    (light.length > 0 ? light : mounts).some(({ id }) => order(unspared, 'engage', { track, weapon: id }));
    return false;
  }

  /** Returns whether the wish has been met. */
  function carryOut(
    act: string,
    { number: track, confidence, seenThrough, engaging, displayedClass, allegiance }: GlancedTrack,
    isHostile: boolean,
  ): boolean {
    const tryRungs = (wanted: (rung: (typeof rungs)[number]) => boolean): boolean =>
      rungs.filter(wanted).some(({ id }) => order(unspared, id, { track }));
    const wantsTruth =
      act === 'look' || (isHostile && allegiance !== 'hostile' && (act === 'kill' || act === 'cull'));
    const isAircraftBusy = controls.situation().command.sorties.some(({ task }) => task.kind === 'look');
    if (
      wantsTruth &&
      !seenThrough &&
      !isAircraftBusy &&
      !tryRungs(({ settles }) => settles) &&
      act === 'look'
    )
      tryRungs(({ provokes }) => provokes);
    if (act === 'look') return seenThrough;
    if (act === 'paint') return tryRungs(({ provokes }) => provokes);
    if (!['kill', 'cull', 'fire', 'wound', 'declare', 'know'].includes(act))
      return order(unspared, act, { track });
    const neededConfidence =
      act === 'know' || act === 'cull' || (act === 'kill' && isHostile)
        ? chart.confirmedFrom
        : chart.probableFrom;
    if (
      confidence < neededConfidence &&
      !tryRungs(({ settles, provokes }) => !settles && !provokes) &&
      roll() < 0.15
    )
      tryRungs(({ provokes }) => provokes);
    if (act === 'know') return confidence >= neededConfidence;
    if (displayedClass !== 'declared-hostile') order(unspared, 'declare', { track });
    if (act === 'declare') return displayedClass === 'declared-hostile';
    if (act === 'wound') return wound(track);
    return (
      !engaging && order(unspared, 'engage', { track, untilDestroyed: act !== 'fire' }) && act === 'fire'
    );
  }

  function pursue(glance: Glance): Entity | undefined {
    for (const task of tasks.filter(({ isDone }) => !isDone)) {
      const shown = candidates(task.on).filter((entity) => trackOf(observer, entity));
      // For a wish about a whole side, the pick is delayed at random, so it is not always the first seen.
      task.chosen ??= 'id' in task.on || roll() < 0.1 ? pickFrom(shown, roll) : undefined;
      for (const entity of task.act === 'cull' ? shown : shown.filter((other) => other === task.chosen)) {
        const track = glance.tracks.find(({ number }) => number === trackOf(observer, entity)?.number);
        if (track) task.isDone = carryOut(task.act, track, entity.truth.allegiance === 'hostile');
      }
    }
    return tasks.find(
      ({ act, chosen, isDone }) =>
        !isDone && ['kill', 'look', 'wound'].includes(act) && chosen?.status === 'present',
    )?.chosen;
  }

  function steer(quarry: Entity | undefined): void {
    const { place, nm } = destination ?? { place: undefined, nm: 1 };
    const target =
      place && 'x' in place ? stillAt(place) : place ? candidates(place)[0] : chases ? quarry : undefined;
    if (target) stayNear(controls, target, nm);
    else if (lingers) setSpeed(controls, 0);
  }

  /** Returns the options left to the base player: none if the agent has answered or is waiting. */
  function decide({ dialogue }: Glance): readonly OptionView[] {
    const node = narrative.speaking?.node;
    const wished = (to: 'choose' | 'avoid'): string[] =>
      wishes.flatMap((wish) => (wish.to === to && wish.node === node ? wish.option : []));
    const wanted = dialogue?.options.find(({ id }) => id === wished('choose')[0]);
    if (
      wanted &&
      ((!wanted.refusal && answer(controls, wanted)) || (dialogue?.secondsLeft ?? 0) > ANSWER_BY_S)
    )
      return [];
    const left =
      dialogue?.options.filter(
        ({ id, orders: given }) =>
          !wished('avoid').includes(id) && !given.some(({ intent, track }) => isSpared(intent, track)),
      ) ?? [];
    const isDefaultBarred = dialogue?.options.some((option) => option.isDefault && !left.includes(option));
    const isAnswering = roll() < 0.15 || (!pilot && isDefaultBarred);
    const open = left.filter(({ refusal }) => !refusal);
    return isAnswering && answer(controls, pickFrom(open, roll)) ? [] : left;
  }

  return (glance) => {
    const options = decide(glance);
    orders = orders.filter((wish) => !controls.give(wish) && roll() < 0.9);
    const quarry = pursue(glance);
    pilot?.({ ...glance, dialogue: glance.dialogue && { ...glance.dialogue, options } });
    steer(quarry);
  };
}
