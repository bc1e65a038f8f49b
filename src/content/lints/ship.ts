/** What the lints need to know of the player's ship. */
import { isCalled, type Design } from '../model/design.js';
import { isDisabled } from '../model/systems.js';
import type { MissionFile } from '../schema/mission.js';

export const topSpeedKtOf = ({ fit }: Design): number =>
  Math.max(0, ...fit.map(({ gear }) => ('topSpeedKt' in gear ? gear.topSpeedKt : 0)));

/** How far off a contact of that domain is sure to be held. A sensor that starts off or crippled promises nothing. */
export const sureReachNm = (
  { fit }: Design,
  { off, systemsDisabled }: MissionFile['ownship'],
  domain: string,
): number =>
  Math.max(
    0,
    ...fit.map((fitting) => {
      const { gear } = fitting;
      if (gear.kind !== 'sensor' || !gear.domains.includes(domain)) return 0;
      return isDisabled(gear, systemsDisabled) || off.some((name) => isCalled(fitting, name))
        ? 0
        : gear.reachNm;
    }),
  );

/** How far off it possibly could be. */
export const mostReachNm = ({ fit }: Design, domain: string): number =>
  Math.max(
    0,
    ...fit.map(({ gear }) => {
      if (gear.kind === 'imager' || gear.kind === 'pinger' || gear.kind === 'listener') return Infinity;
      return gear.kind === 'sensor' && gear.domains.includes(domain)
        ? Math.max(gear.reachNm, gear.ping?.reachNm ?? 0)
        : 0;
    }),
  );
