/** The crew must not say what a disguised contact really is, and its name must not say it either. */
import { coverAllegiance } from '../cover.js';
import { dealContact } from '../deals.js';
import { error, warning, type Finding } from '../diagnostic.js';
import type { Contact } from '../schema/contact.js';
import { quote } from '../suggest.js';
import { expand } from '../template.js';
import { allContacts, entriesAt } from '../walk.js';
import type { Draft, DraftLint, Lint } from './lint.js';

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/** Padded with spaces, so that `includes` matches whole words only. */
const phraseOf = (text: string): string => ` ${wordsOf(text).join(' ')} `;

const says = (text: string, secret: string): boolean => phraseOf(text).includes(phraseOf(secret));

/** The contact in each deal that disguises it. */
function disguisedAs(contact: Contact, deals: Draft['deals']): Contact[] {
  const versions = deals.length > 0 ? deals.map((deal) => dealContact(contact, deal)) : [contact];
  return [...new Set(versions)].filter((version): version is Contact => Boolean(version?.deception));
}

/** What a disguise hides: nothing, where the cover story happens to be true. */
const hiddenType = ({ truth, deception }: Contact): string | undefined =>
  phraseOf(deception?.profile ?? '') === phraseOf(truth.type) ? undefined : truth.type;

function findSpokenSecrets(
  draft: Draft,
  secretOf: (contact: Contact) => string | undefined,
): { path: Finding['path']; id: string; secret: string }[] {
  // Indexed by first word, or ten thousand liars and ten thousand lines would be compared pair by pair.
  const secrets = new Map<string, Map<string, { secret: string; ids: Set<string> }>>();
  for (const contact of draft.contacts.flatMap((listed) =>
    listed ? disguisedAs(listed, draft.deals) : [],
  )) {
    const secret = secretOf(contact) ?? '';
    const [first] = wordsOf(secret);
    if (first === undefined) continue;
    const phrases = secrets.get(first) ?? new Map<string, { secret: string; ids: Set<string> }>();
    const entry = phrases.get(phraseOf(secret)) ?? { secret, ids: new Set<string>() };
    entry.ids.add(contact.id);
    secrets.set(first, phrases.set(phraseOf(secret), entry));
  }
  if (secrets.size === 0) return [];

  return entriesAt(['nodes'], draft.nodes).flatMap(({ value: node, path }) => {
    const prose = expand(node.text, () => ' ');
    const phrase = phraseOf(prose);
    const revealed = node.effects.flatMap((effect) => (effect.name === 'revealTruth' ? effect.args : []));
    return [...new Set(wordsOf(prose))]
      .flatMap((word) => [...(secrets.get(word) ?? [])])
      .filter(
        ([secretPhrase, { ids }]) => phrase.includes(secretPhrase) && !revealed.some((id) => ids.has(id)),
      )
      .map(([, { secret, ids }]) => ({
        path: [...path, 'text'],
        secret,
        id: ids.values().next().value ?? '',
      }));
  });
}

export const trueTypeSpoken: DraftLint = (draft) =>
  findSpokenSecrets(draft, hiddenType).map(({ path, id, secret }) =>
    error(
      'truthLeak',
      path,
      `This line says ${quote(secret)}, which is what ${quote(id)} is hiding. Reword it, or give this node a revealTruth effect.`,
    ),
  );

export const trueAllegianceSpoken: Lint = (mission, { theatre }) =>
  findSpokenSecrets(mission, ({ truth, deception }) =>
    deception && coverAllegiance(deception, theatre) === truth.allegiance ? undefined : truth.allegiance,
  ).map(({ path, id, secret }) =>
    warning(
      'truthLeak',
      path,
      `This line says ${quote(secret)}, which ${quote(id)} is in secret. Make sure that the speaker is only guessing.`,
    ),
  );

export const nameGivesAway: Lint = ({ contacts, nodes, deals }, { theatre }) =>
  allContacts(contacts, nodes).flatMap(({ value, path }) => {
    const betrays = (contact: Contact): boolean => {
      const { deception, name, truth } = contact;
      const hidesSide = deception && coverAllegiance(deception, theatre) !== truth.allegiance;
      return [hiddenType(contact), hidesSide ? truth.allegiance : undefined].some(
        (secret) => secret !== undefined && says(deception?.name ?? name, secret),
      );
    };
    return disguisedAs(value, deals).some(betrays)
      ? warning(
          'nameLeak',
          [...path, 'name'],
          `The scope shows this name while ${quote(value.id)} is still disguised, and it gives the game away. Give the deception a "name".`,
        )
      : [];
  });
