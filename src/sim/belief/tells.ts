/** What does not add up in a track that reads as a civilian. It uses only what the scope shows. */
import { isCivilian } from '../../content/model/claimed-allegiance.js';
import type { Theatre } from '../../content/model/theatre.js';
import type { ReturnSize } from '../../content/schema/common.js';
import { isSameWord } from '../../content/suggest.js';
import { evidenceFrom, shownType, type Track } from './track.js';

export type Tell =
  | { readonly why: 'lights'; readonly broadcast: string; readonly lights: string }
  | { readonly why: 'emitter'; readonly type: string; readonly emitter: string }
  | { readonly why: 'size'; readonly type: string; readonly size: ReturnSize; readonly usual: ReturnSize };

/** The size of the theatre's design for that type, so that a "crude tanker" is held to the "Tanker". */
function usualSizeOf(type: string, { designs }: Theatre): ReturnSize | null {
  const words = ` ${type.toLowerCase()}`;
  for (const { hull, size } of designs.values())
    if (words.endsWith(` ${hull.name.toLowerCase()}`)) return size;
  return null;
}

export function tellsOn(track: Track, theatre: Theatre): Tell[] {
  const type = shownType(track, theatre.rules);
  if (type === null || track.seenThrough) return [];
  const tells: Tell[] = [];
  const [broadcast, lights] = [theatre.automatic.broadcast, theatre.automatic.lights].map(
    (rung) => rung && evidenceFrom(track, rung.id)?.type,
  );
  if (broadcast && lights && !isSameWord(broadcast, lights)) tells.push({ why: 'lights', broadcast, lights });
  if (!isCivilian(type, theatre)) return tells;
  // A civilian's radar is an `emitter`, which finds nothing.
  const heard = track.reveals.find(
    ({ channel, kind }) => channel === 'emission' && (kind === 'sensor' || kind === 'instrument'),
  );
  if (heard) tells.push({ why: 'emitter', type, emitter: heard.name });
  const [{ size }, usual] = [track, theatre.rules.sensing.echoesBySize ? usualSizeOf(type, theatre) : null];
  if (size && usual && size !== usual) tells.push({ why: 'size', type, size, usual });
  return tells;
}
