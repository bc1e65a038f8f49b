/** The flags that the engine sets or heeds. */

export const FLAG = {
  missionTime: 'sys.missionTime',
  neutralKilled: 'sys.neutralKilled',
  friendlyKilled: 'sys.friendlyKilled',
  weaponReleased: 'sys.weaponReleased',
  lowConfidenceEngagement: 'sys.lowConfidenceEngagement',
  ownshipDamaged: 'sys.ownshipDamaged',
  crippled: 'sys.crippled',
  wentActive: 'sys.wentActive',
  vented: 'sys.vented',
  illuminatedNeutral: 'sys.illuminatedNeutral',
  ownshipLost: 'sys.ownshipLost',
} as const;

export const FLAGS_FALSE_AT_START = [
  FLAG.neutralKilled,
  FLAG.friendlyKilled,
  FLAG.weaponReleased,
  FLAG.lowConfidenceEngagement,
  FLAG.ownshipDamaged,
];

/** Each is followed by a contact's id. */
export const CONTACT_FLAG = {
  hostileAct: 'sys.hostileAct.',
  declaredHostile: 'sys.declaredHostile.',
  contactDestroyed: 'sys.contactDestroyed.',
  firedOn: 'sys.firedOn.',
  sortieTo: 'sys.sortieTo.',
} as const;

export const SYSTEM_LOST_FLAG = 'sys.systemLost.';

/** Set to true by the author, with a contact's id after it, to authorise fire on that contact. */
export const RELEASE_FLAG = 'auth.release.';

export const afterPrefix = (key: string, prefix: string): string | undefined =>
  key.startsWith(prefix) ? key.slice(prefix.length) : undefined;
