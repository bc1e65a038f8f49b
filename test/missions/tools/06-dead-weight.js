import shootsTheTender from '../../../missions/playthroughs/06-dead-weight/shoots-the-tender.script.json';

const pin = 'careful-fair-shares.script.json';

const withoutMines = ({ script }) => script.filter(({ payload }) => payload?.weapon !== 'mines');

/** Drifts a little faster than any rock, which only a captain who doubts will come and paint. */
const outrunTheBelt = ({ script }) =>
  script.map((entry) => (entry.payload?.speed === 140 ? { ...entry, payload: { speed: 200 } } : entry));

export const cases = [
  { tool: 'mines', pin, change: withoutMines },
  { tool: 'a wary captain', pin, change: outrunTheBelt },
  // The relay's tender reads hostile while the relay still passes for a rock, so it draws the only missile.
  { tool: "an enemy's heat tender", pin, change: () => shootsTheTender },
];
