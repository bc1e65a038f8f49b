// Pictures and a pen for testing the scope without a browser.
import { viewOf } from '../../src/web/scope/camera.js';
import { open } from './scene.js';

export const ORIGIN = { x: 0, y: 0 };

/** 800 by 600, with the origin in the middle and 30 pixels to the mile. */
export const VIEW = viewOf({ rangeNm: 10, panNm: ORIGIN }, { ship: ORIGIN, aheadS: 0 }, 800, 600);

/** A stopped, unknown track. */
export const plotted = (number, x, y, fields) => ({
  number,
  x,
  y,
  range: Math.hypot(x, y),
  bearing: ((Math.atan2(x, y) * 180) / Math.PI + 360) % 360,
  course: 0,
  speed: 0,
  name: null,
  status: 'held',
  displayedClass: 'unknown',
  background: null,
  munition: false,
  aggressor: false,
  strobe: null,
  ...fields,
});

export const bearingOnly = (number, bearing, from = ORIGIN) =>
  plotted(number, null, null, {
    range: null,
    bearing,
    status: 'bearing',
    strobe: { ...from, bearing, age: 0 },
  });

const EMPTY = open({}).picture();

/** That of a stopped ship at the origin. `ownship` merges. */
export const pictureOf = (tracks = [], { ownship, ...fields } = {}) => ({
  ...EMPTY,
  tracks,
  ownship: { ...EMPTY.ownship, ...ownship },
  ...fields,
});

/** `calls` holds each call on its canvas, as the method's name and its arguments. */
export function recordingPen(view = VIEW) {
  const calls = [];
  const record = (name, args) => {
    calls.push([name, ...args]);
    return { addColorStop() {} };
  };
  const context = new Proxy({}, { get: (own, name) => own[name] ?? ((...args) => record(name, args)) });
  const written = () => calls.flatMap(([name, text]) => (name === 'fillText' ? text : []));
  return { context, view, inks: {}, scale: 1, density: 1, calls, written };
}
