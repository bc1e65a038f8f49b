// Searches openly, questions every stranger, and attacks the first that proves hostile.
const QUESTIONS = ['order:esm', 'order:illuminate'];
const NEAR_MISS_NM = 1;
const GUN_NM = 4;

/** Attacks a hostile track, and answers a weapon with a decoy. An order that is refused does no harm. */
export function fight(seat, { tracks, ownship }) {
  const held = tracks.filter(({ status, range }) => status === 'held' && range !== null);
  if (held.some(({ munition, closestIn, closestRange }) => munition && closestRange < 1 && closestIn < 30))
    seat.order({ intent: 'order:deploy' });
  const enemy = held.find((track) => !track.munition && (track.allegiance === 'hostile' || track.aggressor));
  if (!enemy) return;
  const track = enemy.number;
  if (enemy.displayedClass !== 'declared-hostile')
    seat.order({ intent: 'order:declare', payload: { track } });
  // A mount that does not bear all round has to be turned toward her.
  const weapon = ownship.weapons.find(({ stock, working }) => working && stock !== 0);
  if (weapon?.arc < 360) seat.order({ intent: 'order:keepInArc', payload: { track, weapon: weapon.id } });
  else if (!ownship.station) seat.order({ intent: 'order:shadow', payload: { track, nm: GUN_NM } });
  if (enemy.lock === null) seat.order({ intent: 'order:lock', payload: { track } });
  if (!enemy.engaging) seat.order({ intent: 'order:engage', payload: { track, untilDestroyed: true } });
}

export default function hunter(seat) {
  seat.order({ intent: 'order:switch', payload: { item: 'radar', on: true } });
  return (time) => {
    if (time % 5 !== 0) return;
    const picture = seat.picture();
    for (const { number, allegiance, munition, background, seenThrough, closestRange } of picture.tracks) {
      // A neutral that is steering straight at us may be lying.
      const isSuspect = allegiance === null || (allegiance === 'neutral' && closestRange < NEAR_MISS_NM);
      if (isSuspect && !seenThrough && !munition && background === null)
        for (const intent of QUESTIONS) seat.order({ intent, payload: { track: number } });
    }
    fight(seat, picture);
  };
}
