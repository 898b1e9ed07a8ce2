import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join } from 'node:path';
import type { Check } from '@reins/shared-types';
import { computeJsonDigest } from '../../common/digest.ts';
import { toGitPath } from '../../common/paths.ts';
import type { Context } from '../../context/context.ts';
import { listTree } from '../../git/diff.ts';
import { GITLINK_MODE } from '../../git/submodules.ts';
import { createPathMatcher } from '../../git/untracked.ts';
import { executeCommand } from '../../processes/command.ts';
import { createManifestReader } from '../../projects/manifests.ts';
import { readPackageJson } from '../../projects/node.ts';
import { digestFile } from '../../workspace/file-system.ts';

/** Derives cache keys from the inputs of a setup or a baseline. */

const INSTALL_COMMAND_PATTERN =
  /^(npm (ci|install|i)|pnpm (install|i)|yarn( install)?|bun install)( (?!-g\b|--global|--prefix)--?[\w=-]+)*$/;
const isInstallInput = createPathMatcher([
  '**/{package.json,package-lock.json,npm-shrinkwrap.json,yarn.lock,pnpm-*.yaml,bun.lock,bun.lockb,bunfig.toml}',
  '**/{.npmrc,.yarnrc,.yarnrc.yml,.pnpmfile.*,.yarn,patches,*.prisma,.env}',
]);
const LIFECYCLE_SCRIPTS = [
  'preinstall',
  'install',
  'postinstall',
  'prepublish',
  'preprepare',
  'prepare',
  'postprepare',
];
const SOURCE_INDEPENDENT_SCRIPT_PATTERN = /^(npx )?(husky( install)?|patch-package|simple-git-hooks|lefthook install)$/;
const CACHE_KEY_VARIABLE_PATTERN = /^(PATH|NODE_ENV|NODE_OPTIONS|CI|(npm_config|yarn|pnpm)_.*)$/i;

/**
 * Whether a setup command's result may be cached: a known install, or one that declares its `inputs`. Any other may
 * have side effects outside the worktree, such as creating a database, and so always runs.
 */
export const isCacheableSetup = ({ run = '', inputs }: Check) =>
  inputs !== undefined || INSTALL_COMMAND_PATTERN.test(run.trim());

/** Whether an install builds the project's own source, and so depends on all of its files. */
function hasSourceBuild(root: string, files: string[]): boolean {
  const reader = createManifestReader(root);
  return files.some((file) => {
    const manifest = basename(file) === 'package.json' && readPackageJson(reader, file);
    if (!manifest) return basename(file) === 'binding.gyp';
    const { scripts } = manifest;
    const hasLocalDependency = /"(file:|portal:)|ependencies":\s*\{[^{}]*":\s*"\./.test(reader.readText(file));
    return (
      hasLocalDependency ||
      LIFECYCLE_SCRIPTS.some((name) => scripts[name] && !SOURCE_INDEPENDENT_SCRIPT_PATTERN.test(scripts[name].trim()))
    );
  });
}

/** Creates the cache keys for a worktree that contains only `commit` and the copied files. */
export async function createCacheKeys(context: Context, commit: string) {
  const { workspace, run, env } = context;
  const { root, workdir, repository } = workspace;
  const [entries, nodeVersion] = await Promise.all([
    listTree(repository, commit),
    executeCommand('node', ['--version'], { cwd: workdir, env, timeoutMs: 10_000 }),
  ]);
  const digestIfFile = (file: string) => statSync(file, { throwIfNoEntry: false })?.isFile() && digestFile(file);
  const files = [
    ...entries.map(({ file, mode, type, id }) => ({ file, version: `${mode} ${type} ${id}` })),
    ...run.change.copied.map((file) => ({ file, version: digestIfFile(join(root, file)) })),
  ];
  const variables = Object.entries(env).filter(([name]) => CACHE_KEY_VARIABLE_PATTERN.test(name));
  const userSettings = ['.npmrc', '.yarnrc.yml'].map((name) => digestIfFile(join(env.HOME ?? homedir(), name)));
  const environmentInputs = [run.spec.project, process.arch, nodeVersion.stdout.trim(), variables.sort(), userSettings];
  const toCommandKeys = (commands: Check[]) =>
    commands.map(({ run, serve, url, env, screenshots = [] }) => [run, serve, url, env, ...screenshots]);

  return {
    getSetupKey(commands: Check[]): string {
      const hasInstall = commands.some(({ inputs }) => !inputs);
      const names = files.map(({ file }) => file);
      const matchesNothing = (pattern: string) =>
        !names.map((file) => toGitPath(workdir, join(root, file))).some(createPathMatcher([pattern]));
      // A misspelt pattern must not prevent cache invalidation.
      const dependsOnAllFiles =
        (hasInstall && hasSourceBuild(root, names)) || commands.some(({ inputs }) => inputs?.some(matchesNothing));
      const isDeclaredInput = createPathMatcher(commands.flatMap(({ inputs = [] }) => inputs));
      const inputs = files.filter(
        ({ file, version }) =>
          dependsOnAllFiles ||
          String(version).startsWith(`${GITLINK_MODE} `) ||
          (hasInstall && isInstallInput(file)) ||
          isDeclaredInput(toGitPath(workdir, join(root, file))),
      );
      return computeJsonDigest(['setup', environmentInputs, toCommandKeys(commands), inputs]);
    },
    getBaselineKey: (setup: Check[], checks: Check[]) =>
      computeJsonDigest(['baseline', environmentInputs, toCommandKeys(setup), toCommandKeys(checks), files]),
  };
}

export type CacheKeys = Awaited<ReturnType<typeof createCacheKeys>>;
