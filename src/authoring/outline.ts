/** The symbols, range rings and edges that the editor can show only once the mission has loaded. */
import { parseTree } from 'jsonc-parser';
import type { Design } from '../content/model/design.js';
import { designOfContact } from '../content/model/ship-designs.js';
import type { Mission } from '../content/model/mission.js';
import type { Contact } from '../content/schema/contact.js';
import { SHIPPED_THEATRES } from '../content/read/shipped.js';
import { isSameWord } from '../content/suggest.js';
import type { TrackView } from '../picture/types.js';
import type { Names } from './names.js';
import type { Edge } from './edges.js';
import { edgesOf } from './story-graph.js';
import { wordsAt } from './tree.js';

export interface Ring {
  readonly name: string;
  readonly nm: number;
  readonly isWeapon: boolean;
}

export interface Outline {
  readonly symbols: ReadonlyMap<string, TrackView['symbol']>;
  readonly edges: readonly Edge[];
}

export const outlineOf = (mission: Mission): Outline => ({
  symbols: new Map([...mission.theatre.domains].map(([id, { symbol }]) => [id, symbol])),
  edges: edgesOf(mission),
});

/** For a text that has never loaded: the words of the shipped theatre that it names. */
export function shippedTermsFor(text: string): Names | undefined {
  const root = parseTree(text);
  const named = wordsAt(root, 'meta', 'theatre') ?? wordsAt(root, 'meta', 'theatre', 'extends');
  return SHIPPED_THEATRES.find(({ id }) => named === undefined || isSameWord(id, named))?.open().vocabulary;
}

const ringsOfDesign = ({ fit }: Design): Ring[] =>
  fit.flatMap(({ gear }) =>
    'reachNm' in gear && gear.reachNm
      ? { name: gear.name, nm: gear.reachNm, isWeapon: gear.kind === 'weapon' }
      : [],
  );

function ringsOfContact(contact: Contact, { theatre, sellers }: Mission): Ring[] {
  const { behavior, design, hull } = contact;
  const isFitted = design !== undefined || hull !== undefined;
  return [
    ...(isFitted ? ringsOfDesign(designOfContact(contact, theatre, { seed: '1', sellers })) : []),
    ...(behavior.kind === 'attack' ? [{ name: 'firesAt', nm: behavior.firesAt, isWeapon: true }] : []),
    ...(behavior.weaponRange ? [{ name: 'weaponRange', nm: behavior.weaponRange, isWeapon: true }] : []),
  ];
}

const distinct = (rings: Ring[]): Ring[] => [
  ...new Map(rings.map((ring) => [`${ring.nm} ${ring.isWeapon}`, ring])).values(),
];

export interface Reaches {
  readonly ship: readonly Ring[];
  readonly contact: readonly Ring[];
}

export function reachesOf(mission: Mission, contactId: string | null): Reaches {
  const contact = mission.contacts.find(({ id }) => id === contactId);
  return {
    ship: distinct(ringsOfDesign(mission.ownDesign)),
    contact: contact ? distinct(ringsOfContact(contact, mission)) : [],
  };
}
