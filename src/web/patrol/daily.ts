/** The mission of the day. Everything about it follows from its date, so that every player gets the same one. */
import type { LegResult } from '../../campaign/leg-result.js';
import { counted, formatClock } from '../../math/format.js';

const DAY_MS = 86_400_000;
const [WEEK_DAYS, HARDEST] = [7, 5];
/** The first day of 1970 was this many days after a Monday. */
const EPOCH_WEEKDAY = 3;

/** By the player's own calendar, as YYYY-MM-DD. */
export const dateOf = (now: Date): string =>
  new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);

const dayNumberOf = (date: string): number => Date.parse(`${date}T00:00Z`) / DAY_MS;

/** A friend's link may be dated tomorrow, since it is already tomorrow somewhere. */
export function checkDate(date: string, now: Date): void {
  const day = /^\d{4}-\d\d-\d\d$/.test(date) ? dayNumberOf(date) : NaN;
  if (!(day >= 0) || !new Date(day * DAY_MS).toISOString().startsWith(date))
    throw new Error(`“${date}” is not a date. Write it like ${dateOf(now)}.`);
  if (day > dayNumberOf(dateOf(now)) + 1) throw new Error(`The mission for ${date} is not out yet.`);
}

/** The theatres take turns, and the difficulty rises from Monday to Sunday. */
export function dailyRequest(
  date: string,
  theatres: readonly string[],
): { theatre: string; difficulty: number; seed: string } {
  const day = dayNumberOf(date);
  const weekday = (day + EPOCH_WEEKDAY) % WEEK_DAYS;
  return {
    theatre: theatres[day % theatres.length] ?? '',
    difficulty: 1 + Math.round(((HARDEST - 1) * weekday) / (WEEK_DAYS - 1)),
    seed: date,
  };
}

/** It leaves out the outcome, the shots and the damage, since each would tell a friend whether anyone was lying. */
export function resultToPaste(date: string, { rating, timeS, conduct }: LegResult, address: string): string {
  const harmed =
    conduct.length === 0 ? 'No innocents fired on' : `${counted(conduct.length, 'innocent')} fired on`;
  return [`Horizon Command ${date}`, `Rating ${rating} in ${formatClock(timeS)}. ${harmed}.`, address].join(
    '\n',
  );
}
