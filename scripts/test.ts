import { delimiter } from 'node:path';
import { ensureAgent, LOOPBACK_ONLY_PREFIX, PINNED_AGENT_PACKAGES } from './agents.ts';
import { ensureElectron } from './electron.ts';
import { ensureSystemPackages, exitWithError, isRoot, runScriptCommand, XVFB_PACKAGES } from './system.ts';
import { ensureTemporal } from './temporal.ts';
import { runVitestAsNobody } from './unprivileged.ts';

/**
 * With no argument, runs the quick selection, which needs no other agent, no Temporal and no packaging. `all` runs every
 * suite but `distribution`, and `ci` as much of that as fits CI's time limit. A suite's name runs that suite, and
 * further arguments go to its test runner.
 */
const [selection, ...runnerArgs] = process.argv.slice(2);

/** Runs tests, and resolves to an exit code. */
type Suite = (args: string[]) => Promise<number>;

/** The engine tests whose results depend on root's privileges. */
const ROOT_TEST_FILES = ['permissions', 'cleanup', 'launch'].map((name) => `/${name}.test.ts`);

const SYSTEM_PACKAGES = {
  ...XVFB_PACKAGES,
  // Claude Code's sandbox.
  bwrap: 'bubblewrap',
  socat: 'socat',
  // For the CLI in a terminal, the dashboard in a browser, and pull requests.
  tmux: 'tmux',
  chromium: 'chromium',
  gh: 'gh',
  // The examples in the docs.
  curl: 'curl',
  jq: 'jq',
  // A proxy with its own certificate.
  openssl: 'openssl',
  // Repositories with filters.
  'git-lfs': 'git-lfs',
  'git-crypt': 'git-crypt',
};

/** For the projects in the audit's accuracy tests, which the quick selection leaves out. */
const AUDIT_PACKAGES = { '/usr/bin/py.test': 'python3-pytest', go: 'golang-go', make: 'make', cc: 'gcc' };

const isLinux = process.platform === 'linux';

const runEngine: Suite = (args) => runScriptCommand(['vitest', 'run', ...args]);

const runPlaywright: Suite = (args) =>
  runScriptCommand(['playwright', 'test', ...args], { virtual: isLinux, env: { REINS_ELECTRON: electronPath } });

const runUnprivileged: Suite = (args) => (isRoot ? runVitestAsNobody(args) : runEngine(args));

async function runAgents(args: string[]): Promise<number> {
  // Gemini CLI and OpenCode start too slowly for CI's time limit.
  const allNames = [...PINNED_AGENT_PACKAGES.keys()];
  const names = selection === 'ci' ? ['codex'] : allNames;
  const exclusions = allNames.filter((name) => !names.includes(name)).map((name) => `--exclude=**/${name}.test.ts`);
  const directories = await Promise.all(names.map(ensureAgent)).catch(exitWithError);
  return runScriptCommand(
    [...LOOPBACK_ONLY_PREFIX, 'vitest', 'run', '--config=test/agents/vitest.config.ts', ...exclusions, ...args],
    {
      env: { AGENTS: names.join(), AGENTS_PATH: directories.join(delimiter) },
    },
  );
}

let workersBuild: Promise<number> | undefined;

/** Fetches Temporal and builds the workers package, once. Resolves to an exit code. */
function ensureWorkers(): Promise<number> {
  workersBuild ??= ensureTemporal().then(
    () => runScriptCommand(['npm', 'run', '--silent', 'build:workers']),
    exitWithError,
  );
  return workersBuild;
}

const runWorkers: Suite = async (args) =>
  (await ensureWorkers()) || runScriptCommand(['vitest', 'run', '--config=test/workers/vitest.config.ts', ...args]);

async function runWindow(args: string[]): Promise<number> {
  const mayIncludeWorkers = args.every((arg) => arg.startsWith('-') || arg.includes('workers'));
  const buildExitCode = mayIncludeWorkers ? await ensureWorkers() : 0;
  return (await runPlaywright(args)) || buildExitCode;
}

const runInstall: Suite = (args) => runPlaywright(['--config=test/install', '--project=install', ...args]);

const SUITES = new Map<string, Suite>([
  ['engine', runEngine],
  ['unprivileged', runUnprivileged],
  ['agents', runAgents],
  ['workers', runWorkers],
  ['window', runWindow],
  ['install', runInstall],
  ['distribution', (args) => runPlaywright(['--config=test/install', '--project=distribution', ...args])],
]);

/** These suites need Linux network namespaces. */
const LINUX_SUITES = [runAgents, runWorkers];

function selectSuites(): [Suite, string[]][] {
  const rootSuites: [Suite, string[]][] = isRoot ? [[runEngine, ROOT_TEST_FILES]] : [];
  if (!selection)
    return [...rootSuites, [runUnprivileged, ['--tags-filter=!long']], [runPlaywright, ['--grep=@smoke']]];
  if (selection === 'ci')
    return [
      ...rootSuites,
      [runUnprivileged, []],
      [runAgents, []],
      [runWorkers, ['--tags-filter=!long']],
      [runPlaywright, ['--grep-invert=@long']],
      [runInstall, []],
    ];
  if (selection === 'all') {
    const suites = [runUnprivileged, runAgents, runWorkers, runWindow, runInstall];
    return [...rootSuites, ...suites.map((suite): [Suite, string[]] => [suite, runnerArgs])];
  }
  const suite = SUITES.get(selection);
  if (!suite)
    exitWithError(
      new Error(`There is no suite "${selection}". Name one of: all, ci, ${[...SUITES.keys()].join(', ')}.`),
    );
  return [[suite, runnerArgs]];
}

const suites = selectSuites();
const electronPath = await ensureElectron().catch(exitWithError);
await ensureSystemPackages(electronPath, { ...SYSTEM_PACKAGES, ...(selection && AUDIT_PACKAGES) }).catch(exitWithError);

for (const [suite, args] of suites) {
  if (!isLinux && LINUX_SUITES.includes(suite)) {
    console.log('The agents and workers suites need Linux network namespaces, so they are not run.');
    if (selection !== 'all' && selection !== 'ci') process.exitCode = 1;
    continue;
  }
  const exitCode = await suite(args);
  process.exitCode ||= exitCode;
}
