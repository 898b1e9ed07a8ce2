import { existsSync } from 'node:fs';
import { type Clock, toLocalDateTime } from '../common/clock.ts';
import { ReinsError } from '../common/errors.ts';
import { executeCommand } from '../processes/command.ts';
import { GitHubAuthError, GitHubUnavailableError } from './types.ts';

/** All GitHub access goes through the user's `gh` CLI and its existing login. */

const GH_TIMEOUT_MS = 60_000;
const AUTH_REQUIRED_EXIT_CODE = 4;
/** The delay that GitHub recommends when a rate-limit response specifies no retry time. */
const DEFAULT_RETRY_AFTER_MS = 60_000;
const OUTAGE_PATTERN =
  /HTTP 5\d\d|error connecting|(dial|read|write) (tcp|unix)|\bEOF\b|connection reset|server closed|timeout/i;

interface ApiOptions {
  /** Sent as JSON in a POST request. */
  body?: unknown;
  /** HTTP error statuses that are returned instead of thrown. */
  expectedStatuses?: number[];
  extraArgs?: string[];
}

/** Returns a factory of per-project `gh` clients. Create one per engine: all projects share the rate limit. */
export function createGhRunner(env: NodeJS.ProcessEnv, clock: Clock) {
  let rateLimitError: GitHubUnavailableError | undefined;

  function recordRateLimit(headers: string) {
    const readNumericHeader = (name: string) => Number(new RegExp(`^${name}: *(\\d+)`, 'im').exec(headers)?.[1]);
    const resetAt =
      readNumericHeader('x-ratelimit-remaining') === 0 ? readNumericHeader('x-ratelimit-reset') * 1000 : 0;
    const retryAt = Math.max(
      clock.now() + (readNumericHeader('retry-after') * 1000 || DEFAULT_RETRY_AFTER_MS),
      resetAt || 0,
    );
    const time = toLocalDateTime(retryAt).toPlainTime().toString({ smallestUnit: 'minute' });
    rateLimitError = new GitHubUnavailableError(`GitHub's rate limit is reached until ${time}.`, retryAt);
    return rateLimitError;
  }

  async function runGh(cwd: string, args: string[], input = '') {
    if (rateLimitError?.retryAt && clock.now() < rateLimitError.retryAt) throw rateLimitError;
    const result = await executeCommand('gh', args, {
      cwd,
      input,
      env: {
        ...env,
        GH_PROMPT_DISABLED: '1',
        GH_NO_UPDATE_NOTIFIER: '1',
        CLICOLOR_FORCE: '0',
        GH_FORCE_TTY: '',
        NO_COLOR: '1',
      },
      timeoutMs: GH_TIMEOUT_MS,
    });
    const stdout = result.stdout.replace(/\r?\n$/, '');
    if (result.exitCode === 0) return { stdout };
    if (result.code === 'ENOENT' && existsSync(cwd))
      throw new ReinsError("GitHub's gh command is not installed. Install it, and run: gh auth login", 'conflict');
    const errorOutput = result.stderr.trim() || result.shortMessage || '';
    const failure = `gh ${args.slice(0, args[0] === 'api' ? 1 : 2).join(' ')} failed: ${errorOutput}`;
    if (result.exitCode === AUTH_REQUIRED_EXIT_CODE) throw new GitHubAuthError(failure);
    if (/HTTP 401|Bad credentials/.test(errorOutput))
      throw new GitHubAuthError("GitHub no longer accepts gh's login. Log in again with: gh auth login");
    if (/rate limit|HTTP 429/i.test(errorOutput)) throw recordRateLimit(stdout);
    if (result.timedOut || OUTAGE_PATTERN.test(errorOutput))
      throw new GitHubUnavailableError(`GitHub can't be reached. ${failure}`);
    return { stdout, failure: new ReinsError(failure, 'conflict') };
  }

  return (cwd: string) => ({
    async runCommand(args: string[], input?: string): Promise<string> {
      const { stdout, failure } = await runGh(cwd, args, input);
      if (failure) throw failure;
      return stdout;
    },
    async callApi(host: string, path: string, { body, expectedStatuses = [], extraArgs = [] }: ApiOptions) {
      const args = ['api', path, '--include', `--hostname=${host}`, ...extraArgs, ...(body ? ['--input=-'] : [])];
      const { stdout, failure } = await runGh(cwd, args, JSON.stringify(body));
      const [headerBlock = '', statusCode] = /^HTTP\S+ (\d+).*?(?:\r?\n\r?\n|\s*$)/s.exec(stdout) ?? [];
      if (failure && !expectedStatuses.includes(Number(statusCode))) throw failure;
      return { status: Number(statusCode), body: stdout.slice(headerBlock.length) };
    },
  });
}
