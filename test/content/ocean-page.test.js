// The tables in the ocean's rules page are what the engine does.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fleet, reachOn } from '../support/ocean.js';
import { hostile } from '../support/scene.js';

const page = readFileSync('docs/ocean.md', 'utf8').split('\n');
const row = (title) =>
  page
    .find((line) => line.startsWith(`| ${title} `))
    .split('|')
    .slice(2, -1)
    .map(Number);
const expectRow = (title, figures) =>
  expect(figures).toEqual(row(title).map((nm) => expect.closeTo(nm, -0.1)));
const of = (design, fields) => (pos) => fleet('it', design, { pos, off: ['ais', 'lights'], ...fields });

test.each([
  ['Skiff', of('skiff')],
  ['Fishing boat', of('fishingBoat')],
  ['Missile boat', of('missileBoat')],
  ['Frigate', of('frigate')],
  ['Tanker', of('tanker')],
  ['Sea-skimming missile', (pos) => hostile('it', { pos, domain: 'missile' })],
  ['Strike aircraft at 100 ft', of('strikeAircraft', { domain: 'air', alt: 100 })],
  ['Strike aircraft at 20,000 ft', of('strikeAircraft', { domain: 'air', alt: 20000 })],
])('%s', (title, place) => {
  const ownship = { off: ['radar', 'ciws'] };
  const scenes = [
    {},
    { environment: { seaState: 5 } },
    { ownship },
    { ownship, environment: { light: 'night' } },
  ];
  expectRow(
    title,
    scenes.map((fields) => reachOn(place, fields)),
  );
});

test.each([
  ['At 4 kt, above the layer', 4, -100],
  ['At 14 kt, above the layer', 14, -100],
  ['At 4 kt, below it', 4, -400],
  ['At 14 kt, below it', 14, -400],
])('%s', (title, speed, alt) => {
  const place = of('dieselSubmarine', { domain: 'subsurface', alt, speed, behavior: { kind: 'cruise' } });
  expectRow(
    title,
    [5, 15, 30].map((own) => reachOn(place, { ownship: { speed: own } }, 40)),
  );
});
