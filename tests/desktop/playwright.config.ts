import { defineConfig } from '@playwright/test';

export default defineConfig({
  globalSetup: './runtime.ts',
  outputDir: '../../test-results/desktop',
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  timeout: 120_000,
  expect: { timeout: 20_000 },
});
