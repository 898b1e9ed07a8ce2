import { cpSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, onTestFinished, test } from 'vitest';
import { REPOSITORY_ROOT, writeFiles } from '../../../test/fixture.ts';

const CORE_PACKAGE_PATH = 'packages/orchestrator-core';
const LAYERS = [
  'server',
  'queue pull-requests workers onboarding',
  'delivery',
  'runs',
  'verification history demo',
  'phases',
  'sessions',
  'checks',
  'guards',
  'context',
  'agents workspace limits',
  'workflow',
  'tasks projects',
  'secrets',
  'journal git github',
  'processes',
  'common',
].map((layer) => layer.split(' '));

/** Lints `files` with a copy of the configuration, and returns Biome's report. */
async function lintFiles(files, rule) {
  const directory = mkdtempSync(join(tmpdir(), 'reins-layers-'));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  for (const file of [
    'biome.json',
    `${CORE_PACKAGE_PATH}/biome.jsonc`,
    `${CORE_PACKAGE_PATH}/no-direct-time.grit`,
    '.gitignore',
  ])
    cpSync(join(REPOSITORY_ROOT, file), join(directory, file));
  writeFiles(directory, Object.fromEntries(files));
  const args = ['lint', `--only=${rule}`, '--reporter=github', '--max-diagnostics=none'];
  return (await execa(join(REPOSITORY_ROOT, 'node_modules/.bin/biome'), args, { cwd: directory, reject: false }))
    .stdout;
}

/** Plants each import, and returns those that Biome lets through. */
async function filterAllowedImports(imports) {
  const probeFiles = imports.map(([importer, specifier], index) => [
    `${CORE_PACKAGE_PATH}/src/${importer}/planted-${index}.ts`,
    `import type { X } from '${specifier}';\n`,
  ]);
  const report = await lintFiles(probeFiles, 'style/noRestrictedImports');
  return imports.filter((_, index) => !report.includes(`planted-${index}.ts`));
}

test('only clock.ts may read the time', async () => {
  const expressions = ['Date.now()', 'new Date()', 'performance.now()', 'Temporal.Now.instant()', 'new Date(0)'];
  const probeFiles = expressions.map((expression, index) => [
    `${CORE_PACKAGE_PATH}/src/runs/planted-${index}.ts`,
    `${expression};\n`,
  ]);
  const report = await lintFiles(
    [...probeFiles, [`${CORE_PACKAGE_PATH}/src/common/clock.ts`, 'Date.now();\n']],
    'plugin',
  );
  expect(expressions.filter((_, index) => !report.includes(`planted-${index}.ts`))).toEqual(['new Date(0)']);
  expect(report).not.toContain('src/common/clock.ts');
});

test("every core directory belongs to a layer, and can't import from the same or a higher layer", async () => {
  const directories = readdirSync(join(REPOSITORY_ROOT, CORE_PACKAGE_PATH, 'src')).filter(
    (name) => !name.endsWith('.ts'),
  );
  expect(LAYERS.flat().sort()).toEqual(directories.sort());
  const upwardImports = LAYERS.flatMap((layer, depth) =>
    layer.flatMap((importer) =>
      LAYERS.slice(0, depth + 1)
        .flat()
        .flatMap((importedDirectory) =>
          importedDirectory === importer ? [] : [[importer, `../${importedDirectory}/x.ts`]],
        ),
    ),
  );
  const downwardImport = ['runs', '../phases/x.ts'];
  expect(await filterAllowedImports([...upwardImports, downwardImport])).toEqual([downwardImport]);
});

test("only the journal imports SQLite, only drivers import their SDK, and phase kinds can't import each other", async () => {
  const allowedImports = [
    ['journal', 'better-sqlite3'],
    ['agents/claude', '@anthropic-ai/claude-agent-sdk'],
    ['agents/acp', '@agentclientprotocol/sdk'],
  ];
  const forbiddenImports = [
    ['runs', 'better-sqlite3'],
    ['runs', '../journal/store.ts'],
    ['runs/execution', '../../delivery/merge.ts'],
    ['phases', '../journal/storage.ts'],
    ['agents', '@anthropic-ai/claude-agent-sdk'],
    ['sessions', '../agents/claude/driver.ts'],
    ['sessions', '../agents/acp/profiles.ts'],
    ['phases/kinds', './loop.ts'],
    ['phases/kinds', '../../runs/x.ts'],
  ];
  expect(await filterAllowedImports([...allowedImports, ...forbiddenImports])).toEqual(allowedImports);
});

test('an import cycle is an error, also if it has only types', async () => {
  const probeFiles = [
    ['a', 'b'],
    ['b', 'a'],
  ].map(([name, importedName]) => [
    `${CORE_PACKAGE_PATH}/src/runs/${name}.ts`,
    `import type { X } from './${importedName}.ts';\n`,
  ]);
  expect(await lintFiles(probeFiles, 'suspicious/noImportCycles')).toContain(
    '::error title=lint/suspicious/noImportCycles',
  );
});
