import { careful } from './careful.js';
import { pursueObjectives } from './helm.js';
import { answer, bestBy, isHostileOrder, isLive, openOptions, order, pickFrom, type Player } from './seat.js';
const RECKLESS_TRACKS = 6;
const RANDOM_EVERY_S = 30;

/** Declares and shoots whatever it may. */
const reckless: Player = (seat) => {
  const rungs = seat.chart.ladder.filter(({ automatic, settles }) => !automatic && !settles);
  const asked = new Set<number>();
  return (picture) => {
    answer(
      seat,
      bestBy(openOptions(picture), ({ orders }) => Number(orders.some(isHostileOrder)) + seat.roll()),
    );
    const open = picture.tracks
      .filter(isLive)
      .filter(({ engaging, background }) => !engaging && background === null);
    for (const { number: track, displayedClass } of open.filter(
      () => seat.roll() * open.length < RECKLESS_TRACKS / 2,
    )) {
      if (!asked.has(track)) for (const { id } of rungs) order(seat, id, { track });
      asked.add(track);
      if (displayedClass !== 'declared-hostile') order(seat, 'declare', { track });
      order(seat, 'engage', { track, untilDestroyed: true });
    }
    pursueObjectives(seat, picture);
  };
};

const random: Player = (seat) => {
  const { roll, chart } = seat;
  const onTrack = [
    ...chart.ladder.flatMap(({ id, automatic }) => (automatic ? [] : id)),
    'select',
    'declare',
    'engage',
    'shadow',
    'ignore',
    'close',
    'lock',
  ];
  let [nextS, asked] = [roll() * RANDOM_EVERY_S, 0];
  return (picture) => {
    const { dialogue, time, tracks, ownship, warfare } = picture;
    // One choice in several is left to time out.
    if (dialogue && dialogue.serial !== asked && roll() < 0.85)
      answer(seat, pickFrom(openOptions(picture), roll));
    asked = dialogue?.serial ?? asked;
    if (time < nextS) return;
    nextS = time + 2 * roll() * RANDOM_EVERY_S;
    const track = pickFrom(
      tracks.filter(({ background }) => background === null),
      roll,
    )?.number;
    const { radiators, ping, vent } = ownship.plant ?? {};
    const own = [
      { intent: 'order:setCourse', payload: { course: Math.floor(360 * roll()) } },
      { intent: 'order:setSpeed', payload: { speed: Math.round(ownship.topSpeed * roll()) } },
      ...[
        radiators,
        ping,
        vent,
        warfare.jammer,
        ...warfare.launchers,
        pickFrom(warfare.stories, roll),
      ].flatMap((offer) => offer?.order ?? []),
    ];
    const chosen = pickFrom(
      [
        ...own,
        ...(track === undefined
          ? []
          : onTrack.map((name) => ({ intent: `order:${name}`, payload: { track } }))),
      ],
      roll,
    );
    if (chosen) seat.give(chosen);
  };
};

/** `idle` never looks, and so is null. A choice that stops the clock is answered for it with the first open option. */
export const PLAYERS = { idle: null, reckless, careful, random } satisfies Record<string, Player | null>;
export type PlayerName = keyof typeof PLAYERS;
export const PLAYER_NAMES = Object.keys(PLAYERS) as PlayerName[];
