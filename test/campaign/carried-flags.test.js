import { expect, test } from 'vitest';
import { brief, readCampaign, step } from '../support/campaign.js';

/** The first mission sets `campaign.hurt`, and the second reads that flag. */
function messagesFor(flag, fields = {}, effects = [{ setRoe: { level: 'free' } }]) {
  const events = [{ id: 'recall', trigger: { flag, is: false }, effects }];
  const steps = [step('one', 'hurt.json'), step('two', 'later.json')];
  return readCampaign({ steps, ...fields }, { 'later.json': brief('later', 'A', [], { events }) })
    .diagnostics.filter(({ code }) => code === 'unsetFlag')
    .map(({ message }) => message);
}

test('a flag that an earlier mission sets and carries is no fault', () =>
  expect(messagesFor('campaign.hurt')).toEqual([]));

test('a mission that misspells a carried flag is warned of', () =>
  expect(messagesFor('campaign.hrut')).toEqual([
    '"later.json" reads the flag "campaign.hrut", but no mission of this campaign sets it. Did you mean "campaign.hurt"?',
  ]));

test('so is one that waits for a flag in a campaign that carries none', () =>
  expect(messagesFor('campaign.hurt', { carries: ['damage'] })).toEqual([
    '"later.json" reads the flag "campaign.hurt", but flags do not carry over. Add "flags" to "carries".',
  ]));

test('a mission that sets the flag itself needs nothing carried', () =>
  expect(
    messagesFor('campaign.own', { carries: ['damage'] }, [{ setFlag: { key: 'campaign.own' } }]),
  ).toEqual([]));
