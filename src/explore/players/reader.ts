/** The careful player, with an eye for every tell. It is the one that proves a generated mission. */
import { TELLS, type TellKind } from '../../content/schema/tell.js';
import { sum } from '../../math/scalar.js';
import type { Glance } from '../../picture/glance.js';
import { playCarefully } from './careful.js';
import type { AutoPlayer } from './controls.js';
import type { Doubt } from './doubt.js';

/** No honest ship has a warship's gear, so these count double. */
const GRAVE: readonly TellKind[] = ['emitter', 'gear', 'paint'];
/** One or two oddities are worth a look. This many are enough to fire on, if the rules of engagement allow it. */
const DAMNING = 3;

/** The aircraft stays on deck until ESM and the hails have had this long to report. */
const ASKING_S = 20;

const isDamning = ({ tells }: Doubt): boolean =>
  sum(tells.map((tell) => (GRAVE.includes(tell) ? 2 : 1))) >= DAMNING;

/** What claims to be a civilian earns a look only by a tell. */
const isWorthALook = ({ track, tells }: Doubt, { time }: Glance): boolean =>
  time >= ASKING_S && (track.allegiance !== 'neutral' || tells.length > 0);

/** Probes are few, so none goes to a civilian with a single oddity, or to a track that is damned already. */
const isWorthAProbe = (doubt: Doubt): boolean =>
  !isDamning(doubt) &&
  doubt.tells.length >= (doubt.track.allegiance === 'neutral' && !doubt.track.background ? 2 : 1);

export const readerOf =
  (heeds: readonly TellKind[]): AutoPlayer =>
  (controls) =>
    playCarefully(controls, { heeds, condemns: isDamning, looksAt: isWorthALook, probes: isWorthAProbe });

export const reader = readerOf(TELLS);
