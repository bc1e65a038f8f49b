// Firefox and WebKit as Debian ships them, which Playwright cannot drive. Each gives the same few moves.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import puppeteer from 'puppeteer-core';
import { Builder } from 'selenium-webdriver';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { findProgram } from './programs.js';

const SIZE = { width: 1440, height: 900 };
const START_MS = 60_000;

async function firefox() {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findProgram('FIREFOX', 'firefox-esr', 'firefox'),
    defaultViewport: SIZE,
    timeout: START_MS,
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (script, argument) => page.evaluate(script, argument),
    click: ({ x, y }) => page.mouse.click(x, y),
    close: () => browser.close(),
  };
}

async function webkit() {
  const port = await findFreePort('127.0.0.1');
  const url = `http://127.0.0.1:${port}`;
  // It has no headless mode. A process group of its own lets the display be stopped with it.
  const server = spawn(
    'xvfb-run',
    ['-a', '-s', `-screen 0 ${SIZE.width}x${SIZE.height}x24`, 'WebKitWebDriver', `--port=${port}`],
    { detached: true, stdio: 'ignore' },
  );
  await once(server, 'spawn');
  const stop = () => process.kill(-server.pid);
  try {
    await waitForServer(url, START_MS);
    const driver = await new Builder()
      .usingServer(url)
      .withCapabilities({ browserName: 'MiniBrowser' })
      .build();
    await driver.manage().window().setRect(SIZE);
    return {
      goto: (address) => driver.get(address),
      evaluate: (script, argument) => driver.executeScript(script, argument),
      click: ({ x, y }) => driver.actions().move({ x, y, duration: 0 }).click().perform(),
      close: () => driver.quit().finally(stop),
    };
  } catch (thrown) {
    stop();
    throw thrown;
  }
}

export const DRIVERS = { Firefox: firefox, WebKit: webkit };
