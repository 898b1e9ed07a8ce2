// Installs the dependencies with pnpm, and passes its arguments on. It must run on an old Node, before any install.
import { spawnSync } from 'node:child_process';

const PNPM = 'pnpm@12.32.0';

// This is the user's Node. The `node` on the PATH may come from an outdated `node_modules/.bin`.
const { npm_node_execpath: node, npm_execpath: npm } = process.env;

function runNode(...args) {
  const { status } = spawnSync(node, args, { stdio: 'inherit' });
  if (status !== 0) process.exit(status || 1);
}

runNode('apps/cli/bin/require-node.js');
runNode(npm, 'exec', '--yes', '--', PNPM, 'install', '--frozen-lockfile', ...process.argv.slice(2));
