/** Decides when the careful player hides, disguises the ship, jams or pings, using the captains' tactics. */
import type { Picture } from '../../picture/types.js';
import { firstBearing, ping } from '../../sim/command/tactics/attack.js';
import type { Tactician } from '../../sim/command/tactics/captain-state.js';
import { evade, findHunter, jam, manageHeat } from '../../sim/command/tactics/countermeasures.js';
import { giveAll, isLive, isTasked, type Controls, type Pilot } from './controls.js';
import { isEnemy } from './doubt.js';

/** A ship that starts with her radiators shut is kept dark, until she is locked or opens fire. */
export function manageWarfare(controls: Controls, tactician: Tactician): Pilot {
  let wantsCold: boolean | undefined;
  let hasDisguised = false;

  function disguiseOnce({ warfare: { story: disguise, stories: disguises }, tracks }: Picture): void {
    if (disguise ?? hasDisguised) return;
    if (wantsCold && tracks.every(({ background }) => background === null)) return;
    const offer = disguises.find(
      ({ order }) => order.intent === (wantsCold ? 'order:blend' : 'order:masquerade'),
    );
    hasDisguised = !!offer && controls.give(offer.order);
  }

  return (picture) => {
    const { ownship, warfare, tracks } = picture;
    const situation = controls.situation();
    const { decoyed } = tactician;
    // A launch that is refused is tried again at the next look.
    if (!giveAll(controls, evade(tactician, situation))) tactician.decoyed = decoyed;
    if (!ownship.plant) return;

    wantsCold ??= ownship.plant.radiators?.open === false;
    wantsCold &&= !tracks.some(({ paint, engaging }) => engaging || paint?.kind === 'track');
    disguiseOnce(picture);
    giveAll(controls, manageHeat(tactician, wantsCold, situation));

    const isQuiet = wantsCold || warfare.story !== null;
    const enemies = tracks.filter(isEnemy);
    const hunter = findHunter(situation);
    const isSearchedFor =
      hunter?.paint?.kind === 'search' && enemies.some(({ number }) => number === hunter.number);
    const mayJam = isSearchedFor && situation.book.inbound.length === 0;
    giveAll(controls, jam(tactician, hunter, isQuiet || !mayJam, situation));
    if (isTasked(picture, 'destroy') && !isQuiet && !enemies.some(isLive))
      giveAll(controls, ping(tactician, firstBearing(situation), situation));
  };
}
