/** The careful player's heat and electronic warfare. */
import type { Offer, Picture } from '../../picture/types.js';
import { heatRemedy, isAboutToHit } from '../../sim/command/tactics/countermeasures.js';
import { isEnemy } from './doubt.js';
import { isLive, order, type Pilot, type Seat } from './seat.js';
const DECOY_S = 20;
const PING_S = 40;

/** A ship that is handed over with her radiators shut is meant to stay dark, until she is found. */
export function manageSignature(seat: Seat): Pilot {
  const decoyed = new Set<number>();
  let wantsCold: boolean | undefined;
  let [pingAt, hasLied] = [0, false];
  const take = (offer: Offer | null | undefined): boolean =>
    !!offer && !offer.refusal && seat.give(offer.order);

  function lie({ warfare: { story, stories }, tracks }: Picture): void {
    if (story ?? hasLied) return;
    const isAmongChunks = tracks.some(({ background }) => background !== null);
    hasLied = take(
      stories.find(({ order: { intent } }) =>
        wantsCold ? isAmongChunks && intent === 'order:blend' : intent === 'order:masquerade',
      ),
    );
  }

  return (picture) => {
    const {
      ownship: { plant },
      warfare: { launchers, jammer, story },
      tracks,
      time,
      objectives,
    } = picture;
    const inbound = tracks.filter(isLive).filter(({ munition }) => munition);
    const threat = inbound.find(
      ({ number, closestRange, closestIn }) =>
        !decoyed.has(number) && isAboutToHit(closestRange, closestIn, DECOY_S),
    );
    const ready = launchers.filter(({ refusal }) => !refusal);
    if (threat && (take(ready.find(({ carriesHeat }) => !carriesHeat) ?? ready[0]) || take(plant?.vent)))
      decoyed.add(threat.number);
    if (!plant) return;

    const isOpen = plant.radiators?.open ?? true;
    wantsCold =
      (wantsCold ?? !isOpen) && !tracks.some(({ paint, engaging }) => engaging || paint?.kind === 'track');
    lie(picture);
    const tender = ready.find(({ carriesHeat }) => carriesHeat);
    // A story stops sooner than the gear around it shows any strain.
    const isStoryHot =
      !!story &&
      wantsCold &&
      plant.gear.some(
        ({ kind, on, temperatureK, limitK }) =>
          kind === 'disguise' && on && limitK !== null && temperatureK > 0.95 * limitK,
      );
    const remedy = heatRemedy(
      wantsCold,
      isStoryHot ? [{ on: true, wrecked: false, performance: 0 }] : plant.gear,
      { isOpen, hasTender: !!tender, hasVent: plant.vent?.refusal === null },
    );
    if (remedy) take({ tender, vent: plant.vent, open: plant.radiators, shut: plant.radiators }[remedy]);

    const isQuiet = wantsCold || story !== null;
    const hunter =
      inbound.length === 0 && !isQuiet
        ? tracks.find((track) => track.paint?.kind === 'search' && isEnemy(track))
        : undefined;
    if (jammer && hunter && !jammer.on) order(seat, 'jam', { track: hunter.number });
    if (jammer?.on && inbound.length > 0) take(jammer);
    const isHunting =
      objectives.some(({ type, status }) => type === 'destroy' && status === 'active') &&
      !tracks.some((track) => isLive(track) && isEnemy(track));
    if (isHunting && !isQuiet && time >= pingAt && take(plant.ping)) pingAt = time + PING_S;
  };
}
