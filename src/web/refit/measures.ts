/** The figures of a trial that the screen shows, each with the way in which it is better. */
import { formatClock } from '../../math/format.js';
import { sum } from '../../math/scalar.js';
import type { Coverage } from '../../picture/types.js';
import type { Trial } from '../../refit/trial.js';
import { formatCarry } from '../console/ship/exposure.js';
import { formatFigure } from './gear-words.js';

export interface Measure {
  readonly label: string;
  /** Given for the few that a small screen keeps always in view. */
  readonly short?: string;
  readonly read: (trial: Trial) => number | undefined;
  readonly format: (value: number) => string;
  readonly isLessBetter?: boolean;
}

const radarOn =
  (of: Coverage['of']) =>
  ({ ship, plant }: Trial) =>
    plant ? undefined : ship.coverage.find((each) => each.of === of)?.reach;
const formatReach = (nm: number): string => (nm > 0 ? formatCarry(nm) : 'none');
const seen = { format: formatCarry, isLessBetter: true };

export const MEASURES: readonly Measure[] = [
  { label: 'Seen at, running cold', short: 'Seen cold', read: ({ plant }) => plant?.seenColdNm, ...seen },
  { label: 'Seen at, radiators open', read: ({ plant }) => plant?.seenIdlingNm, ...seen },
  { label: 'Seen at, full thrust', read: ({ plant }) => plant?.seenBurningNm, ...seen },
  {
    label: 'Can run cold for',
    short: 'Cold for',
    read: ({ plant }) => (plant ? (plant.coldRun?.seconds ?? Infinity) : undefined),
    format: (seconds) => (seconds === Infinity ? 'over 20 min' : formatClock(seconds)),
  },
  {
    label: 'Spare power, at rest',
    read: ({ plant }) => (plant ? plant.output - plant.idlingDemand : undefined),
    format: formatFigure,
  },
  {
    label: 'Spare power, full thrust',
    short: 'Spare power',
    read: ({ plant }) => (plant ? plant.output - plant.burningDemand : undefined),
    format: formatFigure,
  },
  {
    label: 'Acceleration',
    read: ({ plant }) => plant?.accelerationKtPerS,
    format: (rate) => `${rate.toFixed(1)} kt/s`,
  },
  { label: 'Top speed', read: ({ ship }) => ship.topSpeed, format: (knots) => `${formatFigure(knots)} kt` },
  { label: 'Hit points', read: ({ ship }) => sum(ship.zones.map(({ hp }) => hp)), format: formatFigure },
  { label: 'Radar finds ships at', read: radarOn('ships'), format: formatCarry },
  { label: 'Radar finds aircraft at', read: radarOn('aircraft'), format: formatCarry },
  {
    label: 'Heard by ships at',
    read: ({ plant, emissions }) => (!plant && emissions.heardByShips) || undefined,
    ...seen,
  },
  {
    label: 'Aircraft can fly out to',
    read: ({ ship }) => ship.aircraft.flatMap(({ send, lost }) => (send ? (lost ? 0 : send.reach) : []))[0],
    format: formatCarry,
  },
  { label: 'Aircraft’s radar reaches', read: ({ aircraft }) => aircraft?.radarNm, format: formatReach },
  { label: 'Aircraft’s sonar reaches', read: ({ aircraft }) => aircraft?.sonarNm, format: formatReach },
];
