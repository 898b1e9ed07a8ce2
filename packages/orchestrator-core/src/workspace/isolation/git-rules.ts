import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { writeFileAtomic } from '../../common/atomic-write.ts';
import { type ConfigEntry, formatConfig } from '../../git/config-file.ts';
import { readGitConfig } from '../../git/git.ts';
import { getCommonDir } from '../../git/git-directory.ts';
import { formatGitRules, GIT_RULES_DIRECTORY, withoutGitRules } from '../../processes/git-rules.ts';
import { getRunDirectory, type WorkspacePaths } from '../workspace-paths.ts';
import { BLOCKED_PUSH_MESSAGE, BLOCKED_PUSH_SCHEME, getWrapperDirectory, WRAPPER_SCRIPTS } from './git-wrapper.ts';
import { getRedirectVariables, listGlobalIncludes } from './global-config.ts';
import { IGNORE_BROKEN_REFS } from './mirrored-refs.ts';

/** Git config files that a run's agents and commands get through their environment. */

/** Git prints this file name in its error, so it says what is wrong. */
const INVALID_CONFIG_FILE_NAME = "Reins blocks git in the user's checkout. Run git in the working directory";

const getRulesDirectory = ({ repository, runId }: WorkspacePaths) =>
  join(getRunDirectory(repository, runId), GIT_RULES_DIRECTORY);

/** Returns the environment for a run's agents and commands in the workspace that `paths` describes. */
export function isolateEnvironment(
  env: NodeJS.ProcessEnv,
  paths: WorkspacePaths,
  { allowPush = false } = {},
): NodeJS.ProcessEnv {
  const ruleNames = [...(allowPush ? [] : ['push']), ...(paths.worktree ? ['checkout'] : [])];
  const [rulesDirectory, wrapperDirectory] = [getRulesDirectory(paths), getWrapperDirectory(paths.dataDirectory)];
  const files = ruleNames.map((name) => join(rulesDirectory, name));
  const baseEnv = withoutGitRules(env);
  // Windows can't execute the wrapper, and without it the redirect would also apply to a scratch HOME.
  const canWrap = process.platform !== 'win32' && baseEnv.PATH && !wrapperDirectory.includes(delimiter);
  return {
    ...baseEnv,
    GIT_CONFIG_PARAMETERS: formatGitRules(baseEnv, files) || undefined,
    ...(canWrap && {
      PATH: wrapperDirectory + delimiter + baseEnv.PATH,
      ...getRedirectVariables(baseEnv, paths.hostEnv, join(rulesDirectory, 'global')),
    }),
    ...(paths.worktree && IGNORE_BROKEN_REFS),
    REINS_CHECKOUT: paths.repository.root,
  };
}

const toForwardSlashes = (path: string) => path.replaceAll(sep, '/');

/** Includes `file` in the repository at `gitDir` or, if `suffix` is a slash, in all below it. */
function includeForGitDir(gitDir: string, suffix: string, file: string): ConfigEntry {
  const pattern = toForwardSlashes(gitDir).replace(/[*?[\]\\]/g, '\\$&');
  return { section: 'includeIf', subsection: `gitdir:${pattern}${suffix}`, key: 'path', value: file };
}

const rewritePushUrl = (prefix: string, replacement = `${BLOCKED_PUSH_SCHEME}://`): ConfigEntry => ({
  section: 'url',
  subsection: replacement,
  key: 'pushInsteadOf',
  value: prefix,
});

async function buildRules({ repository, runId, hostEnv }: WorkspacePaths): Promise<Record<string, ConfigEntry[]>> {
  const [commonDir, runDirectory] = [getCommonDir(repository), getRunDirectory(repository, runId)];
  const config = await readGitConfig(repository, '-z', '--get-regexp', '^remote\\..*\\.(push)?url$');
  const remotes = config.split('\0').flatMap((entry) => {
    const [key = '', url] = entry.split('\n');
    return url ? { url, isPushUrl: key.endsWith('.pushurl') } : [];
  });
  const toUrls = (path: string) => [path, `file://${path}`, pathToFileURL(path).href];
  const repositoryUrls = [repository.root, commonDir].flatMap(toUrls);
  // `pushInsteadOf` doesn't apply to an explicit `pushurl`.
  const pushRuleFile = remotes.some(({ isPushUrl }) => isPushUrl) ? 'push-all' : 'push-network';
  return {
    // For every repository, such as another clone of the same remote. The longest matching prefix wins.
    push: [
      ...[...remotes.map(({ url }) => url), ...repositoryUrls].map((url) => rewritePushUrl(url)),
      includeForGitDir(commonDir, '', pushRuleFile),
      includeForGitDir(join(commonDir, 'worktrees'), '/', pushRuleFile),
      includeForGitDir(runDirectory, '/', pushRuleFile),
      includeForGitDir(commonDir, '/**/modules/', 'push-all'),
      includeForGitDir(repository.submoduleStoreRoot, '/', 'push-all'),
    ],
    // Tests may push to a local temporary repository.
    'push-network': [
      rewritePushUrl(''),
      ...new Set(['/', 'file://', toForwardSlashes(tmpdir())]).values().map((prefix) => rewritePushUrl(prefix, prefix)),
    ],
    // Only `git push` reads this key, and it fails on an invalid value.
    'push-all': [{ section: 'push', key: 'recurseSubmodules', value: `\n${BLOCKED_PUSH_MESSAGE}` }],
    'user-global': listGlobalIncludes(hostEnv),
    checkout: [
      includeForGitDir(commonDir, '', INVALID_CONFIG_FILE_NAME),
      ...['worktrees', 'modules'].map((name) => includeForGitDir(join(commonDir, name), '/', INVALID_CONFIG_FILE_NAME)),
    ],
  };
}

export const hasGitRules = (paths: WorkspacePaths) => existsSync(join(getRulesDirectory(paths), 'checkout'));

/** Writes the files that `isolateEnvironment` references. Git ignores a missing one, so call it before any command. */
export async function writeGitRules(paths: WorkspacePaths) {
  const directory = getRulesDirectory(paths);
  const rules = Object.entries(await buildRules(paths)).map(([name, entries]) => [name, formatConfig(entries)]);
  writeChangedFiles(getWrapperDirectory(paths.dataDirectory), WRAPPER_SCRIPTS, 0o755);
  // Written once, because it also holds the run's own `git config --global` values.
  if (!existsSync(join(directory, 'global')))
    writeChangedFiles(directory, { global: formatConfig([{ section: 'include', key: 'path', value: 'user-global' }]) });
  writeChangedFiles(directory, { [INVALID_CONFIG_FILE_NAME]: '[invalid\n', ...Object.fromEntries(rules) });
}

function writeChangedFiles(directory: string, textsByName: Record<string, string>, mode?: number) {
  mkdirSync(directory, { recursive: true });
  for (const [name, text] of Object.entries(textsByName)) {
    const file = join(directory, name);
    if (!existsSync(file) || readFileSync(file, 'utf8') !== text) writeFileAtomic(file, text, { flush: false, mode });
  }
}
