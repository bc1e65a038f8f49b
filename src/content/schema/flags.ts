/** The flags that the engine sets or heeds. */

export const FLAG = {
  missionTime: 'sys.missionTime',
  neutralKilled: 'sys.neutralKilled',
  friendlyKilled: 'sys.friendlyKilled',
  neutralHit: 'sys.neutralHit',
  friendlyHit: 'sys.friendlyHit',
  neutralFiredOn: 'sys.neutralFiredOn',
  friendlyFiredOn: 'sys.friendlyFiredOn',
  weaponReleased: 'sys.weaponReleased',
  lowConfidenceEngagement: 'sys.lowConfidenceEngagement',
  ownshipDamaged: 'sys.ownshipDamaged',
  crippled: 'sys.crippled',
  wentActive: 'sys.wentActive',
  vented: 'sys.vented',
  aircraftLost: 'sys.aircraftLost',
  illuminatedNeutral: 'sys.illuminatedNeutral',
  ownshipLost: 'sys.ownshipLost',
} as const;

/** What the ship can do to an innocent, from the least to the worst. */
export const HARMS = ['firedOn', 'hit', 'killed'] as const;
export type Harm = (typeof HARMS)[number];

export const CONDUCT_FLAGS = [
  { key: FLAG.neutralFiredOn, side: 'neutral', harm: 'firedOn' },
  { key: FLAG.neutralHit, side: 'neutral', harm: 'hit' },
  { key: FLAG.neutralKilled, side: 'neutral', harm: 'killed' },
  { key: FLAG.friendlyFiredOn, side: 'friendly', harm: 'firedOn' },
  { key: FLAG.friendlyHit, side: 'friendly', harm: 'hit' },
  { key: FLAG.friendlyKilled, side: 'friendly', harm: 'killed' },
] as const;

export const FLAGS_FALSE_AT_START = [
  ...CONDUCT_FLAGS.map(({ key }) => key),
  FLAG.weaponReleased,
  FLAG.lowConfidenceEngagement,
  FLAG.ownshipDamaged,
];

/** Each is followed by a contact's id. */
export const CONTACT_FLAG = {
  hostileAct: 'sys.hostileAct.',
  declaredHostile: 'sys.declaredHostile.',
  contactDestroyed: 'sys.contactDestroyed.',
  contactLeft: 'sys.contactLeft.',
  firedOn: 'sys.firedOn.',
  sortieTo: 'sys.sortieTo.',
} as const;

export const SYSTEM_LOST_FLAG = 'sys.systemLost.';

/** Set to true by the author, with a contact's id or a group's name after it, to authorise fire. */
export const RELEASE_FLAG = 'auth.release.';

export const afterPrefix = (key: string, prefix: string): string | undefined =>
  key.startsWith(prefix) ? key.slice(prefix.length) : undefined;

/** Flags under this prefix belong to the engine. */
export const ENGINE_FLAG_PREFIX = 'sys.';

/** A flag whose name starts with this is carried from one mission to the next. */
export const LASTING_FLAG = 'campaign.';
