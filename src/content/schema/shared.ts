/** A file that missions include, which holds any of the sections that can be joined to theirs. */
import { missionFile } from './mission.js';

export const SHARED_SECTIONS = {
  speakers: true,
  areas: true,
  templates: true,
  contacts: true,
  groups: true,
  nodes: true,
  events: true,
  suns: true,
} as const;

export const sharedFile = missionFile
  .pick({ schemaVersion: true, include: true, ...SHARED_SECTIONS })
  .partial()
  .meta({ title: 'Horizon Command shared file' });
