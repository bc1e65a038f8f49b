/** Decides when the careful player hides, disguises the ship, jams or pings, using the captains' tactics. */
import type { Glance } from '../../picture/glance.js';
import { viewDisguiseOffers } from '../../picture/warfare.js';
import type { Situation } from '../../sim/command/orders/situation.js';
import { firstBearing, ping } from '../../sim/command/tactics/attack.js';
import type { Tactician } from '../../sim/command/tactics/captain-state.js';
import { evade, findHunter, jam, manageHeat } from '../../sim/command/tactics/countermeasures.js';
import { giveAll, isLive, isTasked, type Controls, type Pilot } from './controls.js';
import { isEnemy } from './doubt.js';

/** A ship that starts with her radiators shut is kept dark, until she is locked or opens fire. */
export function manageWarfare(controls: Controls, tactician: Tactician): Pilot {
  let wantsCold: boolean | undefined;
  let hasDisguised = false;

  function disguiseOnce({ isDisguised, tracks }: Glance, situation: Situation): void {
    if (isDisguised || hasDisguised) return;
    if (wantsCold && tracks.every(({ background }) => background === null)) return;
    const offer = viewDisguiseOffers(situation).find(
      ({ order }) => order.intent === (wantsCold ? 'order:blend' : 'order:masquerade'),
    );
    hasDisguised = !!offer && controls.give(offer.order);
  }

  return (glance) => {
    const { isDisguised, areRadiatorsShut, tracks } = glance;
    const situation = controls.situation();
    const { decoyed } = tactician;
    // A launch that is refused is tried again at the next look.
    if (!giveAll(controls, evade(tactician, situation))) tactician.decoyed = decoyed;
    if (!situation.ship.plant) return;

    wantsCold ??= areRadiatorsShut;
    wantsCold &&= !tracks.some(({ paint, engaging }) => engaging || paint?.kind === 'track');
    disguiseOnce(glance, situation);
    giveAll(controls, manageHeat(tactician, wantsCold, situation));

    const isQuiet = wantsCold || isDisguised;
    const enemies = tracks.filter(isEnemy);
    const hunter = findHunter(situation);
    const isSearchedFor =
      hunter?.paint?.kind === 'search' && enemies.some(({ number }) => number === hunter.number);
    const mayJam = isSearchedFor && situation.book.inbound.length === 0;
    giveAll(controls, jam(tactician, hunter, isQuiet || !mayJam, situation));
    if (isTasked(glance, 'destroy') && !isQuiet && !enemies.some(isLive))
      giveAll(controls, ping(tactician, firstBearing(situation), situation));
  };
}
