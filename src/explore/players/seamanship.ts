/**
 * What the careful player adds where a horizon hides things: emission control, listening for submarines, and the search.
 * It keeps a captain's state of its own, so that it can use the captains' tactics.
 */
import { mediumOf } from '../../content/model/channels.js';
import { doctrine, temperament } from '../../content/schema/doctrine.js';
import { pointAlong, type Point } from '../../math/geometry.js';
import { secondsToTicks } from '../../math/units.js';
import type { Glance } from '../../picture/glance.js';
import type { Track } from '../../sim/belief/track.js';
import { mountToBear } from '../../sim/command/orders/engagement.js';
import { flyingGear } from '../../sim/command/orders/kinds/group.js';
import type { Order } from '../../sim/command/orders/order.js';
import type { Situation } from '../../sim/command/orders/situation.js';
import { chooseEnemy, isTrailCold } from '../../sim/command/tactics/assess.js';
import { createCaptain, type Captain } from '../../sim/command/tactics/captain-state.js';
import { evade, isComing } from '../../sim/command/tactics/countermeasures.js';
import { controlEmissions, planPeek } from '../../sim/command/tactics/emissions.js';
import { probe } from '../../sim/command/tactics/identify.js';
import { launch } from '../../sim/command/tactics/launch.js';
import { flee, keepOffLand, pursue } from '../../sim/command/tactics/moves.js';
import { giveAll, isTasked, type Controls } from './controls.js';
import type { Doubt } from './doubt.js';
import { isFouled } from './fouled.js';
import { setSpeed, steer } from './helm.js';
import { manageSearch } from './search.js';

/** With a submarine about, she goes slowly enough to hear for the first part of each spell. */
const [LISTEN_S, SPELL_S] = [60, 180];
/** Silence buys nothing once she has been found, so she radiates for this long after each attack. */
const ALERT_S = 600;
/** A torpedo is taken to have run this far before it was heard, and its datum is searched for this long. */
const [RUN_NM, DATUM_S] = [3, 1200];
/** She cannot hear a torpedo astern, so she runs on for this long after it last seemed to be coming. */
const RUN_S = 90;
const HABITS = { pingSeconds: 120, peekSeconds: 45, scoutsNm: 15, salvo: 4, decoysAtSeconds: 120 };

export interface Seamanship {
  /** Her radars are off by choice, so a hail or a paint would give her away. */
  isSilent(): boolean;
  /** A missile that flies high and is not coming here is after an aircraft, and is not worth one of her own. */
  isPassingOver(track: number): boolean;
  /** Works the emitters, the aircraft and the consorts. Returns whether it also took the helm. */
  keepWatch(glance: Glance, targets: readonly number[], doubts: readonly Doubt[]): boolean;
  /** Closes an enemy that she must destroy and does not hold. Returns whether there is one. */
  chase(glance: Glance): boolean;
}

function captainFor({ ship }: Situation): Captain {
  const figures = {
    character: 'careful',
    leastOdds: 0,
    standOff: 1,
    intercepts: true,
    radiates: 'briefly',
    ...HABITS,
  };
  return createCaptain(
    doctrine.parse({ temperament: 'careful', task: 'hunt' }),
    temperament.parse(figures),
    ship.speedKt,
    1,
    ship,
  );
}

const isHelmOrder = ({ kind }: Order): boolean => kind === 'course' || kind === 'speed' || kind === 'route';

const isSuspectSubmarine = (track: Track, situation: Situation): boolean =>
  track.domain.symbol === 'subsurface' &&
  track.status !== 'destroyed' &&
  !track.munition &&
  (track.allegiance === 'hostile' || track.allegiance === null) &&
  !isTrailCold(track, situation);

