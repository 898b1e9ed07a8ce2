import { existsSync } from 'node:fs';
import { devNull } from 'node:os';
import { ReinsError } from '../common/errors.ts';
import { executeCommand } from '../processes/command.ts';
import { omitParentContext } from '../processes/environment.ts';
import { MAX_OUTPUT_BYTES, type ProcessResult, runInShell } from '../processes/shell-pool.ts';

/**
 * A working tree and its git directory. Both are passed to git, so it never discovers another repository in a parent
 * directory.
 */
export interface Checkout {
  root: string;
  gitDir: string;
}

/** `from` is the starting directory for a command that creates or discovers a repository. */
type GitLocation = Checkout | { from: string };

export type GitEnv = Record<string, string>;

export interface GitOptions {
  /** Non-zero exit codes that are returned instead of thrown. */
  expectedExitCodes?: number[];
  input?: string;
  env?: GitEnv;
  /** Runs git with the user's hooks and terminal. By default, git runs as an internal command with neither. */
  asUser?: boolean;
  /** Applies only with `asUser`, the only mode in which git may wait on the network. */
  timeoutMs?: number;
}

const INTERNAL_CONFIG_ARGS = [
  `core.hooksPath=${devNull}`,
  'core.quotePath=false',
  'core.safecrlf=false',
  'submodule.recurse=false',
  'maintenance.auto=false',
  // Deleting any ref takes the packed-refs lock, and git's default timeout of 1 s is too short on a busy machine.
  'core.packedRefsTimeout=10000',
  // A worktree's path is longer than its checkout's, and git for Windows otherwise limits paths to 260 characters.
  'core.longpaths=true',
].flatMap((setting) => ['-c', setting]);

const COMMAND_NOT_FOUND_EXIT_CODE = 127;

/** Cached at the first command, because copying the environment adds 10% to the duration of a git command. */
let inheritedEnv: NodeJS.ProcessEnv | undefined;

const getWorkingDirectory = (location: GitLocation) => ('from' in location ? location.from : location.root);

async function spawnGit(
  location: GitLocation,
  args: string[],
  { input = '', env: extraEnv, asUser, timeoutMs }: GitOptions,
): Promise<ProcessResult> {
  inheritedEnv ??= omitParentContext(process.env);
  const env = { GIT_OPTIONAL_LOCKS: '0', ...extraEnv };
  // The user's hooks would inherit these as GIT_DIR, which they don't expect.
  const repositoryArgs =
    'gitDir' in location && !asUser ? [`--git-dir=${location.gitDir}`, `--work-tree=${location.root}`] : [];
  const configArgs = asUser ? [] : INTERNAL_CONFIG_ARGS;
  const fullArgs = ['-C', getWorkingDirectory(location), ...repositoryArgs, ...configArgs, ...args];
  if (!asUser && process.platform !== 'win32')
    return runInShell({ file: 'git', args: fullArgs, input, inheritedEnv, env });
  const options = { input, env: { ...inheritedEnv, ...env }, timeoutMs, maxBuffer: MAX_OUTPUT_BYTES };
  const { exitCode, code, stdout, stderr, shortMessage = '' } = await executeCommand('git', fullArgs, options);
  return {
    exitCode: code === 'ENOENT' ? COMMAND_NOT_FOUND_EXIT_CODE : exitCode,
    stdout,
    stderr: exitCode === undefined ? shortMessage : stderr,
  };
}

export async function tryRunGit(location: GitLocation, args: string[], options: GitOptions = {}) {
  const cwd = getWorkingDirectory(location);
  const { exitCode = -1, ...output } = await spawnGit(location, args, options);
  const [stdout, stderr] = [stripFinalNewline(output.stdout), stripFinalNewline(output.stderr)];
  if (exitCode !== 0 && !existsSync(cwd)) throw new ReinsError(`The directory ${cwd} no longer exists.`);
  if (exitCode === 0 || options.expectedExitCodes?.includes(exitCode)) return { ok: exitCode === 0, stdout, stderr };
  if (exitCode === COMMAND_NOT_FOUND_EXIT_CODE)
    throw new ReinsError('git is not installed, or not on the PATH. Install git 2.38 or newer.');
  throw new ReinsError(`git ${args[0]} failed in ${cwd}: ${stderr.trim() || `exit ${exitCode}`}`, 'internal');
}

const stripFinalNewline = (text: string) => text.replace(/\r?\n$/, '');

export const runGit = async (location: GitLocation, args: string[], options?: GitOptions) =>
  (await tryRunGit(location, args, options)).stdout;

/** Splits the NUL-separated output of a command that is run with `-z`. */
export const readGitFields = async (location: GitLocation, args: string[], options?: GitOptions) =>
  (await runGit(location, args, options)).split('\0').filter(Boolean);

export const readGitLines = async (checkout: Checkout, args: string[], options?: GitOptions) =>
  (await runGit(checkout, args, options)).split('\n').filter(Boolean);

/** Passes `files` as literal pathspecs on stdin, so any count and any name is safe. Does nothing if there are none. */
export async function runGitOnFiles(checkout: Checkout, args: string[], files: string[], env?: GitEnv) {
  if (files.length === 0) return;
  await runGit(checkout, [...args, '--pathspec-from-file=-', '--pathspec-file-nul'], {
    input: files.join('\0'),
    env: { ...env, GIT_LITERAL_PATHSPECS: '1' },
  });
}

export const readGitConfig = (checkout: Checkout, ...args: string[]) =>
  runGit(checkout, ['config', ...args], { expectedExitCodes: [1] });
