import { defineConfig } from 'tsdown';

/**
 * Bundles the CLI, and the scripts that both the CLI and the app spawn. Only the root package's dependencies are
 * external.
 */
export default defineConfig({
  entry: {
    reins: 'apps/cli/src/main.ts',
    watchdog: 'packages/orchestrator-core/src/watchdog.ts',
    'result-tool': 'packages/orchestrator-core/src/agents/acp/result-tool.ts',
    reader: 'packages/orchestrator-core/src/journal/search/reader-thread.ts',
  },
  fixedExtension: false,
  // The main file of jsonc-parser loads its modules in a way that bundlers can't resolve statically.
  alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' },
  deps: { onlyBundle: false },
});
