// Writes docs/words.md from the theatres that come with the game.
import { code, table } from './markdown.js';

/** The kinds of word that a mission uses, in the page's order. Weapons and gear have sections of their own. */
const KINDS = {
  domain: 'Domains',
  roe: 'Rules of engagement (ROE)',
  design: 'Designs',
  hull: 'Hulls',
  temperament: 'Temperaments',
  rung: 'Rungs',
  magazine: 'Magazines',
  weapon: 'Weapons of the player’s ship',
  zone: 'Zones of the player’s ship',
  system: 'Systems of the player’s ship',
  sensor: 'Sensor ranges of the player’s ship',
  ownItem: 'Items of the player’s ship',
  item: 'Items of any ship',
  maker: 'Makers',
  background: 'Backgrounds',
};

const listed = (heading, words) => `- **${heading}:** ${words.map(code).join(', ')}`;

const damageOf = ({ damage, beamSeconds, damageAgainst = [] }) =>
  [
    beamSeconds ? `${damage} a second` : damage,
    ...[...damageAgainst].map(([hull, { min, max }]) => `${min} to ${max} on the hull ${code(hull)}`),
  ].join(', or ');

const weaponRow = ([id, weapon]) => [
  code(id),
  weapon.name,
  [...weapon.killChance].map(([domain, chance]) => `${domain} ${Math.round(100 * chance)}%`).join(', '),
  weapon.reachNm,
  damageOf(weapon),
  weapon.magazine ? code(weapon.magazine) : '',
];

function theatreText({ id, vocabulary, gear }) {
  const idsOfKind = (kind) => [...gear].filter(([, each]) => each.kind === kind).map(([name]) => name);
  const gearKinds = new Set([...gear.values()].map(({ kind }) => kind).filter((kind) => kind !== 'weapon'));
  return [
    `## ${code(id)}`,
    Object.entries(KINDS)
      .filter(([kind]) => vocabulary[kind].length > 0)
      .map(([kind, heading]) => listed(heading, vocabulary[kind]))
      .join('\n'),
    `### Weapons in ${code(id)}`,
    table(
      ['Id', 'Name', 'Best chance of a hit', 'Reach, nm', 'Damage', 'Magazine'],
      [...gear].filter(([, { kind }]) => kind === 'weapon').map(weaponRow),
    ),
    `### Other gear in ${code(id)}`,
    [...gearKinds].map((kind) => listed(code(kind), idsOfKind(kind))).join('\n'),
  ].join('\n\n');
}

export const wordReference = (theatres) =>
  `${[
    '# Theatre words',
    'The names of the designs, weapons and other things that a mission can use in each theatre. [Missions](missions.md#words) says what each kind of word means. `npm run schemas` writes this page from `theatres/`.',
    'The words for the player’s ship are those of the theatre’s default design, so they change with `ownship.design` and `ownship.fit`. Damage is in hit points. Gear is listed by its [kind](theatre-fields.md#gear).',
    theatres.map(({ id }) => `[${code(id)}](#${id})`).join(' · '),
    // Prettier would pad every cell to the width of the longest.
    '<!-- prettier-ignore-start -->',
    ...theatres.map(theatreText),
    '<!-- prettier-ignore-end -->',
  ].join('\n\n')}\n`;
