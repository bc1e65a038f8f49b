/** The jammer and the launchers, as commands. */
import { formatList, formatNm, formatWait } from '../../../math/format.js';
import type { Command } from './commands.js';
import type { Session } from '../session.js';
import { decoyFor, inboundIn, type Launcher } from '../tracks/inbound.js';

const kindOf = ({ carriesHeat, lures }: Launcher): string =>
  carriesHeat ? 'heat' : `lures ${lures?.join()}`;

/** Each kind has one key, which passes to its next launcher when the first is empty. */
function shortcutOf(launcher: Launcher, launchers: readonly Launcher[]): string | null {
  const alike = launchers.filter((other) => kindOf(other) === kindOf(launcher));
  if (launcher !== (alike.find(({ charges }) => charges > 0) ?? alike[0])) return null;
  if (launcher.carriesHeat) return 'Q';
  const kinds = [...new Set(launchers.filter(({ carriesHeat }) => !carriesHeat).map(kindOf))];
  return ['Z', 'Shift+Z'][kinds.indexOf(kindOf(launcher))] ?? null;
}

function describeLaunch({ carriesHeat, imitates, lures, lasts }: Launcher): string {
  if (carriesHeat) return 'Launches a body that takes the ship’s heat with it, and claims to be her.';
  if (!imitates && !lures)
    return `Launches a body that does not claim to be the ship, so a missile that is homing on her ignores it. It lasts ${formatWait(lasts)}.`;
  return lures
    ? `Launches a decoy that draws off ${formatList(lures, 'and')} threats, and no others. It lasts ${formatWait(lasts)}.`
    : 'Launches a body that claims to be the ship. Time it for a missile’s last 20 seconds.';
}

export function warfareCommands({ picture }: Session): Command[] {
  const { jammer, launchers } = picture.value.warfare;
  const launches = launchers.map((offer): Command => ({
    label: offer.name,
    shortcut: shortcutOf(offer, launchers),
    offer,
    note: String(offer.charges),
    isUrged: inboundIn(picture.value).some((inbound) => decoyFor(inbound, picture.value) === offer),
    does: describeLaunch(offer),
    costs: 'One charge.',
  }));
  if (!jammer) return launches;
  const jam = jammer.on
    ? {
        label: 'Stop jam',
        does: 'Switches the jammer off. Its cone does not follow a track, so stop and jam again to point it afresh.',
      }
    : {
        label: 'Jam',
        does: `Blinds radars in a ${jammer.cone}° cone toward the selected track, or else ahead, out to ${formatNm(jammer.reach)}.`,
        costs: 'Heat.',
        risks: 'It is heard from far off, it is a hostile act, and some missiles home on it.',
      };
  return [{ ...jam, shortcut: 'J', offer: jammer }, ...launches];
}
