// What the shipped missions say must make sense to a player who has seen no other mission.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';

const MISSIONS = readdirSync('missions')
  .filter((name) => name.endsWith('.json'))
  .map((name) => [name, JSON.parse(readFileSync(`missions/${name}`, 'utf8'))]);

/** Each term of the trade, and the words that explain it. */
const TERMS = [
  [/datum/, /where a submarine was last seen/],
  [/\blayer/, /hard to hear/],
  [/noisemaker/, /noisemakers to draw off/],
  [/chaff/i, /chaff\W+(to|which) draws? /i],
  [/CIWS/, /CIWS gun/],
  [/SM-2/, /SM-2 (anti-air )?missile/],
  [/ASROC/, /ASROC torpedo/],
  [/Tomahawk/, /Tomahawk missile/],
  [/Lances?\b/, /Lance missile/],
  [/IFF/, /identity code/],
  [/ESM/, /type of her radar/],
  [/AIS/, /identity beacon/],
  [/weapons are (free|tight)/i, /weapons are (free|tight)(: you may fire| on whatever)/i],
  [/basket/, /the marked circle/],
  [/tender/, /carries our heat away/],
  [/burner/, /bright decoys/],
  [/\bmask/, /electronic disguise/],
  [/\bpaint/i, /turns her radar on|called painting/],
  [/her screen/, /screen, or shield/],
];

const PAGE = readFileSync('docs/campaigns.md', 'utf8');

const isNamedIn = (words, { id, name, truth }) =>
  [`{{contact:${id}}}`, name, truth.type, id].some((each) =>
    words.toLowerCase().includes(each.toLowerCase()),
  );

describe.each(MISSIONS)('%s', (_, { meta, contacts, deals, objectives, outcomes, nodes, speakers }) => {
  const { title, briefing } = meta;

  test('has its numbers of deals and outcomes in the manual', () => {
    expect(PAGE).toMatch(new RegExp(`\\| ${title} +\\| ${deals?.length ?? 1} +\\| ${outcomes.length} +\\|`));
  });

  test('explains each term that its briefing uses', () => {
    expect(TERMS.filter(([term, meaning]) => term.test(briefing) && !meaning.test(briefing))).toEqual([]);
  });

  test('brackets every track that a choice names', () => {
    const unmarked = nodes.flatMap(({ id, text, options, focus = [] }) =>
      (options ?? [])
        .flatMap((option) => [...`${text} ${option.text}`.matchAll(/{{contact:(\w+)}}/g)])
        .flatMap(([, named]) => (focus.includes(named) ? [] : `${id}: ${named}`)),
    );
    expect(unmarked).toEqual([]);
  });

  // Brackets on her during "Request weapons free" read as a request to fire on her.
  test('brackets the ship under escort only for a line that is hers, or is about her', () => {
    const guarded = objectives.flatMap(({ type, params }) => (type === 'protect' ? params.contactId : []));
    const strays = nodes.flatMap(({ id, speaker, text, options = [], focus = [] }) => {
      const words = [text, ...options.map((option) => option.text)].join(' ');
      return contacts
        .filter((contact) => guarded.includes(contact.id) && focus.includes(contact.id))
        .filter(({ truth }) => truth.allegiance === 'friendly')
        .filter((contact) => speakers[speaker].aboard !== contact.id && !isNamedIn(words, contact))
        .map((contact) => `${id}: ${contact.id}`);
    });
    expect(strays).toEqual([]);
  });
});
