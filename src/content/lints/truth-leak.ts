/** The crew must not say what a disguised contact really is, and its name must not say it either. */
import { meaningsIn } from '../roles.js';
import { coverAllegiance } from '../cover.js';
import { versionsIn } from '../deals.js';
import { error, warning, type Finding } from '../diagnostic.js';
import type { Contact } from '../schema/contact.js';
import { quote } from '../suggest.js';
import { expand } from '../template.js';
import { allContacts, entriesAt } from '../walk.js';
import type { Draft, DraftLint, Lint } from './lint.js';

const wordsOf = (text: string): string[] =>
  text
    .normalize()
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

/** Padded with spaces, so that `includes` matches whole words only. */
const phraseOf = (text: string): string => ` ${wordsOf(text).join(' ')} `;

const says = (text: string, secret: string): boolean => phraseOf(text).includes(phraseOf(secret));

/** Gives a contact as it is in each deal that disguises it. */
function disguisesIn(deals: Draft['deals']): (contact: Contact) => Contact[] {
  const versionsOf = versionsIn({ deals });
  return (contact) =>
    versionsOf(contact).filter((version): version is Contact => Boolean(version?.deception));
}

/** What a disguise hides: nothing, where the cover story happens to be true. */
const hiddenType = ({ truth, deception }: Contact): string | undefined =>
  phraseOf(deception?.profile ?? '') === phraseOf(truth.type) ? undefined : truth.type;

/** Secrets as a tree of their words, or ten thousand liars and ten thousand lines would be compared pair by pair. */
interface Secrets {
  readonly next: Map<string, Secrets>;
  ending?: { readonly secret: string; readonly ids: Set<string> };
}

/** This many words in a row identify any secret, and bound the search from each word of a line. */
const LONGEST_SECRET = 12;

function indexSecrets(draft: Draft, secretOf: (contact: Contact) => string | undefined): Secrets {
  const root: Secrets = { next: new Map() };
  const disguisedAs = disguisesIn(draft.deals);
  for (const contact of draft.contacts.flatMap((listed) => (listed ? disguisedAs(listed) : []))) {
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
  draft: Draft,
  secretOf: (contact: Contact) => string | undefined,
): { path: Finding['path']; id: string; secret: string }[] {
  const secrets = indexSecrets(draft, secretOf);
  if (secrets.next.size === 0) return [];
  const meaningsOf = meaningsIn(draft.deals);

  return entriesAt(['nodes'], draft.nodes).flatMap(({ value: node, path }) => {
    const words = wordsOf(expand(node.text, () => ' '));
    const said = new Set<NonNullable<Secrets['ending']>>();
    for (let start = 0; start < words.length; start++) {
      let branch: Secrets | undefined = secrets;
      for (let at = start; (branch = branch.next.get(words[at] ?? '')); at++)
        if (branch.ending) said.add(branch.ending);
    }
    const revealed = node.effects.flatMap((effect) =>
      effect.name === 'revealTruth' ? meaningsOf(effect.args) : [],
    );
    return [...said]
      .filter(({ ids }) => !revealed.some((id) => ids.has(id)))
      .map(({ secret, ids }) => ({ path: [...path, 'text'], secret, id: ids.values().next().value ?? '' }));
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

export const nameGivesAway: Lint = ({ contacts, nodes, deals }, { theatre }) => {
  const disguisedAs = disguisesIn(deals);
  return allContacts(contacts, nodes).flatMap(({ value, path }) => {
    const betrays = (contact: Contact): boolean => {
      const { deception, name, truth } = contact;
      const hidesSide = deception && coverAllegiance(deception, theatre) !== truth.allegiance;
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
