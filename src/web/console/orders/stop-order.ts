import { formatBearing, formatTrack } from '../../../math/format.js';
import type { Offer, Picture } from '../../../picture/types.js';

export interface Stop {
  readonly label: string;
  readonly does: string;
  readonly offer: Offer;
}

/** One key stops whatever can be stopped: a shot that is still waiting, then a standing engagement, then the newest shot in flight, at the selected track if it has one. */
export function nextStop({ waiting, rail, shots, selected }: Picture): Stop {
  const unfired = waiting.findLast(({ fires }) => fires);
  if (unfired)
    return { label: 'Hold fire', does: `Takes back the order to ${unfired.text}.`, offer: unfired };
  const abortable = shots.filter(({ abort }) => !abort.refusal);
  const shot = abortable.findLast(({ track }) => track === selected) ?? abortable.at(-1);
  return shot && rail.ceaseFire.refusal
    ? {
        label: 'Abort shot',
        does: `Destroys the ${shot.weapon} in flight ${shot.track === null ? `down ${formatBearing(shot.bearing)}` : `at ${formatTrack(shot.track)}`}.`,
        offer: shot.abort,
      }
    : {
        label: 'Cease fire',
        does: 'Ends every standing engagement. A second press aborts a shot just fired.',
        offer: rail.ceaseFire,
      };
}
