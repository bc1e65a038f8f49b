/** The ship that a captain keeps station on, as far as she knows. */
import { distanceSquared, type Fix } from '../../../math/geometry.js';
import { trackOf } from '../../sensing/observer.js';
import { areAllies } from '../../sensing/sides.js';
import type { Seat, Sim } from '../../state.js';
import { fixOf } from '../../world/entity.js';
import type { Captain } from '../tactics/captain-state.js';

/** An ally's whereabouts come by datalink, and anyone else's from the ship's own track. */
function whereabouts({ cast, world }: Sim, { ship, observer }: Seat, name: string | null): Fix | null {
  const ward = cast.get(name ?? '');
  if (!ward || ward === ship) return null;
  if (areAllies(ship, ward)) return ward.status === 'present' ? fixOf(ward, world.tick) : null;
  const track = trackOf(observer, ward);
  return track?.status === 'destroyed' ? null : (track?.fix ?? null);
}

/** An escort of a group stays with one member until she knows it to be gone, and then takes the nearest that she knows of. */
export function findAnchor(sim: Sim, seat: Seat, captain: Captain): Fix | null {
  const { escorts = null } = captain.doctrine;
  const members = sim.mission.groups.get(escorts ?? '');
  if (captain.place || !members) return whereabouts(sim, seat, captain.place ? captain.flagshipId : escorts);
  const kept = whereabouts(sim, seat, captain.wardId);
  if (kept) return kept;
  const [nearest] = members
    .flatMap((id) => {
      const fix = whereabouts(sim, seat, id);
      return fix ? { id, fix } : [];
    })
    .sort((a, b) => distanceSquared(seat.ship, a.fix) - distanceSquared(seat.ship, b.fix));
  captain.wardId = nearest?.id ?? null;
  return nearest?.fix ?? null;
}
