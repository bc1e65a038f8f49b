/** The ship's own lies, jamming and bodies. */
import type { OwnStory } from '../belief/own-ship.js';
import { believedMotion, isPainting, isPlotted, type Track } from '../belief/track.js';
import { canTell } from '../content/envelope.js';
import { evaluate } from '../content/stat.js';
import { coasted, distanceNm } from '../math/geometry.js';
import { courseOf, isInArc } from '../math/angles.js';
import { ticksToSeconds } from '../math/units.js';
import { chargesLeft } from '../orders/gear.js';
import { selectedTrack, type Situation } from '../orders/situation.js';
import { offer } from './offer.js';
import type { StoryPanel, WarfareView } from './types.js';

const BEST = { quality: 1, performance: 1, health: 1, supply: 1 };

/** An estimate from the ship's own book: she cannot know what another believes. */
function suspicionOf(
  track: Track,
  story: OwnStory,
  { ship, theatre, tick }: Situation,
): 'outside-arc' | 'burn-through' | null {
  if (
    !isPlotted(track) ||
    track.status === 'destroyed' ||
    track.munition ||
    track.background !== null ||
    track.takesStation
  )
    return null;
  const at = believedMotion(track, tick);
  if (!isInArc(ship, at, 0, story.arcDeg)) return 'outside-arc';
  const { paint } = track;
  const painter =
    paint && isPainting(paint, tick)
      ? [...theatre.gear.values()].find(({ name }) => name === paint.name)
      : undefined;
  const isStrong =
    painter &&
    'illumination' in painter &&
    evaluate(painter.illumination, BEST) / distanceNm(ship, at) > story.masking;
  return isStrong ? 'burn-through' : null;
}

function viewStory(story: OwnStory, situation: Situation): StoryPanel {
  const { allegiance, type, arcDeg, isTold, limits } = story;
  const teller = situation.ship.gear.find(({ id }) => id === story.item);
  return {
    allegiance,
    type,
    arc: arcDeg,
    told: isTold,
    limits,
    gear: teller?.gear.name ?? '',
    heat: teller?.gear.heat ?? 0,
    suspects: [...situation.book.tracks.values()].flatMap((track) => {
      const why = suspicionOf(track, story, situation);
      return why ? { track: track.number, why } : [];
    }),
    drop: offer(situation, 'order:unmask', {}),
  };
}

function viewStories(situation: Situation): WarfareView['stories'] {
  const { ship, theatre } = situation;
  const disguises = ship.gear.flatMap(({ gear }) => (gear.kind === 'disguise' ? gear : []));
  const rocks = [...theatre.backgrounds].filter(([id]) =>
    disguises.some((gear) => canTell(gear, ship.design, null, id)),
  );
  const ships = [...theatre.designs].filter(
    ([id, design]) =>
      design.hull !== ship.design.hull &&
      theatre.hulls.has(id) &&
      design.fit.some(({ kind }) => kind === 'reactor') &&
      disguises.some((gear) => canTell(gear, ship.design, design, null)),
  );
  return [
    ...rocks.map(([id, { name }]) => ({ ...offer(situation, 'order:blend', { background: id }), name })),
    ...ships.flatMap(([id]) =>
      (['neutral', 'hostile'] as const).map((allegiance) => ({
        ...offer(situation, 'order:masquerade', { design: id, allegiance }),
        name: `${allegiance} ${id}`,
      })),
    ),
  ];
}

function viewJammer(situation: Situation): WarfareView['jammer'] {
  const { gear, jamToward, headingX, headingY } = situation.ship;
  const item = gear.find((other) => other.gear.kind === 'jammer');
  if (item?.gear.kind !== 'jammer') return null;
  const track = selectedTrack(situation);
  const toward = jamToward ?? { x: headingX, y: headingY };
  return {
    ...offer(situation, 'order:jam', item.on || track === null ? { on: !item.on } : { on: true, track }),
    on: item.on,
    bearing: courseOf(toward.x, toward.y),
    cone: item.gear.coneDeg,
    reach: item.gear.reachNm,
  };
}

export function viewWarfare(situation: Situation): WarfareView {
  const { ship, book, tick } = situation;
  return {
    story: ship.story && viewStory(ship.story, situation),
    stories: viewStories(situation),
    jammer: viewJammer(situation),
    jammed: ship.jammed,
    launchers: ship.gear.flatMap((item) =>
      item.gear.kind === 'deployer'
        ? {
            ...offer(situation, 'order:deploy', { item: item.id }),
            name: item.name,
            charges: chargesLeft(item),
            carriesHeat: item.gear.carries.best > 0,
          }
        : [],
    ),
    bodies: book.bodies.flatMap(({ name, fix, spentTick }) => {
      const { x, y } = coasted(fix, tick);
      return tick < spentTick ? { name, x, y, secondsLeft: ticksToSeconds(spentTick - tick) } : [];
    }),
  };
}
