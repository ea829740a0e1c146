import { defineConfig } from '@playwright/test';
import { launchOptions } from './tests/support/browser';

// Not the app's own port, so that the tests can run while it is open.
const port = Number(process.env.STRATEGIKON_TEST_PORT ?? 24601);
const baseURL = `http://127.0.0.1:${port}`;

export default defineConfig({
  testDir: 'tests/e2e',
  workers: 2,
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  timeout: 120_000,
  expect: { timeout: 10_000 },
  use: {
    baseURL,
    actionTimeout: 20_000,
    viewport: { width: 1440, height: 900 },
    launchOptions: launchOptions(),
    screenshot: 'only-on-failure',
  },
  webServer: { command: `node out/cli/strategikon.js web --no-open --port ${port}`, url: baseURL },
});
