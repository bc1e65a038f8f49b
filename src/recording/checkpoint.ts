/**
 * A digest of how a game has gone so far. A game's own hash covers all of its state, and so changes with any change to the
 * engine. This covers only what could be seen, so an old recording still verifies wherever it still plays the same.
 * It is part of the format: leave what goes into it, and the order, alone.
 */
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { GameState } from '../narrative/state.js';
import { integrityOf } from '../sim/world/zones.js';

export const CHECKPOINT_TICKS = 100;
const DIGEST_BYTES = 6;

export function checkpointOf({ world, narrative, player: { observer, command, ship } }: GameState): string {
  const figures: number[] = [];
  for (const { status, x, y, speedKt, damage, plant } of world.entities)
    if (status === 'present') figures.push(x, y, speedKt, damage.hullHp, plant?.cellsK[0] ?? 0);
  const seen = [
    Array.from(observer.book.tracks.values(), ({ number, status, confidence, allegiance }) => [
      number,
      status,
      confidence,
      allegiance,
    ]),
    integrityOf(ship),
    command.roe,
    [narrative.spoken.length, narrative.spoken.at(-1) ?? null],
    narrative.objectives.map(({ status }) => status),
    narrative.end?.outcome.id ?? null,
  ];
  const hash = sha256
    .create()
    .update(new Uint8Array(new Float64Array(figures).buffer))
    .update(utf8ToBytes(JSON.stringify(seen)));
  return bytesToHex(hash.digest().subarray(0, DIGEST_BYTES));
}
