/** In an easy game, the crew points out each tell once. */
import type { GameState } from '../narrative/state.js';
import { surroundingsOf } from '../narrative/tells.js';
import { describeTell } from '../picture/tell-words.js';
import { tellsOn } from '../sim/belief/tells.js';

export function pointOutTells(state: GameState): void {
  const around = surroundingsOf(state);
  const pointedOut = (state.narrative.tellsPointedOut ??= new Set());
  for (const track of around.book.tracks.values()) {
    if (state.player.command.ignored.has(track.number)) continue;
    for (const tell of tellsOn(track, around)) {
      const key = `${track.number} ${tell.why}`;
      if (pointedOut.has(key)) continue;
      pointedOut.add(key);
      // One at a time, so that a crowded scope does not fill the log in an instant.
      return void state.events.push({
        type: 'tell',
        track: track.number,
        text: describeTell(tell, 'present'),
      });
    }
  }
}
