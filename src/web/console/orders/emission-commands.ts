/** The switches for whatever gives the ship away, as commands. */
import { formatList } from '../../../math/format.js';
import type { SwitchView } from '../../../picture/types.js';
import type { Explanation } from '../../ui/tip.js';
import { takeOffer, type Session } from '../session.js';
import { formatCarry } from '../ship/exposure.js';
import { withheld, type Command } from './commands.js';

/** A ship with these switches has no plant, whose controls have the same letters. */
const KEYS: Readonly<Record<string, string>> = { radar: 'R', sonar: 'P', radio: 'T', lights: 'U' };
const SPARE_KEYS = ['Shift+P', 'Shift+T', 'Shift+U'];

/** The switch's word, in the capitals that its gear gives it, as in "CIWS". */
function labelOf({ item, gear: [name = ''] }: SwitchView): string {
  const start = name.slice(0, item.length);
  return start.toLowerCase() === item.toLowerCase() ? start : item.charAt(0).toUpperCase() + item.slice(1);
}

function explain({ sort, gear, finds, reach, noticedAt, givesAway }: SwitchView): Explanation {
  const names = formatList(gear, 'and');
  const heard = `heard up to ${formatCarry(noticedAt)} away`;
  if (sort === 'radar' || sort === 'sonar')
    return {
      does: `${names}: finds ${formatList(finds, 'and')} contacts, out to ${formatCarry(reach)} at best.`,
      risks: `On, ${givesAway ? 'it is' : 'its pings are'} ${heard}. Off, it finds nothing, and the tracks that only it holds are lost.`,
    };
  if (sort === 'radio')
    return {
      does: `${names}: lets you hail, and give orders to consorts.`,
      risks: noticedAt > 0 ? `It is ${heard}, but only while it sends.` : null,
    };
  if (sort === 'lamp')
    return {
      does: `${names}: after dark, others can see the ship and read what her lights say.`,
      risks: `An enemy sees them too, from up to ${formatCarry(noticedAt)}.`,
    };
  if (sort === 'transponder')
    return {
      does: `${names}: tells others what the ship is.`,
      risks: givesAway ? 'It tells them where she is, too.' : null,
    };
  return { does: `Switches ${names} on or off.`, risks: noticedAt > 0 ? `It is ${heard}.` : null };
}

export function emissionCommands({ picture }: Session): Command[] {
  const spare = [...SPARE_KEYS];
  return picture.value.emissions.switches.map((offer) => ({
    ...explain(offer),
    label: labelOf(offer),
    fullLabel: `${labelOf(offer)} on or off`,
    shortcut: (Object.hasOwn(KEYS, offer.item) ? KEYS[offer.item] : spare.shift()) ?? null,
    offer,
    pressed: offer.on,
  }));
}

export function silenceCommands(session: Session): Command[] {
  const { switches } = session.picture.value.emissions;
  if (!switches.some(({ givesAway }) => givesAway)) return [];
  const loud = switches.filter(({ on, givesAway, refusal }) => on && givesAway && !refusal);
  const names = formatList(switches.filter(({ givesAway }) => givesAway).map(labelOf), 'and');
  return [
    {
      label: 'Go silent',
      shortcut: 'Shift+R',
      offer: withheld(loud.length > 0 ? null : 'All that it switches is off already.'),
      does: `Switches off ${names}. The ship still listens.`,
      risks: 'A contact that is silent too, or a missile, may not be seen until it is very near.',
      begin: () => loud.forEach((offer) => takeOffer(session, offer)),
    },
  ];
}
