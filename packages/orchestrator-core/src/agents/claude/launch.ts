import type { ChildProcess } from 'node:child_process';
import { PassThrough } from 'node:stream';
import type { Options, Query, SDKUserMessage } from '@anthropic-ai/claude-agent-sdk';
import { waitAtMost } from '../../common/clock.ts';
import type { LaunchOptions } from '../driver.ts';
import { getCredentialVariables } from './credentials.ts';
import { resolveBundledClaudePath } from './executable.ts';

const EXIT_GRACE_MS = 1000;
const START_TIMEOUT_MS = 30_000;

export interface ClaudeChildProcess {
  query: Query;
  send(message: SDKUserMessage): void;
  /** Returns the exit status, for a process that produced no result. */
  getExitStatus(): { stderr: string; hasExited: boolean; wasKilled: boolean };
  /** Terminates the process immediately. SIGTERM still lets it save its cost. */
  kill(): Promise<void>;
  /** Waits for the process to exit, and then terminates any remaining processes in its scope. */
  close(): Promise<void>;
}

/** Imports the SDK on demand. The import would take a third of the time of a command that starts no session. */
export const loadSdk = () => import('@anthropic-ai/claude-agent-sdk');
export type Sdk = Awaited<ReturnType<typeof loadSdk>>;

export const resolveClaudeProgram = (launch: LaunchOptions): { file: string; env: NodeJS.ProcessEnv } => ({
  file: launch.settings.claudePath || resolveBundledClaudePath(),
  env: {
    ...launch.env,
    ...getCredentialVariables(launch),
    ...(launch.settings.ignoreApiKey && { ANTHROPIC_API_KEY: undefined }),
  },
});

/**
 * The API key to pass on a file descriptor, which also hides it from hooks and MCP servers. Windows has no such
 * descriptors, and a `claudePath` may be a wrapper that closes them.
 */
function getDescriptorKey({ withheldCredentials, settings }: LaunchOptions): string | undefined {
  const isSupported = process.platform !== 'win32' && !settings.claudePath;
  return isSupported && !settings.ignoreApiKey ? withheldCredentials?.values.ANTHROPIC_API_KEY : undefined;
}

/** Spawns Claude Code with streaming input inside `launch.scope`, which can terminate it and all its descendants. */
export function spawnClaude(sdk: Sdk, launch: LaunchOptions, options: Options): ClaudeChildProcess {
  const { cwd, scope } = launch;
  const { file, env } = resolveClaudeProgram(launch);
  const apiKey = getDescriptorKey(launch);
  const input = new PassThrough({ objectMode: true });
  const exit = Promise.withResolvers<unknown>();
  let child: ChildProcess | undefined;
  let stderr = '';

  const query = sdk.query({
    prompt: input,
    options: {
      ...options,
      cwd,
      env: apiKey ? { ...env, ANTHROPIC_API_KEY: undefined, CLAUDE_CODE_API_KEY_FILE_DESCRIPTOR: '3' } : env,
      pathToClaudeCodeExecutable: file,
      settingsDelivery: 'initialize',
      spawnClaudeCodeProcess({ command, args, cwd, env }) {
        const childProcess = scope.spawn(command, args, { cwd, env, descriptorInput: apiKey });
        childProcess.stderr.setEncoding('utf8').on('data', (text) => {
          stderr = (stderr + text).slice(-1000);
        });
        child = childProcess.once('exit', exit.resolve).once('error', exit.resolve);
        return childProcess;
      },
    },
  });

  return {
    query,
    send: (message) => input.write(message),
    getExitStatus: () => ({
      stderr: stderr.trim(),
      hasExited: child?.exitCode !== null || child.signalCode !== null,
      wasKilled: Boolean(child?.signalCode) || (child?.exitCode ?? 0) > 128,
    }),
    kill: scope.end,
    async close() {
      input.end();
      child?.stdin?.end();
      await waitAtMost(exit.promise, EXIT_GRACE_MS);
      await scope.end();
      query.close();
    },
  };
}

/** Launches Claude Code for metadata queries only, with hooks and MCP servers disabled. */
export const launchForInspection = async (launch: LaunchOptions, options: Options) =>
  spawnClaude(await loadSdk(), launch, { ...options, strictMcpConfig: true, settings: { disableAllHooks: true } });

/** Waits for Claude Code's response to a first request. Resolves to undefined after `START_TIMEOUT_MS`. */
export const withStartupTimeout = <Result>(pendingResponse: Promise<Result>) =>
  waitAtMost(pendingResponse, START_TIMEOUT_MS);
