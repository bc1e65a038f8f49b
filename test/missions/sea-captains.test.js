// A scripted shot knows where its target truly is. A captain knows only what her sensors tell her, and can be fooled.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { loadMission } from '../../src/index.js';

const STEMS = ['01-strait-transit', '02-shadow-play', '03-red-sea-gauntlet', '04-black-lantern'];

describe.each(STEMS)('%s', (stem) => {
  const text = readFileSync(`missions/${stem}.json`, 'utf8');
  const { contacts, templates, groups, deals, events } = JSON.parse(text);
  const { designs } = loadMission(text).mission.theatre;
  const isArmed = ({ design }) => designs.get(design)?.fit.some(({ gear }) => gear.kind === 'weapon');
  const handovers = events
    .flatMap(({ effects = [] }) => effects)
    .flatMap(({ orderContact }) => (orderContact?.doctrine ? orderContact.id : []));

  test('scripts no shot', () => {
    expect(text).not.toMatch(/"kind": "attack"|"fire":|"weaponRange":/);
  });

  test.each(deals)('gives every armed enemy a captain in the deal $id', (deal) => {
    const handed = handovers.flatMap((name) => groups[name] ?? name).map((name) => deal.roles[name] ?? name);
    const enemies = contacts
      .map((contact) => ({ ...templates[contact.like], ...contact, ...deal.contacts[contact.id] }))
      .filter((contact) => !contact.absent && contact.truth.allegiance === 'hostile' && isArmed(contact));
    expect(enemies).not.toEqual([]);
    expect(enemies.filter(({ id, doctrine }) => !doctrine && !handed.includes(id))).toEqual([]);
  });
});
