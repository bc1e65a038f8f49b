/** The plan is kept for as long as the tab lives, so that a reload, or playing the mission again, finds it as it was left. */
import * as z from 'zod';
import { digest } from '../../math/plain-data.js';
import { refitPlan, type Plan } from '../../refit/plan.js';
import type { Yard } from '../../refit/yard.js';
import { STORAGE_PREFIX } from '../ui/local-storage.js';

const KEY = `${STORAGE_PREFIX}refit`;

const draft = z.object({ version: z.literal(1), subject: z.string(), plan: refitPlan });

/** A plan makes sense only for the very ship, offer and prices that it was made for. */
export const subjectOf = ({ mission: { source, theatre, carry }, offer }: Yard): string =>
  digest([source, theatre.source, JSON.stringify([carry, offer])]);

export function readDraft(subject: string): Plan | undefined {
  try {
    const { data } = draft.safeParse(JSON.parse(sessionStorage.getItem(KEY) ?? 'null'));
    return data?.subject === subject ? data.plan : undefined;
  } catch {
    return undefined;
  }
}

export function writeDraft(subject: string, plan: Plan): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ version: 1, subject, plan }));
  } catch {
    // Where storage is blocked, a reload starts the refit afresh.
  }
}
