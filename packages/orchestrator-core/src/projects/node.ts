import { z } from 'zod';
import { tryOrUndefined } from '../common/try-or-undefined.ts';
import { compactCommands, type ManifestReader, PORT_VARIABLE, type StackDetector } from './manifests.ts';

const stringRecordSchema = z.record(z.string(), z.string()).catch({});
const manifestSchema = z.object({
  scripts: stringRecordSchema,
  dependencies: stringRecordSchema,
  devDependencies: stringRecordSchema,
  packageManager: z.string().catch(''),
  workspaces: z.unknown().optional(),
});

export const readPackageJson = ({ readText }: ManifestReader, file = 'package.json') =>
  tryOrUndefined(() => manifestSchema.parse(JSON.parse(readText(file))));

const LOCKFILES = {
  pnpm: ['pnpm-lock.yaml'],
  yarn: ['yarn.lock'],
  bun: ['bun.lock', 'bun.lockb'],
  npm: ['package-lock.json', 'npm-shrinkwrap.json'],
};

/** The conventional script names for each kind of check. */
const CHECK_SCRIPT_NAMES = [
  ['typecheck', 'type-check', 'check-types', 'check:types', 'types:check'],
  ['lint:check', 'lint'],
  ['build'],
  ['test:ci', 'test', 'test:run', 'test:unit'],
];
/** Matches scripts that can't be checks: a check must exit on its own and must not modify files. */
const UNSUITABLE_CHECK_PATTERN =
  /no test specified|--watch(All)?(\s|$)|\bvitest (watch|dev)\b|--ui\b|--(fix|write|apply)\b/;
/** Matches tools that accept their port only as a command-line option. */
const PORT_OPTION_TOOLS_PATTERN = /\b(vite|astro|ng serve|webpack(-dev-server| serve)|vitepress|docusaurus)\b/;
const SERVER_PACKAGES = [
  'express',
  'fastify',
  'koa',
  'hono',
  'next',
  'nuxt',
  'react-scripts',
  '@nestjs/core',
  'parcel',
];

function detectPackageManager(installRoot: ManifestReader) {
  const declaredTool = readPackageJson(installRoot)?.packageManager.split('@', 1)[0];
  const lockfileTools = Object.entries(LOCKFILES).flatMap(([tool, files]) =>
    files.some(installRoot.hasFile) ? tool : [],
  );
  const tool = declaredTool || (lockfileTools[0] ?? (installRoot.hasFile('pnpm-workspace.yaml') ? 'pnpm' : 'npm'));
  const hasLockfile = lockfileTools.includes(tool);
  if (tool === 'npm') return { tool, installCommand: hasLockfile ? 'npm ci' : 'npm install --no-package-lock' };
  const frozenOption = tool === 'yarn' && installRoot.hasFile('.yarnrc.yml') ? '--immutable' : '--frozen-lockfile';
  return { tool, installCommand: hasLockfile ? `${tool} install ${frozenOption}` : `${tool} install` };
}

const hasWorkspaces = (reader: ManifestReader) =>
  Boolean(readPackageJson(reader)?.workspaces) || /^packages:/m.test(reader.readText('pnpm-workspace.yaml'));

export const detectNodeStack: StackDetector = (project, root) => {
  const manifest = readPackageJson(project);
  if (!manifest) return undefined;
  const { scripts, dependencies, devDependencies } = manifest;
  const hasLockfile = Object.values(LOCKFILES).flat().some(project.hasFile);
  const installRoot = !hasLockfile && hasWorkspaces(root) ? root : project;
  const { tool, installCommand } = detectPackageManager(installRoot);
  const formatRunCommand = (script: string) =>
    tool.endsWith('npm') && script === 'test' ? `${tool} test` : `${tool} run ${script}`;

  const checkScripts = CHECK_SCRIPT_NAMES.map((scriptNames) =>
    scriptNames.find((name) => scripts[name] && !UNSUITABLE_CHECK_PATTERN.test(scripts[name])),
  );
  const workspaceTestCommands = new Map([
    ['npm', 'npm test --workspaces --if-present'],
    ['pnpm', 'pnpm --recursive --if-present run test'],
  ]);
  const startScript = ['dev', 'start', 'serve'].find((name) => scripts[name]);
  const packages = { ...dependencies, ...devDependencies };
  const portOption =
    startScript && PORT_OPTION_TOOLS_PATTERN.test(scripts[startScript] ?? '')
      ? `${tool === 'npm' ? ' --' : ''} --port ${PORT_VARIABLE}`
      : '';
  return {
    setup: compactCommands(
      (hasLockfile || hasWorkspaces(installRoot) || Object.keys(packages).length > 0) && installCommand,
    ),
    check: compactCommands(
      ...checkScripts.map((name) => name && formatRunCommand(name)),
      !checkScripts.at(-1) && hasWorkspaces(project) && workspaceTestCommands.get(tool),
    ),
    preview:
      startScript && (portOption || SERVER_PACKAGES.some((name) => name in packages))
        ? formatRunCommand(startScript) + portOption
        : undefined,
  };
};
