// A captain who sees only the picture, and gives the orders that it offers. `node examples/captain.js [SEED]`
import { createGame, loadMission } from 'horizon-command';
import { readFileSync, realpathSync } from 'node:fs';

const LOOKS_EVERY_TICKS = 20;

export const DUEL = readFileSync(new URL('first-blood.json', import.meta.url), 'utf8');

function command(game) {
  const { tracks, selected, rail } = game.picture();
  const enemy = tracks.find(
    ({ allegiance, munition, status }) => allegiance === 'hostile' && !munition && status === 'held',
  );
  if (!enemy) return;
  // The rail holds what can be done about the selected track, each with the gate's answer.
  if (selected !== enemy.number)
    return game.order({ intent: 'order:select', payload: { track: enemy.number } });
  const wanted = [
    rail.declare,
    enemy.lock === null && rail.lock,
    !enemy.engaging && rail.engage.untilDestroyed,
  ];
  for (const offer of wanted) if (offer && !offer.refusal) game.order(offer.order);
}

export function fight(mission, seed) {
  const game = createGame(mission, { seed });
  while (!game.debrief()) {
    game.step(LOOKS_EVERY_TICKS);
    command(game);
  }
  return game;
}

// The module's own name has its links resolved, and the command line's has not.
if (process.argv[1] && realpathSync(process.argv[1]) === import.meta.filename) {
  const game = fight(loadMission(DUEL).mission, process.argv[2] ?? '1');
  console.log(`${game.debrief().title}, rated ${game.debrief().rating}, after ${game.time()} s.`);
}
