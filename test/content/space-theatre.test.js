// What must stay true of the shipped space theatre, however its figures are tuned.
import { describe, expect, test } from 'vitest';
import { load, ofType, run, start } from '../support/scene.js';

const meta = { theatre: 'space', durationLimit: 4000 };
const { theatre } = load({ meta });
const stock = [...theatre.gear.values()];

test('it has six hulls, each with a design', () => {
  const built = [...theatre.designs.values()].map(({ hull }) => hull.id);
  expect(built).toEqual(
    expect.arrayContaining(['scout', 'corvette', 'raider', 'hauler', 'cruiser', 'station']),
  );
});

test('six makers sell gear, and three or more of them sell targeting', () => {
  const makersOf = (items) => new Set(items.flatMap(({ maker }) => maker ?? []));
  expect(makersOf(stock).size).toBeGreaterThanOrEqual(6);
  expect(makersOf(stock.filter(({ kind }) => kind === 'targeting')).size).toBeGreaterThanOrEqual(3);
});

test('it has gear of every kind that space uses', () => {
  const plant = ['compartment', 'thruster', 'reactor', 'capacitor', 'radiator', 'heatSink', 'vent'];
  const rest = [
    'imager',
    'pinger',
    'listener',
    'director',
    'weapon',
    'targeting',
    'transponder',
    'suppressor',
    'disguise',
    'jammer',
    'deployer',
  ];
  expect(stock.map(({ kind }) => kind)).toEqual(expect.arrayContaining([...plant, ...rest]));
});

const bodies = stock.flatMap(({ body }) => body ?? []);

describe.each([...theatre.designs.keys()].filter((id) => !bodies.includes(id)))('a %s', (design) => {
  test('idles for an hour with her radiators open, and nothing stops or starves', () => {
    const game = start({ meta, ownship: { design } });
    expect(ofType(run(game, 3600), 'item-stopped')).toEqual([]);
    expect(game.picture().ownship.plant.gear.filter(({ wrecked, supply }) => wrecked || supply < 1)).toEqual(
      [],
    );
  });

  test('can run cold for between 3 and 25 minutes', () => {
    const [first] = ofType(
      run(start({ meta, ownship: { design, off: ['radiator'] } }), 25 * 60),
      'item-stopped',
    );
    expect(first?.time).toBeGreaterThanOrEqual(3 * 60);
  });
});
