/** The order rail as data. Its buttons and its keys both come from here. */
import { formatNm, formatWait } from '../../math/format.js';
import type { Offer, WeaponOffer } from '../../picture/types.js';
import type { Explanation } from './control.js';
import { give, type Session } from './session.js';

export interface Command extends Explanation {
  readonly label: string;
  readonly shortcut: string | null;
  readonly offer: Offer;
  /** A figure to show on the button. */
  readonly note?: string | undefined;
  readonly isLethal?: boolean;
}

const FINAL = 'It goes in the log, and cannot be taken back.';

/** It names no track: the picture may not yet show a selection made an instant ago, but the game has it. */
export const issue = (session: Session, { offer: { order } }: Command): void =>
  give(session, {
    ...order,
    payload: Object.fromEntries(Object.entries(order.payload ?? {}).filter(([key]) => key !== 'track')),
  });

export const formatOdds = (odds: number): string => `${Math.round(odds * 100)}%`;

export function resolveCommands({ chart, picture }: Session): Command[] {
  const { rail } = picture.value;
  const rungs = chart.ladder.flatMap((rung): Command[] => {
    const offer = rail.rungs.find((other) => other.rung === rung.id);
    if (!offer) return [];
    const gain = rung.settles ? 'It settles what the contact is.' : `Up to +${rung.confidence}% confidence.`;
    const reach = rung.reach === null ? '' : `, within ${formatNm(rung.reach)}`;
    return [
      {
        label: rung.name,
        shortcut: rung.key?.toUpperCase() ?? null,
        offer,
        does: `${rung.does} ${gain}`,
        costs: `${formatWait(rung.seconds)}${reach}.`,
        risks: rung.risk,
      },
    ];
  });
  const sight = chart.ladder.find(({ automatic, settles }) => automatic && settles);
  const close: Command = {
    label: 'Close',
    shortcut: 'K',
    offer: rail.close,
    does: `Steers for the contact at full speed until it is in sight${sight?.reach ? `, at ${formatNm(sight.reach)}` : ''}.`,
    costs: 'The ship leaves her course.',
    risks: sight?.risk ?? null,
  };
  return [...rungs, close];
}

export function commitCommands({ picture }: Session): Command[] {
  const { declare, shadow, ignore } = picture.value.rail;
  return [
    {
      label: 'Declare',
      shortcut: 'D',
      offer: declare,
      does: 'Declares the contact hostile on your own authority. Some rules of engagement then let you fire on it.',
      risks: FINAL,
    },
    {
      label: 'Shadow',
      shortcut: 'S',
      offer: shadow,
      does: 'Keeps station on the contact, and holds fire on it.',
      costs: 'The ship leaves her course.',
      risks: FINAL,
    },
    {
      label: 'Ignore',
      shortcut: 'G',
      offer: ignore,
      does: 'Dims the contact, and stands the crew down on it.',
      risks: `Nobody will warn you as it closes. ${FINAL}`,
    },
  ];
}

export function chosenWeapon({ picture, weapon }: Session): WeaponOffer {
  const { rail } = picture.value;
  return rail.weapons.find((offer) => offer.weapon === weapon.value) ?? rail.engage;
}

/** One key stops whatever can be stopped: first a standing engagement, and then the newest shot. */
function stopCommand({ picture }: Session): Command {
  const { rail, shots } = picture.value;
  const shot = shots.findLast(({ abort }) => !abort.refusal);
  return rail.ceaseFire.refusal && shot
    ? {
        label: 'Abort shot',
        shortcut: 'X',
        offer: shot.abort,
        does: `Destroys the last ${shot.weapon} in flight.`,
      }
    : {
        label: 'Cease fire',
        shortcut: 'X',
        offer: rail.ceaseFire,
        does: 'Ends every standing engagement. A second press aborts a shot just fired.',
      };
}

export function fireCommands(session: Session): Command[] {
  const offer = chosenWeapon(session);
  const weapon = offer.name ?? 'first weapon that will serve';
  const odds = offer.odds === null ? undefined : formatOdds(offer.odds);
  const lethal = { isLethal: true, costs: 'Magazines do not refill.', risks: FINAL };
  return [
    {
      ...lethal,
      label: 'Engage',
      shortcut: 'F',
      offer,
      note: odds,
      does: `Fires the ${weapon} once.${odds ? ` The chance of a hit is ${odds}.` : ''}`,
    },
    {
      ...lethal,
      label: 'Destroy',
      shortcut: 'Shift+F',
      offer: offer.untilDestroyed,
      does: `Fires the ${weapon} until the contact is destroyed, or you cease fire.`,
    },
    stopCommand(session),
  ];
}
