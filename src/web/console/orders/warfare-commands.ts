/** The jammer and the launchers, as commands. */
import { formatNm } from '../../../math/format.js';
import type { Command } from './commands.js';
import type { Session } from '../session.js';

export function warfareCommands({ picture }: Session): Command[] {
  const { jammer, launchers } = picture.value.warfare;
  const launches = launchers.map((offer): Command => {
    const { name, charges, carriesHeat } = offer;
    const isFirstOfKind =
      offer ===
      (launchers.find((other) => other.carriesHeat === carriesHeat && other.charges > 0) ??
        launchers.find((other) => other.carriesHeat === carriesHeat));
    return {
      label: name,
      shortcut: isFirstOfKind ? (carriesHeat ? 'Q' : 'Z') : null,
      offer,
      note: String(charges),
      does: carriesHeat
        ? 'Launches a body that takes the ship’s heat with it, and claims to be her.'
        : 'Launches a body that claims to be the ship. Time it for a missile’s last 20 seconds.',
      costs: 'One charge.',
    };
  });
  if (!jammer) return launches;
  const jam = jammer.on
    ? { label: 'Stop jam', does: 'Switches the jammer off.' }
    : {
        label: 'Jam',
        does: `Blinds radars in a ${jammer.cone}° cone toward the selected track, or else ahead, out to ${formatNm(jammer.reach)}.`,
        costs: 'Heat.',
        risks: 'It is heard from far off, it is a hostile act, and some missiles home on it.',
      };
  return [{ ...jam, shortcut: 'J', offer: jammer }, ...launches];
}
