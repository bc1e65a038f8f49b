/** Builds the view of the ship's own disguise, jamming and launched decoys. */
import { inWords } from '../content/model/claimed-allegiance.js';
import { canClaim } from '../content/model/envelope.js';
import { courseOf } from '../math/angles.js';
import { coasted } from '../math/geometry.js';
import { pow } from '../math/portable.js';
import { ticksToSeconds } from '../math/units.js';
import type { OwnDisguise } from '../sim/belief/own-ship.js';
import { isOnlooker } from '../sim/belief/track.js';
import { chargesLeft, refuseIdle, willBeOn } from '../sim/command/orders/gear.js';
import { plannedDisguise, plannedJamming, plannedLaunches } from '../sim/command/orders/planned.js';
import { selectedTrack, type Situation } from '../sim/command/orders/situation.js';
import { offer } from './offer.js';
import type { StoryPanel, WarfareView } from './types.js';

function viewDisguise(disguise: OwnDisguise, situation: Situation): StoryPanel {
  const { ship, book } = situation;
  const { allegiance, type, arcDeg, isActive, limits, mostThrottle, itemLies } = disguise;
  const source = ship.gear.find(({ id }) => id === disguise.item);
  // A body that is found gives away nothing of the ship herself.
  const slips = disguise === ship.disguise ? book.slips.filter(({ why }) => why !== 'launch') : [];
  const suspects = new Map(slips.flatMap(({ why, tracks }) => tracks.map((track) => [track, why] as const)));
  return {
    allegiance,
    type,
    arc: arcDeg,
    told: isActive && !!source && willBeOn(source, situation),
    limits,
    mostThrottle,
    itemLies,
    gear: source?.gear.name ?? '',
    heat: source?.gear.heat ?? 0,
    slips: slips.map(({ why, item, firstTick, withinNm }) => ({
      why,
      item,
      time: ticksToSeconds(firstTick),
      withinNm,
    })),
    suspects: [...book.tracks.values()].filter(isOnlooker).flatMap(({ number }) => {
      const why = suspects.get(number);
      return why ? { track: number, why } : [];
    }),
    drop: offer(situation, 'order:unmask', {}),
  };
}

export function viewDisguiseOffers(situation: Situation): WarfareView['stories'] {
  const { ship, theatre } = situation;
  const disguises = ship.gear.flatMap(({ gear }) => (gear.kind === 'disguise' ? gear : []));
  if (disguises.length === 0) return [];
  const bodies = [...theatre.gear.values()].flatMap((gear) => (gear.kind === 'deployer' ? gear.body : []));
  const rocks = [...theatre.backgrounds].filter(([id]) =>
    disguises.some((gear) => canClaim(gear, ship.design, null, id)),
  );
  const ships = [...theatre.designs].filter(
    ([id, design]) =>
      design.hull !== ship.design.hull &&
      theatre.hulls.has(id) &&
      design.domain.id === ship.design.domain.id &&
      !bodies.includes(id) &&
      disguises.some((gear) => canClaim(gear, ship.design, design, null)),
  );
  return [
    ...rocks.map(([id, { name }]) => ({ ...offer(situation, 'order:blend', { background: id }), name })),
    ...ships.flatMap(([id]) =>
      (['neutral', 'hostile'] as const).map((allegiance) => ({
        ...offer(situation, 'order:masquerade', { design: id, allegiance }),
        name: `${allegiance} ${inWords(id)}`,
      })),
    ),
  ];
}

function viewJammer(situation: Situation): WarfareView['jammer'] {
  const { gear, headingX, headingY } = situation.ship;
  const item = gear.find((other) => other.gear.kind === 'jammer');
  if (item?.gear.kind !== 'jammer') return null;
  const track = selectedTrack(situation);
  const toward = plannedJamming(situation) ?? { x: headingX, y: headingY };
  const on = willBeOn(item, situation);
  return {
    ...offer(situation, 'order:jam', on || track === null ? { on: !on } : { on: true, track }),
    on,
    running: !refuseIdle(item, situation) && !item.isOverRated && item.supply > 0,
    bearing: courseOf(toward.x, toward.y),
    cone: item.gear.coneDeg,
    reach: item.gear.reachNm,
  };
}

export function viewWarfare(situation: Situation): WarfareView {
  const { ship, book, theatre, tick } = situation;
  const disguise = plannedDisguise(situation);
  return {
    story: disguise && viewDisguise(disguise, situation),
    stories: viewDisguiseOffers(situation),
    jammer: viewJammer(situation),
    jammed: ship.jammed,
    radarReach: pow(ship.jammed, 1 / theatre.rules.sensing.falloff.radar),
    launchers: ship.gear.flatMap((item) =>
      item.gear.kind === 'deployer'
        ? {
            ...offer(situation, 'order:deploy', { item: item.id }),
            name: item.name,
            charges: Math.max(0, chargesLeft(item) - plannedLaunches(item, situation)),
            carriesHeat: item.gear.carries.best > 0,
            imitates: item.gear.imitates,
            lures: item.gear.lures ?? null,
            lasts: item.gear.lifetimeSeconds,
          }
        : [],
    ),
    bodies: book.bodies.flatMap(({ name, fix, spentTick }) => {
      const { x, y } = coasted(fix, tick);
      return tick < spentTick ? { name, x, y, secondsLeft: ticksToSeconds(spentTick - tick) } : [];
    }),
  };
}
