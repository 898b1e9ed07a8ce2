import { posix } from 'node:path';
import { createPathMatcher } from '../git/untracked.ts';
import {
  createJsonKeyPart,
  createLinesPart,
  createSectionsPart,
  createWholeFilePart,
  type DefinitionPart,
} from './definition-parts.ts';
import { isTestFile } from './file-types.ts';
import type { RunDiff } from './run-diff.ts';

interface RunnerConfig {
  fileGlob: string;
  packageJsonKey?: string;
  /** The prefixes of the runner's section names in pyproject.toml, setup.cfg and tox.ini. */
  sectionPrefixes?: string[];
  /** Whether the runner also runs tests without a config file, so that a new one changes which tests run. */
  runsWithoutConfig?: true;
}

const JEST_CONFIG: RunnerConfig = {
  fileGlob: 'jest.{config,setup}.*',
  packageJsonKey: 'jest',
  runsWithoutConfig: true,
};
const PYTEST_CONFIG: RunnerConfig = {
  fileGlob: '{.,}pytest.{ini,toml}',
  sectionPrefixes: ['tool.pytest', 'tool:pytest', 'pytest'],
  runsWithoutConfig: true,
};
const TSC_CONFIG: RunnerConfig = { fileGlob: '{ts,js}config*.json' };

/** The configuration locations of tools that checks commonly run. */
const RUNNER_CONFIGS = new Map<string, RunnerConfig>(
  Object.entries({
    jest: JEST_CONFIG,
    'react-scripts': JEST_CONFIG,
    vitest: { fileGlob: '{vitest.{config,workspace,setup},vite.config}.*', runsWithoutConfig: true },
    mocha: { fileGlob: '{.mocharc*,mocha.opts}', packageJsonKey: 'mocha', runsWithoutConfig: true },
    ava: { fileGlob: 'ava.config.*', packageJsonKey: 'ava', runsWithoutConfig: true },
    playwright: { fileGlob: 'playwright.config.*', runsWithoutConfig: true },
    cypress: { fileGlob: 'cypress.config.*' },
    bun: { fileGlob: 'bunfig.toml', runsWithoutConfig: true },
    c8: { fileGlob: '.c8rc*', packageJsonKey: 'c8' },
    nyc: { fileGlob: '{.nycrc*,nyc.config.*}', packageJsonKey: 'nyc' },
    eslint: { fileGlob: '{eslint.config.*,.eslintrc*,.eslintignore}', packageJsonKey: 'eslintConfig' },
    biome: { fileGlob: 'biome.{json,jsonc}' },
    prettier: { fileGlob: '{.prettierrc*,.prettierignore,prettier.config.*}', packageJsonKey: 'prettier' },
    tsc: TSC_CONFIG,
    'vue-tsc': TSC_CONFIG,
    turbo: { fileGlob: 'turbo.json' },
    pytest: PYTEST_CONFIG,
    'py.test': PYTEST_CONFIG,
    coverage: { fileGlob: '.coveragerc', sectionPrefixes: ['tool.coverage', 'coverage:'] },
    tox: { fileGlob: 'tox.ini', sectionPrefixes: ['tool.tox'] },
    nox: { fileGlob: 'noxfile.py' },
    mypy: { fileGlob: '{.,}mypy.ini', sectionPrefixes: ['tool.mypy', 'mypy'] },
    pyright: { fileGlob: 'pyrightconfig.json', sectionPrefixes: ['tool.pyright'] },
    ruff: { fileGlob: '{.,}ruff.toml', sectionPrefixes: ['tool.ruff'] },
    flake8: { fileGlob: '.flake8', sectionPrefixes: ['flake8'] },
    go: { fileGlob: 'go.mod' },
    'golangci-lint': { fileGlob: '.golangci.*' },
    cargo: { fileGlob: '{{.,}clippy.toml,nextest.toml}' },
    rspec: { fileGlob: '.rspec', runsWithoutConfig: true },
    rake: { fileGlob: 'Rakefile' },
    phpunit: { fileGlob: 'phpunit.xml*' },
    just: { fileGlob: '{j,J}ustfile' },
    task: { fileGlob: 'Taskfile.{yml,yaml}' },
  }),
);

/** Returns the configuration of `program` among the files that the run changed. */
export function findRunnerConfigParts(program: string, diff: RunDiff): DefinitionPart[] {
  const runner = RUNNER_CONFIGS.get(program);
  if (!runner) return [];
  const isConfigFile = createPathMatcher([`**/${runner.fileGlob}`]);
  const baseFiles = [...diff.baseEntries.keys()];
  // Setting up a new tool, or adding a package with its own configuration, changes no existing check.
  const wasInUse = (file: string) =>
    baseFiles.some((baseFile) => baseFile.startsWith(`${posix.dirname(file)}/`) || !file.includes('/')) &&
    baseFiles.some((baseFile) => isConfigFile(baseFile) || (runner.runsWithoutConfig && isTestFile(baseFile)));

  return diff.files.flatMap(({ file, before }) => {
    const name = posix.basename(file);
    if (!before && !wasInUse(file)) return [];
    // Only a new go.mod matters: a nested module removes its packages from `./...`.
    if (program === 'go' && before) return [];
    if (isConfigFile(file)) return createWholeFilePart(file);
    if (name === 'package.json' && runner.packageJsonKey) return createJsonKeyPart(file, [runner.packageJsonKey]);
    if (name === 'Cargo.toml' && program === 'cargo')
      return createLinesPart(file, /^\s*(autotests|test|doctest|harness)\s*=/);
    return /^(pyproject.toml|setup.cfg|tox.ini)$/.test(name)
      ? (runner.sectionPrefixes ?? []).map((prefix) => createSectionsPart(file, prefix))
      : [];
  });
}
