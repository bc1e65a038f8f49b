// Plays the shipped missions' pinned playthroughs, as they are or with something changed.
import { readFileSync } from 'node:fs';
import { parse } from 'jsonc-parser';
import { createGame, loadMission } from '../../src/index.js';
import { scriptFor } from './scene.js';

const read = (path) => parse(readFileSync(`missions/${path}`, 'utf8'));

const pinsOf = (stem) => read(`playthroughs/${stem}/pins.json`);
export const isWin = ({ rating }) => ['S', 'A', 'B'].includes(rating);

/** `change` may alter `file`, which is the mission, and `script`, or return another script. */
export function startPin(stem, name, { change, difficulty } = {}) {
  const { seed, deal } = pinsOf(stem).find(({ script }) => script === name);
  const parts = { file: read(`${stem}.json`), script: read(`playthroughs/${stem}/${name}`) };
  const entries = change?.(parts) ?? parts.script;
  const { mission, diagnostics } = loadMission(JSON.stringify(parts.file));
  if (!mission) throw new Error(diagnostics[0].message);
  return createGame(mission, { seed, deal, difficulty, script: scriptFor(mission, entries) });
}

/** The result of `startPin`'s game, played to its end. */
export function playPin(stem, name, options) {
  const game = startPin(stem, name, options);
  game.step(Infinity);
  return game.result();
}

/** A `change` that takes every order with one of these intents out of the script. */
export const without =
  (...intents) =>
  ({ script }) =>
    script.filter(({ intent }) => !intents.includes(intent));
