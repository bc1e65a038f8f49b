/** The order panel as data. Its buttons and its keys both come from here. */
import { formatNm, formatWait } from '../../../math/format.js';
import type { Offer, WeaponOffer } from '../../../picture/types.js';
import { describeOdds } from './odds.js';
import { orderFrom } from './selection.js';
import { trackIn } from '../../scope/find-track.js';
import { shotAtTrack, type BearingShot } from './bearing-shot.js';
import { giveOrder, setPace, type Session } from '../session.js';
import { nextStop } from './stop-order.js';
import type { Explanation } from '../../ui/tip.js';

export interface Command extends Explanation {
  readonly label: string;
  /** Its name in a list of keys, where the label alone would say too little. */
  readonly fullLabel?: string;
  /** What its button shows, where there is no room for the label. */
  readonly caption?: string;
  readonly shortcut: string | null;
  readonly offer: Offer;
  /** A figure to show on the button. */
  readonly note?: string | undefined;
  readonly isLethal?: boolean;
  /** A switch that is on, or a mode that is in force. */
  readonly pressed?: boolean;
  /** It is the answer to what is happening now. */
  readonly isUrged?: boolean;
  /** What it does in place of giving its order at once. */
  readonly begin?: () => void;
}

const FINAL = 'Once it goes out, it is logged and cannot be taken back.';

/** For a command that the console itself holds back, since there is no order yet for the gate to judge. */
export const withheld = (reason: string | null): Offer => ({
  order: { intent: '' },
  refusal: reason === null ? null : { ok: false, why: 'requires', reason },
});

export function issue(session: Session, { offer, begin }: Command): void {
  // The gate has no part in a refusal of the console's own, and must not be sent the order.
  if (offer.refusal?.why === 'requires') session.notice.value = { text: offer.refusal.reason };
  else if (begin && !offer.refusal) begin();
  else giveOrder(session, orderFrom(offer, session.selecting));
}

function closeCommand({ chart, picture }: Session): Command | null {
  const offer = picture.value.rail.close;
  const sight = chart.ladder.find(({ automatic, settles }) => automatic && settles);
  if (!offer || !sight) return null;
  const does = `Steers for the contact at full speed until it is in sight${sight.reach ? `, at ${formatNm(sight.reach)}` : ''}.`;
  return {
    label: 'Close',
    fullLabel: 'Close to visual',
    shortcut: 'K',
    offer,
    does,
    costs: 'The ship leaves her course.',
    risks: sight.risk,
  };
}

function lockCommand({ picture }: Session): Command | null {
  const offer = picture.value.rail.lock;
  if (!offer) return null;
  if (offer.order.intent === 'order:unlock')
    return { label: 'Unlock', shortcut: 'O', offer, does: 'Lets go of the lock, and stops emitting.' };
  return {
    label: 'Lock',
    shortcut: 'O',
    offer,
    does: 'Holds the fire director on the contact. A strong track locks sooner.',
    risks: 'The contact is warned for as long as it lasts, and others may hear it.',
  };
}

export function plantCommands({ picture }: Session): Command[] {
  const { radiators, ping, vent } = picture.value.ownship.plant ?? {};
  const commands = [
    radiators && {
      label: radiators.open ? 'Shut radiators' : 'Open radiators',
      shortcut: 'R',
      offer: radiators,
      does: radiators.open
        ? 'The ship goes nearly dark, and keeps all her heat.'
        : 'The ship sheds her heat as light.',
      risks: radiators.open
        ? 'Hot gear works badly, and then stops.'
        : 'The hotter she is, the farther off she is seen.',
    },
    ping && {
      label: 'Ping',
      shortcut: 'P',
      offer: ping,
      does: `Sends one pulse out to ${formatNm(ping.reach)}${ping.beam < 360 ? `, in a ${ping.beam}° beam at the selected track or else ahead` : ''}. It finds cold ships.`,
      risks: 'It is heard from farther off than it can find anything.',
    },
    vent && {
      label: 'Vent',
      shortcut: 'B',
      offer: vent,
      note: String(vent.charges),
      does: 'Throws heat overboard in a cloud of vapour, which keeps the ship’s course and hides her.',
      costs: 'One charge.',
      risks: 'You see out of it no better than others see in.',
    },
  ];
  return commands.flatMap((command) => command ?? []);
}

function arcCommand(session: Session): Command | null {
  const offer = chosenWeapon(session).keepInArc;
  if (!offer) return null;
  return {
    label: 'Keep in arc',
    shortcut: 'A',
    offer,
    does: 'Closes the contact, and holds her where the chosen weapon can bear.',
    costs: 'The helm is taken, and the drive will burn.',
  };
}

