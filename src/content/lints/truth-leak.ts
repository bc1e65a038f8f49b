/** The crew must not say what a disguised contact really is, and its name must not say it either. */
import { createNameResolver } from '../model/roles.js';
import { claimedAllegiance } from '../model/claimed-allegiance.js';
import { versionsIn } from '../model/deals.js';
import { error, warning, type Problem } from '../diagnostic.js';
import type { Contact } from '../schema/contact.js';
import { quote } from '../suggest.js';
import { expand } from '../schema/placeholders.js';
import { allContacts, entriesAt } from '../model/walk.js';
import type { PartialMission, PartialLint, Lint } from './lint.js';

const wordsOf = (text: string): string[] =>
  text
    .normalize()
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

/** Padded with spaces, so that `includes` matches whole words only. */
const phraseOf = (text: string): string => ` ${wordsOf(text).join(' ')} `;

const says = (text: string, secret: string): boolean => phraseOf(text).includes(phraseOf(secret));

/** Gives a contact as it is in each deal that disguises it. */
function disguisesIn(deals: PartialMission['deals']): (contact: Contact) => Contact[] {
  const versionsOf = versionsIn({ deals });
  return (contact) =>
    versionsOf(contact).filter((version): version is Contact => Boolean(version?.deception));
}

/** The contact's true type, unless its disguise shows that same type. */
const hiddenType = ({ truth, deception }: Contact): string | undefined =>
  phraseOf(deception?.profile ?? '') === phraseOf(truth.type) ? undefined : truth.type;

/** A trie of the secrets' words. Without it, 10,000 disguised contacts and 10,000 lines are compared pair by pair. */
interface Secrets {
  readonly next: Map<string, Secrets>;
  ending?: { readonly secret: string; readonly ids: Set<string> };
}

/** This many words in a row identify any secret, and bound the search from each word of a line. */
const LONGEST_SECRET = 12;

function indexSecrets(partial: PartialMission, secretOf: (contact: Contact) => string | undefined): Secrets {
  const root: Secrets = { next: new Map() };
  const disguisedAs = disguisesIn(partial.deals);
  for (const contact of partial.contacts.flatMap((listed) => (listed ? disguisedAs(listed) : []))) {
    const secret = secretOf(contact) ?? '';
    let branch = root;
    for (const word of wordsOf(secret).slice(0, LONGEST_SECRET)) {
      const next = branch.next.get(word) ?? { next: new Map() };
      branch.next.set(word, next);
      branch = next;
    }
    (branch.ending ??= { secret, ids: new Set() }).ids.add(contact.id);
  }
  return root;
}

function findSpokenSecrets(
  partial: PartialMission,
  secretOf: (contact: Contact) => string | undefined,
): { path: Problem['path']; id: string; secret: string }[] {
  const secrets = indexSecrets(partial, secretOf);
  if (secrets.next.size === 0) return [];
  const idsFor = createNameResolver(partial);

  return entriesAt(['nodes'], partial.nodes).flatMap(({ value: node, path }) => {
    const words = wordsOf(expand(node.text, () => ' '));
    const said = new Set<NonNullable<Secrets['ending']>>();
    for (let start = 0; start < words.length; start++) {
      let branch: Secrets | undefined = secrets;
      for (let at = start; (branch = branch.next.get(words[at] ?? '')); at++)
        if (branch.ending) said.add(branch.ending);
    }
    const revealed = node.effects.flatMap((effect) =>
      effect.name === 'revealTruth' ? idsFor(effect.args) : [],
    );
    return [...said]
      .filter(({ ids }) => !revealed.some((id) => ids.has(id)))
      .map(({ secret, ids }) => ({ path: [...path, 'text'], secret, id: ids.values().next().value ?? '' }));
  });
}

export const trueTypeSpoken: PartialLint = (partial) =>
  findSpokenSecrets(partial, hiddenType).map(({ path, id, secret }) =>
    error(
      'truthLeak',
      path,
      `This line says ${quote(secret)}, which is what ${quote(id)} is hiding. Reword it, or give this node a revealTruth effect.`,
    ),
  );

export const trueAllegianceSpoken: Lint = (mission, { theatre }) =>
  findSpokenSecrets(mission, ({ truth, deception }) =>
    deception && claimedAllegiance(deception, theatre) === truth.allegiance ? undefined : truth.allegiance,
  ).map(({ path, id, secret }) =>
    warning(
      'truthLeak',
      path,
      `This line says ${quote(secret)}, which ${quote(id)} is in secret. Make sure that the speaker is only guessing.`,
    ),
  );

export const nameGivesAway: Lint = ({ contacts, nodes, events, deals }, { theatre }) => {
  const disguisedAs = disguisesIn(deals);
  return allContacts({ contacts, nodes, events }).flatMap(({ value, path }) => {
    const betrays = (contact: Contact): boolean => {
      const { deception, name, truth } = contact;
      const hidesSide = deception && claimedAllegiance(deception, theatre) !== truth.allegiance;
      return [hiddenType(contact), hidesSide ? truth.allegiance : undefined].some(
        (secret) => secret !== undefined && says(deception?.name ?? name, secret),
      );
    };
    return disguisedAs(value).some(betrays)
      ? warning(
          'nameLeak',
          [...path, 'name'],
          `The scope shows this name while ${quote(value.id)} is still disguised, and it gives the game away. Give the deception a "name".`,
        )
      : [];
  });
};
