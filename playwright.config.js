import { defineConfig } from '@playwright/test';
import { launchOptions } from './test/browser/chromium.js';

export default defineConfig({
  testDir: 'test/browser',
  testMatch: '*.spec.js',
  forbidOnly: true,
  workers: 1,
  // These games run against the wall clock. A test that passes only the second time is listed as flaky: find out why.
  retries: 1,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: { viewport: { width: 1440, height: 900 }, actionTimeout: 30_000, launchOptions },
});