export function stationCommands({ picture, marking, showsGroup }: Session): Command[] {
  const { rail, selected, consorts } = picture.value;
  const offer = rail.station;
  return [
    {
      label: 'Group',
      fullLabel: 'Task group',
      shortcut: 'Shift+G',
      offer: withheld(consorts.length > 0 || showsGroup.value ? null : 'No consort is in company.'),
      pressed: showsGroup.value,
      does: 'Lists your consorts, to give each a target, a contact to look at, a weapons posture or emission control.',
      begin: () => (showsGroup.value = !showsGroup.value),
    },
    {
      label: 'Station',
      fullLabel: 'Station a consort',
      shortcut: 'W',
      offer,
      does: 'Then choose a place on the scope, to send your consort there.',
      risks: 'What she sees stays in her own book.',
      begin: () => (marking.value = { purpose: selected ?? 0, mark: null }),
    },
    {
      label: 'Release',
      fullLabel: 'Release a consort',
      shortcut: 'Shift+W',
      offer,
      does: 'Sends your consort back to her own task.',
    },
  ];
}

export function resolveCommands(session: Session): Command[] {
  const { chart, picture } = session;
  const { rail } = picture.value;
  const rungs = chart.ladder.map((rung): Command | null => {
    const offer = rail.rungs.find((other) => other.rung === rung.id);
    if (!offer) return null;
    const gain = rung.settles ? 'It settles what the contact is.' : `Up to +${rung.confidence}% confidence.`;
    const reach = rung.reach === null ? '' : `, within ${formatNm(rung.reach)}`;
    return {
      label: rung.name,
      shortcut: rung.key?.toUpperCase() ?? null,
      offer,
      does: `${rung.does} ${gain}`,
      costs: `${formatWait(rung.seconds)}${reach}.`,
      risks: rung.risk,
    };
  });
  const commands = [...rungs, closeCommand(session), lockCommand(session), arcCommand(session)];
  return commands.filter((command) => command !== null);
}

export function commitCommands({ picture }: Session): Command[] {
  const { declare, shadow, ignore } = picture.value.rail;
  return [
    {
      label: 'Declare',
      fullLabel: 'Declare hostile',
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

function bearingCommand(session: Session): Command {
  const { picture, marking } = session;
  const { onBearing, onAnyBearing, weapon, name } = chosenWeapon(session);
  const track = trackIn(picture.value, picture.value.selected);
  // Under weapons free, a bearing may be picked even though the selected track is not cleared.
  const isOnTrack =
    !!onBearing &&
    !!track &&
    track.status !== 'destroyed' &&
    !(onBearing.refusal && onAnyBearing?.refusal === null);
  const hasAny = picture.value.ownship.weapons.some(({ seeks }) => seeks);
  const lack = !hasAny
    ? 'No weapon aboard can be fired without a range.'
    : weapon === null
      ? 'Select a track that is lost or is only a bearing, or choose a missile or a torpedo in the list.'
      : `${name} cannot be fired without a range.`;
  return {
    label: 'Fire down a bearing',
    caption: 'Bearing',
    shortcut: 'Shift+B',
    offer: isOnTrack ? onBearing : (onAnyBearing ?? withheld(lack)),
    isLethal: true,
    does: `Fires down ${isOnTrack ? 'this track’s bearing' : 'a bearing that you then pick on the scope'}, with no range. You are asked to confirm it.`,
    costs: 'Magazines do not refill.',
    risks: 'The weapon takes the first thing that it finds, whoever that is.',
    begin() {
      if (isOnTrack) askToFire(session, shotAtTrack(picture.value, onBearing, track));
      else marking.value = marking.value?.purpose === 'bearing' ? null : { purpose: 'bearing', mark: null };
    },
  };
}

/** Nothing is fired until the player confirms it. */
export function askToFire(session: Session, shot: BearingShot | null): void {
  session.warnedMs = performance.now();
  session.marking.value = null;
  session.bearingShot.value = shot;
  setPace(session, { compression: 1 });
}

export function fireCommands(session: Session): Command[] {
  const offer = chosenWeapon(session);
  const weapon = offer.name ?? 'first weapon that will serve';

  const lethal = { isLethal: true, costs: 'Magazines do not refill.', risks: FINAL };
  return [
    {
      ...lethal,
      label: 'Engage',
      shortcut: 'F',
      offer,
      does: `Fires the ${weapon} once.${offer.odds !== null ? ` The chance of a hit is ${describeOdds(offer)}.` : ''}`,
    },
    {
      ...lethal,
      label: 'Destroy',
      shortcut: 'Shift+F',
      offer: offer.untilDestroyed,
      does: `${offer.weapon === null ? 'Keeps firing' : `Fires the ${weapon}`} until the contact is destroyed, or you cease fire.`,
    },
    bearingCommand(session),
    { ...nextStop(session.picture.value), fullLabel: 'Cease fire, or abort', shortcut: 'X' },
  ];
}
