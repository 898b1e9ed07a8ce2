import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'apps/desktop/test',
  testMatch: '*.spec.ts',
  timeout: 90_000,
  expect: { timeout: 30_000 },
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
});
