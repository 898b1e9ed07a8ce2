import { defineConfig } from '@playwright/test';
import shared from '../../playwright.config.ts';

export default defineConfig(shared, {
  testDir: '.',
  outputDir: '../../test-results/install',
  projects: [
    { name: 'install', testIgnore: 'distribution.spec.ts', timeout: 240_000 },
    { name: 'distribution', testMatch: 'distribution.spec.ts', timeout: 900_000 },
  ],
});
