import { execFileSync, spawnSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { execa } from 'execa';
import { createScriptedEnvironment, startScriptedModel } from '../packages/scripted-model/src/index.ts';

export const REPOSITORY_ROOT = join(import.meta.dirname, '..');

/** One for each user, because `nobody` can't write to the default directory once root has created it. */
const COMPILE_CACHE_DIRECTORY = join(tmpdir(), `reins-compile-cache-${process.getuid?.()}`);

/** The environment of a command that is killed at the points in `$TEST_ROOT/crash-at.json`. */
export const CRASH_ENV = { NODE_OPTIONS: `--import=${pathToFileURL(join(REPOSITORY_ROOT, 'test/crash-at.js'))}` };

const COMMIT_COMMAND = 'git add --all; git -c maintenance.auto=false commit --quiet --allow-empty -m "By hand"';

export function writeFiles(directory, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(directory, name)), { recursive: true });
    writeFileSync(join(directory, name), content);
  }
}

/** Pre-answers the onboarding prompts that interactive Claude Code shows once. */
export const skipClaudeOnboarding = ({ env, project }) =>
  writeFiles(env.CLAUDE_CONFIG_DIR, {
    '.claude.json': JSON.stringify({
      hasCompletedOnboarding: true,
      customApiKeyResponses: { approved: [env.ANTHROPIC_API_KEY], rejected: [] },
      projects: { [project]: { hasTrustDialogAccepted: true } },
    }),
  });

/**
 * Creates a scratch project, data directory and home, with a scripted model on loopback. A process started with `env`
 * inherits only PATH from this machine.
 */
export async function createFixture({
  script = () => ({ text: 'Done.' }),
  files = {},
  env: extraEnv = {},
  commit = true,
  data = 'data',
  project: projectName = 'shop',
} = {}) {
  const base = realpathSync(mkdtempSync(join(tmpdir(), 'reins test ü-')));
  const [project, home] = [projectName, 'home'].map((name) => join(base, name));
  const requests = [];
  const model = await startScriptedModel(
    (conversation) => fixture.script(conversation),
    (request) => requests.push(request),
  );
  const defaultEnv = { ...createScriptedEnvironment(model.url, home), REINS_HOME: join(base, data), TEST_ROOT: base };
  const env = { ...defaultEnv, ...(typeof extraEnv === 'function' ? extraEnv(defaultEnv) : extraEnv) };
  const children = [];

  const fixture = {
    base,
    project,
    env,
    script,
    requests,
    git: (...args) => execFileSync('git', args, { cwd: project, env, encoding: 'utf8', stdio: 'pipe' }).trim(),
    /** Runs `shellScript` in `cwd`, and returns its trimmed stdout. */
    sh: (shellScript, cwd = project) =>
      execFileSync('sh', ['-ec', shellScript], { cwd, env, encoding: 'utf8', stdio: 'pipe' }).trim(),
    write: (extraFiles) => writeFiles(project, extraFiles),
    read: (file, directory = project) =>
      existsSync(resolve(directory, file)) ? readFileSync(resolve(directory, file), 'utf8') : undefined,
    commit(extraFiles = {}) {
      fixture.write(extraFiles);
      fixture.sh(COMMIT_COMMAND);
    },
    /** Writes `definition` outside the project, and returns its path. JSON is valid YAML. */
    writeWorkflow(definition) {
      const name = `workflow-${readdirSync(base).length}.yaml`;
      writeFiles(base, { [name]: typeof definition === 'string' ? definition : JSON.stringify(definition) });
      return join(base, name);
    },
    /** Spawns the built CLI with `args`. */
    reins(args, options = {}) {
      const child = execa(process.execPath, [join(REPOSITORY_ROOT, 'apps/cli/bin/reins.js'), ...args], {
        cwd: project,
        extendEnv: false,
        reject: false,
        stdin: 'ignore',
        ...options,
        env: { NODE_COMPILE_CACHE: COMPILE_CACHE_DIRECTORY, ...env, ...options.env },
      });
      children.push(child);
      return child;
    },
    runJson: async (...args) => JSON.parse((await fixture.reins([...args, '--json'])).stdout),
    /** Lists the pids of the live processes that this fixture's runs started. */
    listRunProcesses: () =>
      readdirSync('/proc').filter((pid) => {
        try {
          const variables = readFileSync(`/proc/${pid}/environ`, 'utf8').split('\0');
          return (
            variables.includes(`TEST_ROOT=${base}`) && variables.some((variable) => variable.startsWith('REINS_RUN='))
          );
        } catch {
          return false;
        }
      }),
    async close() {
      for (const child of children) child.kill();
      await Promise.all(children);
      model.close();
      // A test may have left a read-only directory.
      if (process.getuid?.()) spawnSync('chmod', ['-R', 'u+rwX', base]);
      rmSync(base, { recursive: true, force: true, maxRetries: 10 });
    },
  };

  writeFiles(home, { '.gitconfig': '[user]\nname = Test\nemail = test@example.com\n' });
  fixture.write({ 'README.md': '# Shop\n', ...files });
  // Uses one shell, because Node forks itself for each process that it spawns.
  const setupCommands = ['git init --quiet --initial-branch=main', ...(commit ? [COMMIT_COMMAND] : [])];
  fixture.sh(setupCommands.join('; '));
  return fixture;
}
