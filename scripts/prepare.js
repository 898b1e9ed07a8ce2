// Runs as `prepack` for `npm pack` in a checkout, and as `postprepare` after an install in the root directory, which is how
// npm builds a git URL. It is not the `prepare` script, because npm warns when it installs a tarball that declares one.
// It is plain JavaScript with no dependencies, because it may come before set-up.
import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, rmSync } from 'node:fs';

const { npm_config_user_agent: userAgent = '', npm_execpath: npmPath, npm_node_execpath: nodePath } = process.env;

if (userAgent.startsWith('pnpm/')) {
  // node-pty is published without the executable bit on `spawn-helper`, and can't open a terminal on macOS without it.
  for (const arch of ['arm64', 'x64']) {
    const helperPath = `apps/desktop/node_modules/node-pty/prebuilds/darwin-${arch}/spawn-helper`;
    if (existsSync(helperPath)) chmodSync(helperPath, 0o755);
  }
} else {
  // In a clone, npm has just installed the root's packages its own way, which pnpm has no use for.
  if (!existsSync('node_modules/.pnpm')) rmSync('node_modules', { recursive: true, force: true });
  // npm passes `--force` on, with which pnpm would install the optional dependencies of every platform.
  delete process.env.npm_config_force;
  // Redirect to stderr, because stdout is reserved for the tarball's name.
  process.exitCode = spawnSync(nodePath, [npmPath, 'run', 'build'], { stdio: ['ignore', 2, 2] }).status ?? 1;
}
