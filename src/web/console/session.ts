/** What the console remembers of one game: the latest picture, the log, and the player's own view settings. */
import { batch, signal, type Signal } from '@preact/signals';
import type { Point } from '../../math/geometry.js';
import type {
  Chart,
  Forecast,
  Offer,
  OrderRequest,
  Picture,
  PlottedView,
  TrackView,
} from '../../picture/types.js';
import type { Frame, Pace, ToWorker, Warning } from '../protocol.js';
import { extendLog, type LogLine } from './log.js';
import { extendTrails } from './scope/trails.js';

export interface Session {
  readonly chart: Chart;
  readonly isPractice: boolean;
  /** Why the game is not being saved, if it is not. */
  readonly unsaved: Signal<string | null>;
  readonly picture: Signal<Picture>;
  readonly pace: Signal<Pace>;
  readonly forecast: Signal<Forecast | null>;
  readonly log: Signal<readonly LogLine[]>;
  readonly trails: Map<number, Point[]>;
  /** The last refusal. It is an object so that the same words twice are news twice. */
  readonly notice: Signal<{ readonly text: string } | null>;
  readonly hovered: Signal<number | null>;
  readonly hoveredItem: Signal<string | null>;
  readonly isPlotting: Signal<boolean>;
  /** The consort whose station the next click will set. */
  readonly stationing: Signal<number | null>;
  /** An order that is held back, since it would break the ship's story. */
  readonly warning: Signal<Warning | null>;
  readonly showsStories: Signal<boolean>;
  readonly showsHeat: Signal<boolean>;
  readonly showsGear: Signal<boolean>;
  /** The weapon to engage with; null for whichever will serve. */
  readonly weapon: Signal<string | null>;
  /** When the present choice opened, on the page's clock. */
  choiceOpenedMs: number;
  readonly send: (message: ToWorker) => void;
}

export const createSession = (
  chart: Chart,
  frame: Frame,
  shared: Pick<Session, 'send' | 'notice' | 'unsaved' | 'isPractice'>,
): Session => ({
  ...shared,
  chart,
  picture: signal(frame.picture),
  pace: signal(frame.pace),
  forecast: signal(frame.forecast),
  log: signal(extendLog([], frame.events)),
  trails: new Map(),

  hovered: signal(null),
  hoveredItem: signal(null),
  isPlotting: signal(false),
  stationing: signal(null),
  warning: signal(null),
  showsStories: signal(false),
  showsHeat: signal(true),
  showsGear: signal(false),
  weapon: signal(null),
  choiceOpenedMs: 0,
});

export function receive(session: Session, { picture, events, forecast, pace }: Frame): void {
  const before = session.picture.value;
  extendTrails(session.trails, before.time, picture);
  if (events.some(({ type }) => type === 'choice')) session.choiceOpenedMs = performance.now();
  batch(() => {
    if (picture.selected !== before.selected) session.weapon.value = null;
    session.picture.value = picture;
    session.pace.value = pace;
    session.forecast.value = forecast;
    session.log.value = extendLog(session.log.value, events);
  });
}

export const give = (session: Session, order: OrderRequest): void => session.send({ type: 'order', order });

export function answerWarning({ warning, send }: Session, goesAhead: boolean): void {
  if (warning.value && goesAhead) send({ type: 'order', order: warning.value.order, isConfirmed: true });
  warning.value = null;
}

/** A refused offer is sent too: the gate answers with the reason as it stands now. */
export const take = (session: Session, { order }: Offer): void => give(session, order);

export const setPace = (session: Session, pace: Partial<Pace>): void => session.send({ type: 'pace', pace });

export function select(session: Session, track: number | null): void {
  if (track === session.picture.value.selected) return;
  give(
    session,
    track === null
      ? { intent: 'order:deselect', payload: {} }
      : { intent: 'order:select', payload: { track } },
  );
}

export const trackIn = ({ tracks }: Picture, number: number | null): TrackView | undefined =>
  tracks.find((track) => track.number === number);

/** Undefined for a contact that is only a bearing, too. */
export function plotIn(picture: Picture, number: number | null): PlottedView | undefined {
  const track = trackIn(picture, number);
  return track?.range === null ? undefined : track;
}
