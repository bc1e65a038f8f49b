/** All that an author can be warned of, and can waive. */
export const WARNING_CODES = [
  'fileName',
  'unsetFlag',
  'unreadFlag',
  'flagValue',
  'unknownContact',
  'interpolation',
  'truthLeak',
  'nameLeak',
  'geometryObjective',
  'loadoutGap',
  'coupling.focus',
  'coupling.requires',
  'coupling.spoken',
  'spokenFigure',
  'deadNode',
  'deadOutcome',
  'outOfTime',
  'noWeapon',
  'neverSensed',
  'overLand',
  'maybeUndetected',
  'deadEvent',
  'eventLoop',
  'spokenOrder',
  'groupSize',
] as const;
export type WarningCode = (typeof WARNING_CODES)[number];

/** What the explorer can find, which an author can waive too. */
export const FINDING_CODES = [
  'unreached-outcome',
  'unreached-node',
  'unreached-option',
  'dead-end-option',
  'idle-wins',
  'blind-wins',
  'unwinnable',
  'never-ends',
  'dead-air',
  'speaks-of-gone',
  'harm-unscored',
  'event-loop',
  'unreached-event',
] as const;
export type FindingCode = (typeof FINDING_CODES)[number];
