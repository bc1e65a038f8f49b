/** What the console remembers of one game: the latest picture, the log, and the player's own view settings. */
import { batch, signal, type Signal } from '@preact/signals';
import type { Point } from '../../math/geometry.js';
import type { Chart, Confirmation, Forecast, Offer, OrderRequest, Picture } from '../../picture/types.js';
import type { Frame, Pace, Warning } from '../protocol.js';
import type { WorkerPort } from '../ui/worker-port.js';
import { keepsWeapon, stillSelecting, type Selecting } from './orders/selection.js';
import { rangedTrackIn } from '../scope/find-track.js';
import type { BearingShot } from './orders/bearing-shot.js';
import { climbsIn } from './tracks/height.js';
import type { Marking } from './orders/measure.js';
import { tabOnChoice, type Tab } from './layout.js';
import { extendLog, type LogLine } from './crew/log.js';
import { cueFor } from './crew/sound-cues.js';
import { playCue, speak } from '../ui/audio.js';
import { fitted, takingIn, type Camera, type Focus } from '../scope/camera.js';
import { effectsOf, extendEffects, type Effect } from './scope/effects.js';
import type { Label } from '../scope/labels.js';
import type { Pen } from '../scope/pen.js';
import { extendTrails } from '../../picture/trails.js';

const MOST_WIDENING = 3;

export interface Session extends WorkerPort {
  /** A playtest replaces it after an edit. */
  chart: Chart;
  /** Something more to draw on the scope, which only a playtest has. */
  overlay?: (pen: Pen) => Label[];
  readonly isPractice: boolean;
  readonly picture: Signal<Picture>;
  readonly pace: Signal<Pace>;
  readonly forecast: Signal<Forecast | null>;
  readonly log: Signal<readonly LogLine[]>;
  readonly trails: Map<number, Point[]>;
  /** Feet a minute, for each track that is climbing, or below zero diving. */
  climbs: ReadonlyMap<number, number>;
  readonly hovered: Signal<number | null>;
  readonly hoveredItem: Signal<string | null>;
  readonly marking: Signal<Marking | null>;
  readonly camera: Signal<Camera>;
  /** Which panel has the room, on a small screen. */
  readonly tab: Signal<Tab>;
  effects: readonly Effect[];
  /** When the picture came, on the page's clock. */
  receivedMs: number;
  readonly briefingHtml: string | undefined;
  readonly warning: Signal<Warning | null>;
  /** A shot down a bearing, while the player is asked to confirm it. */
  readonly bearingShot: Signal<BearingShot | null>;
  /** When either of those appeared, on the page's clock. */
  warnedMs: number;
  selecting: Selecting;
  readonly showsDisguises: Signal<boolean>;
  readonly showsDisguiseLimits: Signal<boolean>;
  readonly showsGroup: Signal<boolean>;
  readonly showsHeat: Signal<boolean>;
  readonly showsGear: Signal<boolean>;
  /** The weapon to engage with; null for whichever will serve. */
  readonly weapon: Signal<string | null>;
  /** When a choice last opened, closed or moved its options, on the page's clock. */
  choiceChangedMs: number;
}

export const createSession = (
  chart: Chart,
  frame: Frame,
  shared: Pick<Session, keyof WorkerPort | 'isPractice' | 'briefingHtml'>,
): Session => ({
  ...shared,
  chart,
  picture: signal(frame.picture),
  pace: signal(frame.pace),
  forecast: signal(frame.forecast),
  log: signal(extendLog([], frame.events)),
  trails: new Map(),
  climbs: new Map(),
  hovered: signal(null),
  hoveredItem: signal(null),
  marking: signal(null),
  camera: signal(fitted(frame.picture)),
  tab: signal('crew'),
  effects: [],
  receivedMs: 0,
  warning: signal(null),
  bearingShot: signal(null),
  warnedMs: -Infinity,
  selecting: undefined,
  showsDisguises: signal(false),
  showsDisguiseLimits: signal(false),
  showsGroup: signal(false),
  showsHeat: signal(true),
  showsGear: signal(false),
  weapon: signal(null),
  choiceChangedMs: -Infinity,
});

/** Zooms out to what a choice is about, unless that is so far off that all else would shrink to a dot. */
function showingFocus(camera: Camera, picture: Picture): Camera {
  return (picture.dialogue?.focus.tracks ?? [])
    .flatMap((number) => rangedTrackIn(picture, number) ?? [])
    .filter(({ range }) => range <= MOST_WIDENING * camera.rangeNm)
    .reduce((wider, track) => takingIn(wider, picture.ownship, track), camera);
}

