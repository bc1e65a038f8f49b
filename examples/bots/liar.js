// Passes for a neutral with her radar off, until she hears an enemy or one comes near. Then she fights.
import { fight } from './hunter.js';

const COVERS = ['fishingBoat', 'hauler'];
const SPRINGS_NM = 40;

export default function liar(seat) {
  for (const design of COVERS)
    seat.order({ intent: 'order:masquerade', payload: { design, allegiance: 'neutral' } });
  return (time) => {
    if (time % 5 !== 0) return;
    const picture = seat.picture();
    const enemy = picture.tracks.find(({ allegiance, aggressor }) => allegiance === 'hostile' || aggressor);
    for (const { number, allegiance } of picture.tracks)
      if (allegiance === null) seat.order({ intent: 'order:esm', payload: { track: number } });
    if (!enemy || (enemy.range > SPRINGS_NM && !enemy.aggressor)) return;
    // A bearing alone is not enough to aim by.
    if (enemy.range === null) seat.order({ intent: 'order:switch', payload: { item: 'radar', on: true } });
    fight(seat, picture);
  };
}
