/** What each kind of probe gets back from a subject. A new way of perceiving is one entry here. */
import { isCivilian } from '../../../content/model/claimed-allegiance.js';
import type { Theatre } from '../../../content/model/theatre.js';
import type { Rung } from '../../../content/schema/rung.js';
import type { Evidence } from '../../belief/track.js';
import type { Entity, Identity } from '../../world/entity.js';
import { itemsOf, workingGear } from '../../world/items.js';
import { isBroadcasting, steadyEmissionsOf } from '../../world/signature/emissions.js';

type Reading = Pick<Evidence, 'allegiance' | 'type'>;

interface Probe {
  readonly isAnswered: (subject: Entity, tick: number) => boolean;
  /** `shown` is the claim if the observer believes it, and otherwise the truth. */
  readonly read: (shown: Identity, subject: Entity, theatre: Theatre) => Reading;
}

export const NOTHING: Reading = Object.freeze({ allegiance: null, type: null });

const everything = ({ allegiance, type }: Identity): Reading => ({ allegiance, type });

export const PROBES: Readonly<Record<Rung['probe'], Probe>> = {
  presence: {
    isAnswered: () => true,
    read: ({ type }, _, theatre) => (isCivilian(type, theatre) ? { allegiance: 'neutral', type } : NOTHING),
  },
  transponder: {
    isAnswered: (subject) =>
      !subject.claim?.background &&
      (subject.claim?.squawks === true || workingGear(subject, 'transponder') !== undefined),
    read: (shown, subject) => {
      // An old answer may be read again after the transponder has been switched off.
      const gear = workingGear(subject, 'transponder') ?? itemsOf(subject, 'transponder')[0]?.fitting.gear;
      const speaksForItself = shown === subject.claim || gear?.mode === 'mil';
      return { allegiance: speaksForItself ? shown.allegiance : 'neutral', type: null };
    },
  },
  emitter: {
    isAnswered: (subject, tick) =>
      !subject.claim?.background &&
      steadyEmissionsOf(subject, tick).some(
        ({ channel, item }) => channel === 'radio' && item.fitting.kind !== 'radio',
      ),
    read: everything,
  },
  radio: {
    isAnswered: (subject) =>
      !subject.claim?.background &&
      workingGear(subject, 'radio') !== undefined &&
      (subject.comms.answersHail ?? (subject.claim ?? subject.truth).allegiance !== 'hostile'),
    read: everything,
  },
  broadcast: {
    isAnswered: isBroadcasting,
    read: (shown, { claim }) => ({
      allegiance: 'neutral',
      type: (shown === claim ? claim.aisType : null) ?? shown.type,
    }),
  },
  lights: {
    isAnswered: (subject) => workingGear(subject, 'lamp') !== undefined,
    read: (shown, { claim }, theatre) => {
      const type = (shown === claim ? claim.lightsType : null) ?? shown.type;
      return isCivilian(type, theatre) ? { allegiance: 'neutral', type } : NOTHING;
    },
  },
  paint: { isAnswered: () => true, read: () => NOTHING },
  sound: { isAnswered: () => true, read: everything },
  look: { isAnswered: () => true, read: everything },
  reveal: { isAnswered: () => true, read: () => NOTHING },
  profile: { isAnswered: () => true, read: ({ type }) => ({ allegiance: null, type }) },
};
