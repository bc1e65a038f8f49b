/** The random player: now and then it gives any order at all. */
import { headingOf } from '../../math/angles.js';
import { pickFrom } from '../../math/dice.js';
import { pointAlong } from '../../math/geometry.js';
import type { OrderRequest, Picture } from '../../picture/types.js';
import { flyingGear } from '../../sim/command/orders/kinds/group.js';
import { answer, openOptions } from './answers.js';
import type { AutoPlayer, Controls } from './controls.js';

const EVERY_S = 30;
const MOST_SENT_NM = 25;

/** Orders for the emitters, the aircraft and the consorts, as far as the ship has them and they change anything. */
function groupOrders(controls: Controls, picture: Picture, track: number | undefined): OrderRequest[] {
  const { roll } = controls;
  const { ownship, emissions, environment, consorts } = picture;
  const somewhere = (): object => ({
    pos: pointAlong(ownship, headingOf(360 * roll()), MOST_SENT_NM * roll()),
  });
  const requests = (name: string, ...payloads: object[]): OrderRequest[] =>
    payloads.map((payload) => ({ intent: `order:${name}`, payload }));
  const orders: OrderRequest[] = [];
  if (environment)
    orders.push(
      ...emissions.switches.map(({ order }) => order),
      ...(track ? requests('fireOnBearing', { track }) : []),
    );
  if (flyingGear(controls.situation()))
    orders.push(...requests('fly', somewhere(), { home: true }, { radar: roll() < 0.5 }));
  const consort = consorts.length > 0 ? pickFrom(consorts, roll)?.track : undefined;
  if (consort === undefined) return orders;
  const changes = [
    { posture: pickFrom(['hold', 'defend', 'free'], roll) },
    { radiates: roll() < 0.5 },
    ...(track ? [{ look: track }, { attack: track }] : []),
  ];
  return [
    ...orders,
    ...requests('station', { track: consort, ...somewhere() }),
    ...requests('task', ...changes.map((change) => ({ track: consort, ...change }))),
  ];
}

export const random: AutoPlayer = (controls) => {
  const { roll, chart } = controls;
  const rungs = chart.ladder.flatMap(({ id, automatic }) => (automatic ? [] : id));
  const onTrack = [...rungs, 'select', 'declare', 'engage', 'shadow', 'ignore', 'close', 'lock'];
  let [nextS, asked] = [roll() * EVERY_S, 0];
  return (glance) => {
    const { dialogue, time } = glance;
    const picture = time < nextS ? null : controls.picture();
    // One choice in several is left to time out.
    if (dialogue && dialogue.serial !== asked && roll() < 0.85)
      answer(controls, pickFrom(openOptions(glance), roll));
    asked = dialogue?.serial ?? asked;
    if (!picture) return;
    const { tracks, ownship, warfare } = picture;
    nextS = time + 2 * roll() * EVERY_S;
    const contacts = tracks.filter(({ background }) => background === null);
    const track = pickFrom(contacts, roll)?.number;
    const { jammer, launchers, stories: disguises } = warfare;
    const { radiators, ping, vent } = ownship.plant ?? {};
    const helm = [
      { intent: 'order:setCourse', payload: { course: Math.floor(360 * roll()) } },
      { intent: 'order:setSpeed', payload: { speed: Math.round(ownship.topSpeed * roll()) } },
    ];
    const offers = [radiators, ping, vent, jammer, ...launchers, pickFrom(disguises, roll)];
    const aimed = track ? onTrack.map((name) => ({ intent: `order:${name}`, payload: { track } })) : [];
    const gear = offers.flatMap((offer) => offer?.order ?? []);
    const chosen = pickFrom([...helm, ...gear, ...aimed, ...groupOrders(controls, picture, track)], roll);
    if (chosen) controls.give(chosen);
  };
};
