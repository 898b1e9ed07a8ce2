import { devNull } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{apps,packages}/*/test/**/*.test.ts'],
    // Most tests start the real Claude Code, on machines with few cores.
    testTimeout: 180_000,
    maxWorkers: 3,
    tags: [
      { name: 'unit', description: 'Needs no build and starts no agent. `npm run test:unit` runs only these.' },
      { name: 'long', description: 'Slow. `npm test` leaves these out, and `npm test -- all` runs them.' },
    ],
    // Each test has its own fixture, so a worker can load the engine once, with Node's native loader.
    isolate: false,
    experimental: { viteModuleRunner: false, nodeLoader: false },
    expect: { poll: { timeout: 90_000, interval: 25 }, requireAssertions: true },
    env: { GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: '1' },
  },
});
