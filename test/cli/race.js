// A race of a minute, and the bots that the command line's tests give it to.
import { fleet } from '../support/ocean.js';
import { north } from '../support/scene.js';
import { folderWith, horizon, mission } from './support.js';

export const FILES = {
  'race.json': mission('race', {
    meta: { theatre: 'ocean', durationLimit: 60 },
    ownship: { design: 'missileBoat', speed: 0 },
    contacts: [fleet('rival', 'missileBoat', { pos: north(3), faction: 'red' })],
    events: [
      {
        id: 'ours',
        trigger: { ownshipWithin: { pos: north(1), nm: 0.9 } },
        effects: [{ endMission: 'won' }],
      },
    ],
    outcomes: [
      { id: 'won', rating: 'A', title: 'Won', condition: { eventFired: 'ours' }, debrief: '.' },
      { id: 'over', rating: 'D', title: 'Over', condition: { always: true }, debrief: '.' },
    ],
  }),
  'fast.mjs': `export default (seat) => () => void seat.order({ intent: 'order:setSpeed', payload: { speed: 30 } });`,
  'still.mjs': 'export default () => () => {};',
  'faulty.mjs': 'export default () => (time) => {\n  if (time === 3) null.speed;\n};',
  'misspelt.mjs': `export default (seat) => () => {
    seat.order({ intent: 'order:setSped', payload: { speed: 30 } });
    seat.order({ intent: 'order:esm', payload: { track: 99 } });
  };`,
  'typo.mjs': 'export default ( => {',
  'nothing.mjs': 'export const bot = 1;',
};

export const json = async (args, folder = folderWith(FILES)) =>
  JSON.parse((await horizon([...args, '--json'], folder)).stdout);
