// The smallest campaigns, of missions that end within seconds.
import { loadCampaign } from './engine.js';
import { outcome, scene } from './scene.js';

export const step = (id, file, fields = {}) => ({ id, missions: [{ file }], ...fields });

export const ending = (id) => ({ id, title: id, text: 'It is over.' });

export const campaign = (fields) => ({ schemaVersion: 1, title: 'Tour', briefing: 'Sail.', ...fields });

/** It applies those effects at once, and ends two seconds later with that rating. */
export const brief = (id, rating, effects = [], fields = {}) =>
  scene({
    meta: { id, title: id, durationLimit: 2 },
    events: effects.length > 0 ? [{ id: 'now', trigger: { always: true }, effects }] : [],
    outcomes: [outcome(id, rating, { always: true })],
    ...fields,
  });

export const harm = (amount) => ({ damageOwnship: { zone: 'hull', amount } });

const FILES = {
  'won.json': brief('won', 'A'),
  'lost.json': brief('lost', 'D'),
  'hurt.json': brief('hurt', 'S', [harm(30), { setFlag: { key: 'campaign.hurt' } }]),
  // The mission's own ending comes first, and must not hide that the ship is gone.
  'sunk.json': brief('sunk', 'F', [harm(9999), { endMission: 'sunk' }]),
  'space.json': brief('space', 'A', [], { meta: { theatre: 'space', durationLimit: 2 } }),
};

export function readCampaign(fields, files = {}) {
  const text = JSON.stringify(campaign(fields), null, 1);
  const readBeside = (name) => {
    const file = { ...FILES, ...files }[name];
    if (!file) throw new Error('It is missing.');
    return JSON.stringify(file, null, 1);
  };
  return { text, ...loadCampaign(text, readBeside) };
}

export function openCampaign(fields, files) {
  const { opened, diagnostics } = readCampaign(fields, files);
  if (!opened) throw new Error(diagnostics.map(({ message }) => message).join('\n'));
  return opened;
}
