/** A tell in words: in the present for the crew, and in the past for the debrief. */
import { formatTrack } from '../math/format.js';
import type { Tell } from '../sim/belief/tells.js';

export function describeTell(tell: Tell, tense: 'present' | 'past'): string {
  const verb = (present: string, past: string): string => (tense === 'past' ? past : present);
  const [is, says, you] = [verb('is', 'was'), verb('says', 'said'), verb('We', 'You')];
  switch (tell.why) {
    case 'speed':
      return `It ${is} making ${tell.speedKt} kt, too fast for any ${tell.type}.`;
    case 'paint':
      return `It ${verb('has', 'put')} fire control on the ship.`;
    case 'sides':
      return `${verb('Our reports disagree', 'Your reports disagreed')} about its side.`;
    case 'drift':
      return tell.speedKt === null
        ? `It ${verb('does', 'did')} not drift with the belt.`
        : `It ${is} making ${tell.speedKt} kt, and no ${tell.background} drifts so fast.`;
    case 'lights':
      return `Its AIS ${says} ${tell.broadcast}, but its lights ${verb('say', 'said')} ${tell.lights}.`;
    case 'emitter':
      return `${you} heard its ${tell.emitter.toLowerCase()}, which no ${tell.type} carries.`;
    case 'size':
      return `Its return ${is} ${tell.size}, and that of any ${tell.type} is ${tell.usual}.`;
    case 'gear':
      return `${you} saw it use its ${tell.item}, and no ${tell.type} carries such a thing.`;
    case 'heat':
      return `It ${is} running so hot that it had to vent.`;
    case 'dark':
      return `It ${is} dark at night, when any ${tell.type} shows lights.`;
    case 'lane':
      return `It ${is} outside the ${tell.lane}, which an honest ${tell.type} seldom leaves.`;
    case 'bearing':
      return `It ${is} steering to close ${tell.friend === null ? 'the ship' : formatTrack(tell.friend)}.`;
    case 'quiet':
      return 'ESM heard no radar from it, though honest traffic runs one.';
    case 'mute':
      return 'It did not answer a hail.';
  }
}
