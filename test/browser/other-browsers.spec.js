import { expect, test } from '@playwright/test';
import { readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { DRIVERS } from './drivers.js';
import { inNode } from './fixtures.js';
import { serve } from './serve.js';

/** The middle of the first button whose name matches, or null. This and the next two run in the page. */
function placeOfButton(pattern) {
  const found = [...document.querySelectorAll('button')].find(
    (each) =>
      each.offsetWidth > 0 && new RegExp(pattern).test(each.getAttribute('aria-label') ?? each.innerText),
  );
  if (!found) return null;
  found.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = found.getBoundingClientRect();
  return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
}

const textAt = (selector) => document.querySelector(selector)?.innerText ?? '';

async function savedBytes() {
  const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await answer(indexedDB.open('horizon-command'));
  const [game] = await answer(database.transaction('games').objectStore('games').getAll());
  return [...game.bytes];
}

let site, driver;

test.afterEach(async () => {
  site?.stop();
  await driver?.close();
  driver = undefined;
});

for (const [name, launch] of Object.entries(DRIVERS)) {
  test(`in ${name}, Strait Transit is played to the hash that Node gives, and reviewed offline`, async () => {
    test.slow();
    site = await serve();
    driver = await launch();
    const text = (selector) => driver.evaluate(textAt, selector);
    async function pressIfShown(pattern) {
      const place = await driver.evaluate(placeOfButton, pattern);
      if (place) await driver.click(place);
      return place !== null;
    }
    const press = (pattern) => expect.poll(() => pressIfShown(pattern), pattern).toBe(true);
    const reload = async () => driver.goto(await driver.evaluate(() => location.href));

    await driver.goto(`${site.url}?mission=01-strait-transit&seed=1`);
    await press('^Take command');
    await press('0003');
    await expect.poll(() => text('[aria-label="Track readout"]')).toContain('0003');
    await press('^IFF');
    await expect.poll(() => text('[aria-label="Track readout"]')).toContain('IFF');
    await reload();
    while (!(await text('.debrief'))) if (!(await pressIfShown('\\(default\\)'))) await pressIfShown('^64×');

    const hash = await text('.colophon code');
    const file = test.info().outputPath('game.horizon');
    writeFileSync(file, Buffer.from(await driver.evaluate(savedBytes)));
    expect(inNode('replay', file)).toMatchObject({ verified: true, ended: true, hash });
    expect(await text('.colophon pre')).toMatch(/^horizon run 01-strait-transit --seed 1 --deal /);
    const { orders } = JSON.parse(gunzipSync(readFileSync(file)));
    expect(orders.map(({ intent }) => intent)).toContain('order:iff');

    await expect
      .poll(() => driver.evaluate(() => navigator.serviceWorker.controller?.state))
      .toBe('activated');
    site.stop();
    await reload();
    await expect.poll(() => text('.colophon code')).toBe(hash);
  });
}
