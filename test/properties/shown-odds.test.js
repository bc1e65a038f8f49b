// The chance on the button is the chance that pressing it scores a hit, for every weapon that the game ships.
import { expect, test } from 'vitest';
import sea from '../../theatres/sea.json' with { type: 'json' };
import space from '../../theatres/space.json' with { type: 'json' };
import { createGame, recordGame } from '../../src/index.js';
import { expectChance } from '../support/chance.js';
import { give, hostile, load, north, ofType, release, run, seeds, track } from '../support/scene.js';

const GAMES = 150;

const orderedWeapons = ({ gear }) =>
  Object.entries(gear).filter(([, { kind, pointDefence }]) => kind === 'weapon' && !pointDefence);

const SEA_CASES = sea.designs[sea.ownship.design].fit.flatMap(({ id, gear }) =>
  orderedWeapons(sea)
    .filter(([gearId]) => gearId === gear)
    .flatMap(([, { killChance, reachNm, minRangeNm = 0 }]) =>
      Object.keys(killChance).map((domain) => ({
        name: `${id} at a ${domain} target`,
        weapon: id,
        ownship: { magazines: { tomahawk: 1 } },
        contacts: [
          hostile('mark', {
            domain,
            alt: domain === 'air' ? 9000 : 0,
            hp: 9999,
            pos: north(Math.max(2 * minRangeNm, Math.min(4, reachNm))),
          }),
        ],
      })),
    ),
);

/** Each space weapon is tried as a corvette's only one, in a tool's place so that any will fit, against an unarmed hauler. */
function spaceCase([id, weapon]) {
  const theatre = structuredClone(space);
  theatre.gear.trial = { ...weapon, hardpoint: undefined, shape: ['#'] };
  theatre.designs.corvette.fit = space.designs.corvette.fit
    .filter(({ gear }) => space.gear[gear].kind !== 'weapon')
    .map((fitting) => (fitting.id === 'jammer' ? { ...fitting, id: 'trial', gear: 'trial' } : fitting));
  const speedKt = weapon.projectile?.speedKt;
  const rangeNm =
    speedKt === 0
      ? weapon.blastNm / 2
      : Math.max(2 * (weapon.minRangeNm ?? 0), Math.min(12, weapon.reachNm / 2));
  return {
    name: id,
    weapon: 'trial',
    meta: { theatre },
    contacts: [hostile('mark', { domain: 'ship', design: 'hauler', hp: 9999, pos: north(rangeNm) })],
  };
}

function takeAim(mission, weapon, seed, create = createGame) {
  const game = create(mission, { seed });
  run(game, 12);
  give(game, 'select', { track: track(game).number });
  if (give(game, 'lock').ok) run(game, 15);
  return { game, shown: game.picture().rail.weapons.find((offer) => offer.weapon === weapon) };
}

function fire(game, weapon) {
  expect(give(game, 'engage', { weapon })).toEqual({ ok: true });
  for (let seconds = 0; seconds < 900; seconds += 5) {
    const [landed] = ofType(run(game, 5), 'shot-landed');
    if (landed) return landed.hit;
  }
  return false;
}

test.each([...SEA_CASES, ...orderedWeapons(space).map(spaceCase)])(
  '$name',
  ({ weapon, meta, ownship, contacts }) => {
    const mission = load({ meta, ownship, contacts, nodes: [release('mark')] });
    const { game, shown } = takeAim(mission, weapon, '1', recordGame);
    fire(game, weapon);
    const [logged] = game.recording().log.shots;
    expect(logged.reckoned).toBeCloseTo(shown.odds, 2);
    expect(logged.chance ?? shown.odds).toBeCloseTo(shown.odds, 1);
    expectChance(
      seeds(GAMES).map((seed) => fire(takeAim(mission, weapon, seed).game, weapon)),
      shown.odds,
    );
  },
);