/** Null where nothing is hidden by a horizon. */
export function createSeamanship(controls: Controls): Seamanship | null {
  const opening = controls.situation();
  if (opening.theatre.rules.sensing.horizon.radar === undefined) return null;
  // She radiates as a captain who peeks does, and the mission's own choice is what she returns to.
  const captain = captainFor(opening);
  const search = manageSearch(controls, captain);
  let prefersSilence: boolean | undefined;
  let [isSilent, alertTick, runTick] = [false, 0, 0];
  let datum: (Point & { readonly track: number; readonly tick: number }) | null = null;
  /** The speed to go back to, while she is listening or running. */
  let resumeKt: number | null = null;

  function manageEmissions(glance: Glance, sought: Track | undefined, situation: Situation): void {
    const { tracks, isRadarOff } = glance;
    const mustSearch = isTasked(glance, 'destroy') || isTasked(glance, 'identify');
    prefersSilence ??= isRadarOff;
    if (
      tracks.some(({ munition, status, paint }) => (munition && status === 'held') || paint?.kind === 'track')
    )
      alertTick = situation.tick + secondsToTicks(ALERT_S);
    const isAlert = situation.tick < alertTick;
    isSilent = prefersSilence && !isAlert;
    // A silent ship lets her aircraft do the searching. A submarine that has fired knows where she is already.
    const canStayQuiet = isSilent && flyingGear(situation)?.wrecked === false;
    planPeek(captain, sought, datum !== null || (mustSearch && !canStayQuiet), situation);
    const orders = controlEmissions(captain, sought, isSilent, situation).filter(
      (order) => isSilent || order.kind !== 'switch' || isSonar(order.item, situation),
    );
    if (!isSilent && isRadarOff) giveAll(controls, [{ kind: 'switch', item: 'radar', on: true }]);
    // The captain's hand comes off the radars, so that she puts them out afresh when the alert is over.
    if (!isSilent) captain.emitters.radar.wanted = null;
    giveAll(controls, orders);
  }

  /** The datum lies back along the run of the newest torpedo. */
  function noteDatum({ book, tick }: Situation): void {
    if (datum && tick > datum.tick + secondsToTicks(DATUM_S)) datum = null;
    for (const { domain, number, fix } of book.inbound)
      if (domain.symbol === 'subsurface' && number > (datum?.track ?? 0))
        datum = { ...pointAlong(fix, { x: fix.headingX, y: fix.headingY }, -RUN_NM), track: number, tick };
  }

  /** A warship of any size can shoot down or decoy one weapon at a time, so the first is followed by more. */
  function completeSalvos(glance: Glance, targets: readonly number[], situation: Situation): void {
    for (const view of glance.tracks) {
      const { number, symbol, size, munition } = view;
      if (!targets.includes(number) || munition || symbol === 'air' || symbol === 'land' || size === 'small')
        continue;
      const track = situation.book.tracks.get(number);
      const mount = track && mountToBear(track, null, situation);
      if (mount && !isFouled(view, glance)) giveAll(controls, launch(captain, track, mount, situation));
    }
  }

  /** Runs from a torpedo, and otherwise slows now and then to hear a submarine that she does not hold. */
  function mindSubmarines(submarines: readonly Track[], situation: Situation): boolean {
    const { book, ship, tick } = situation;
    const torpedo = book.inbound.find(
      (track) =>
        track.domain.symbol === 'subsurface' && track.status !== 'destroyed' && isComing(track, situation),
    );
    const quietKt = Math.min(
      ...ship.gear.map(
        ({ gear, working }) => (working && gear.kind === 'sensor' && gear.deafAtKt) || Infinity,
      ),
    );
    const isListening =
      quietKt < Infinity &&
      (submarines.length > 0 || datum !== null) &&
      submarines.every(({ status }) => status !== 'held') &&
      tick % secondsToTicks(SPELL_S) < secondsToTicks(LISTEN_S);
    if (torpedo) runTick = tick + secondsToTicks(RUN_S);
    const isRunning = tick < runTick;
    if (!isRunning && !isListening) {
      if (resumeKt !== null) setSpeed(controls, resumeKt);
      resumeKt = null;
      return false;
    }
    resumeKt ??= ship.orderedSpeedKt;
    if (torpedo) {
      // The noisemaker goes early, while she can still hear what it is for.
      giveAll(controls, evade(captain, { ...situation, book: { ...book, inbound: [torpedo] } }));
      const turns = flee(torpedo, situation).orders.filter(({ kind }) => kind === 'course');
      steer(
        controls,
        turns.map((order) => keepOffLand(order, situation)),
      );
    }
    setSpeed(controls, isRunning ? ship.topSpeedKt : Math.min(quietKt, ship.orderedSpeedKt));
    return true;
  }

  return {
    isSilent: () => isSilent,
    isPassingOver(number) {
      const situation = controls.situation();
      const track = situation.book.inbound.find((each) => each.number === number);
      return (
        !!track && track.altitudeFt >= situation.theatre.rules.land.clearFt && !isComing(track, situation)
      );
    },
    keepWatch(glance, targets, doubts) {
      const situation = controls.situation();
      const tracks = [...situation.book.tracks.values()];
      const submarines = tracks.filter((track) => isSuspectSubmarine(track, situation));
      const sought =
        submarines[0] ?? chooseEnemy(captain, situation, ({ domain }) => domain.symbol !== 'air');
      noteDatum(situation);
      manageEmissions(glance, sought, situation);
      for (const track of tracks)
        if (!track.seenThrough && !track.munition && track.status !== 'destroyed')
          giveAll(controls, probe(['emitter'], track, situation));
      search(glance, { sought, datum, targets, doubts });
      completeSalvos(glance, targets, situation);
      return mindSubmarines(submarines, situation);
    },
    chase(glance) {
      const situation = controls.situation();
      const enemy = chooseEnemy(captain, situation, ({ domain }) => domain.symbol !== 'air');
      if (!enemy || enemy.status === 'held' || !isTasked(glance, 'destroy')) return false;
      const orders = pursue(captain, enemy, situation).filter(isHelmOrder);
      steer(
        controls,
        orders.map((order) => keepOffLand(order, situation)),
      );
      return true;
    },
  };
}

const isSonar = (item: string, { ship }: Situation): boolean =>
  ship.gear.some(({ id, gear }) => id === item && mediumOf(gear) === 'sound');
