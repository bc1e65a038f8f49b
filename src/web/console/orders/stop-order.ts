import type { Offer, Picture } from '../../../picture/types.js';

export interface Stop {
  readonly label: string;
  readonly does: string;
  readonly offer: Offer;
}

/** One key stops whatever can be stopped: a shot that is still waiting, then a standing engagement, then the newest shot in flight. */
export function nextStop({ waiting, rail, shots }: Pick<Picture, 'waiting' | 'rail' | 'shots'>): Stop {
  const unfired = waiting.findLast(({ fires }) => fires);
  if (unfired)
    return { label: 'Hold fire', does: `Takes back the order to ${unfired.text}.`, offer: unfired };
  const shot = shots.findLast(({ abort }) => !abort.refusal);
  return shot && rail.ceaseFire.refusal
    ? { label: 'Abort shot', does: `Destroys the last ${shot.weapon} in flight.`, offer: shot.abort }
    : {
        label: 'Cease fire',
        does: 'Ends every standing engagement. A second press aborts a shot just fired.',
        offer: rail.ceaseFire,
      };
}