/** Events that are past go in the log, and make no sound or flash. */
export function receive(
  session: Session,
  { picture, events: all, forecast, pace, warning }: Frame,
  arePast = false,
): void {
  const events = arePast ? [] : all;
  const before = session.picture.value;
  const isAsked = events.some(({ type }) => type === 'choice');
  extendTrails(session.trails, before.time, picture);
  session.climbs = climbsIn(picture, before, session.climbs);
  session.receivedMs = performance.now();
  const effects = arePast ? [] : effectsOf(events, before, picture, session.receivedMs);
  session.effects = extendEffects(session.effects, effects, picture, session.receivedMs);
  session.selecting = stillSelecting(session.selecting, picture);
  if (warning?.serial !== session.warning.value?.serial) session.warnedMs = session.receivedMs;
  playCue(cueFor(events, effects));
  if (pace.compression === 1) speak(events);
  batch(() => {
    if (picture.selected !== before.selected) {
      session.bearingShot.value = null;
      if (!keepsWeapon(before, picture)) session.weapon.value = null;
    }
    if (isAsked) {
      session.tab.value = tabOnChoice(session.tab.value);
      session.camera.value = showingFocus(session.camera.value, picture);
    }
    session.picture.value = picture;
    session.pace.value = pace;
    session.forecast.value = forecast;
    session.warning.value = warning;
    session.log.value = extendLog(session.log.value, all);
  });
}

/** If a picture is late, tracks are extrapolated for this long and then stand still. */
const FARTHEST_AHEAD_MS = 350;

export function focusOf({ picture, pace, receivedMs }: Session): Focus {
  const isMoving = !pace.value.paused && picture.value.status === 'running';
  const sinceMs = Math.min(performance.now() - receivedMs, FARTHEST_AHEAD_MS);
  return { ship: picture.value.ownship, aheadS: isMoving ? (pace.value.compression * sinceMs) / 1000 : 0 };
}

/** Any order drops a shot that is waiting to be confirmed, as it does a warning. */
export function giveOrder(session: Session, order: OrderRequest): void {
  session.bearingShot.value = null;
  session.send({ type: 'order', order });
}

/** The panels that open on request: over the scope, or on a small screen in place of the tabs' panels. */
const sheetsOf = (session: Session): Signal<boolean>[] => [
  session.showsDisguises,
  session.showsDisguiseLimits,
  session.showsGear,
  session.showsGroup,
];

export const isSheetOpen = (session: Session): boolean => sheetsOf(session).some(({ value }) => value);

export const closeSheets = (session: Session): void =>
  batch(() => sheetsOf(session).forEach((shows) => (shows.value = false)));

/** What the player is being asked to confirm. */
export const questionOf = ({ bearingShot, warning }: Session): Confirmation | null =>
  bearingShot.value ?? warning.value;

/** The second half of the double click or double press that raised a warning must not confirm it. */
const WARNING_GUARD_MS = 400;

export function answerWarning(session: Session, goesAhead: boolean): void {
  const { warning, bearingShot, warnedMs, send } = session;
  if (goesAhead && performance.now() - warnedMs < WARNING_GUARD_MS) return;
  if (bearingShot.value && goesAhead) giveOrder(session, bearingShot.value.order);
  else if (bearingShot.value) bearingShot.value = null;
  else if (warning.value) send({ type: 'answer-warning', serial: warning.value.serial, goesAhead });
}

/** A refused offer is sent too, so that the player is told the current reason for the refusal. */
export const takeOffer = (session: Session, { order }: Offer): void => giveOrder(session, order);

export const setPace = (session: Session, pace: Partial<Pace>): void => session.send({ type: 'pace', pace });

export function select(session: Session, track: number | null): void {
  const isBusy =
    session.tab.value === 'orders' ||
    session.showsGroup.value ||
    (session.tab.value === 'crew' && !!session.picture.value.dialogue?.options.length);
  if (track !== null && !isBusy) session.tab.value = 'detail';
  if (session.selecting === undefined && track === session.picture.value.selected) return;
  session.selecting = track;
  giveOrder(
    session,
    track === null
      ? { intent: 'order:deselect', payload: {} }
      : { intent: 'order:select', payload: { track } },
  );
}

/** Selects it, and brings it on to the scope. */
export function selectAndShow(session: Session, number: number): void {
  const { camera, picture } = session;
  const track = rangedTrackIn(picture.value, number);
  if (track) camera.value = takingIn(camera.value, picture.value.ownship, track);
  select(session, number);
}
