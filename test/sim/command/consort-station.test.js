import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createGame, loadMission, loadTheatre } from '../../../src/index.js';
import { give, ofType, run } from '../../support/scene.js';

const example = JSON.parse(readFileSync('examples/second-aspect.json', 'utf8'));

function withConsort(nodes = []) {
  const game = createGame(
    loadMission(JSON.stringify({ ...example, nodes: [...example.nodes, ...nodes] })).mission,
  );
  run(game, 5);
  const { number } = game.picture().tracks.find(({ consort }) => consort);
  return { game, track: number, stations: () => game.picture().stations };
}

const replies = (game) =>
  ofType(run(game, 0.2), 'call').flatMap(({ text }) => (text.includes('acknowledges') ? text : []));

test('a station is in the picture from the moment it is ordered until she is released, and she answers both', () => {
  const { game, track, stations } = withConsort();
  give(game, 'station', { track, pos: { x: 9, y: 4 } });
  expect(stations()).toEqual([{ track, x: 9, y: 4 }]);
  expect(replies(game)).toEqual(['PLOVER acknowledges, and will take that station.']);
  expect(game.fork().picture().stations).toEqual([{ track, x: 9, y: 4 }]);
  give(game, 'station', { track });
  expect(stations()).toEqual([]);
  expect(replies(game)).toEqual(['PLOVER acknowledges, and is going back to her own task.']);
  expect(stations()).toEqual([]);
});

test('one given by bearing and range goes along with the ship', () => {
  const { game, track, stations } = withConsort();
  give(game, 'station', { track, bearing: 0, nm: 3 });
  give(game, 'setSpeed', { speed: 200 });
  const before = stations();
  run(game, 20);
  const { x, y } = game.picture().ownship;
  expect(stations()).toEqual([{ track, x, y: y + 3 }]);
  expect(stations()).not.toEqual(before);
});

test('it lapses when the mission gives her a new captain', () => {
  const { doctrine } = example.contacts.find(({ id }) => id === 'plover');
  const effects = [{ orderContact: { id: 'plover', doctrine } }];
  const { speaker } = example.nodes[0];
  const { game, track, stations } = withConsort([
    { id: 'relief', speaker, text: 'Aye.', trigger: { timeAfter: 8 }, effects },
  ]);
  give(game, 'station', { track, pos: { x: 9, y: 4 } });
  run(game, 1);
  expect(stations()).toHaveLength(1);
  run(game, 40);
  expect(stations()).toEqual([]);
});

test('a theatre that has no calls for it still loads', () => {
  const space = JSON.parse(readFileSync('theatres/space.json', 'utf8'));
  delete space.crew.calls.consortStationed;
  delete space.crew.calls.consortReleased;
  expect(loadTheatre(JSON.stringify(space)).theatre.crew.calls.consortStationed).toEqual([]);
});
