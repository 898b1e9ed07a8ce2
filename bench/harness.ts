import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { execa } from 'execa';
import { createFixture } from '../test/fixture.ts';

/** Runs both subjects of a comparison: the built CLI, and a shell script that calls the same Claude Code binary. */

const sdkRequire = createRequire(import.meta.resolve('@anthropic-ai/claude-agent-sdk'));
const CLAUDE_PATH = sdkRequire.resolve(`@anthropic-ai/claude-agent-sdk-${process.platform}-${process.arch}/claude`);

export async function withFixture(options, callback) {
  const fixture = await createFixture(options);
  try {
    return await callback(fixture);
  } finally {
    await fixture.close();
  }
}

/**
 * In `script`, `$CLAUDE` is the SDK's bundled binary, and `$FLAGS` allows edits and selects the model that Reins uses.
 */
export const runShellScript = (fixture, script, options) =>
  execa('sh', ['-ec', script], {
    cwd: fixture.project,
    env: { ...fixture.env, CLAUDE: CLAUDE_PATH, FLAGS: '--model sonnet --permission-mode acceptEdits' },
    extendEnv: false,
    ...options,
  });

/**
 * Runs `reins` with `args`, asserts that it succeeds, and resolves to its events. `onEvent` also receives the host's
 * pid.
 */
export async function runToCompletion(fixture, args, onEvent = () => {}) {
  const host = fixture.reins([...args, '--json'], { buffer: { stdout: false } });
  const events = [];
  for await (const line of host) {
    events.push(JSON.parse(line));
    onEvent(events.at(-1), host.pid);
  }
  const { exitCode, stderr } = await host;
  assert.equal(exitCode, 0, stderr.slice(-2000));
  return events;
}
