/** @module-tag unit */

import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createTestFixture } from '../../../test/engine.ts';
import { proposeProjectSetup } from '../src/projects/propose.ts';

const createManifest = (scripts, overrides = {}) =>
  JSON.stringify({ scripts, devDependencies: { x: '1' }, ...overrides });
const PYPROJECT_TOML = '[project]\nname = "shop"\n';
const UNITTEST_FILES = { 'tests/test_cart.py': 'import unittest\n' };

test.each([
  [
    'npm',
    {
      'package.json': createManifest({
        lint: 'eslint --fix .',
        test: 'jest --watch',
        'test:unit': 'jest',
        dev: 'vite',
      }),
      'package-lock.json': '',
    },
    { setup: ['npm ci'], check: ['npm run test:unit'], preview: 'npm run dev -- --port $PORT' },
  ],
  [
    'a pnpm workspace',
    {
      'package.json': createManifest({ 'type-check': 'tsc' }),
      'pnpm-lock.yaml': '',
      'pnpm-workspace.yaml': 'packages: [a]',
    },
    {
      setup: ['pnpm install --frozen-lockfile'],
      check: ['pnpm run type-check', 'pnpm --recursive --if-present run test'],
    },
  ],
  [
    'modern Yarn',
    { 'package.json': createManifest({ test: 'jest' }), 'yarn.lock': '', '.yarnrc.yml': '' },
    { setup: ['yarn install --immutable'] },
  ],
  [
    'uv without pytest',
    { 'pyproject.toml': PYPROJECT_TOML, 'uv.lock': '', ...UNITTEST_FILES },
    { setup: ['uv sync --frozen'], check: ['uv run --no-sync python -m unittest discover -s tests'] },
  ],
  ['uv without tests', { 'pyproject.toml': PYPROJECT_TOML, 'uv.lock': '' }, { check: [] }],
  [
    'uv with a group',
    { 'pyproject.toml': `${PYPROJECT_TOML}[dependency-groups]\ntests = ["pytest>=8"]\n`, 'uv.lock': '' },
    { setup: ['uv sync --frozen --group tests'], check: ['uv run --no-sync pytest'] },
  ],
  [
    'pip with an extra',
    { 'pyproject.toml': `${PYPROJECT_TOML}[project.optional-dependencies]\ntest = ["pytest"]\n` },
    { setup: ['python3 -m venv .venv', '.venv/bin/pip install -e ".[test]"'], check: ['.venv/bin/pytest'] },
  ],
  [
    'pip with requirements',
    { 'setup.py': '', 'requirements-dev.txt': 'pytest\n' },
    { setup: ['python3 -m venv .venv', '.venv/bin/pip install -e . -r requirements-dev.txt'] },
  ],
  [
    'Django',
    { 'requirements.txt': 'django\n', 'manage.py': '' },
    { check: ['.venv/bin/python manage.py test'], preview: '.venv/bin/python manage.py runserver $PORT' },
  ],
  [
    'a Go workspace',
    { 'go.work': 'go 1.22\nuse (\n\t./api\n\t./cli // the command\n)\n' },
    { check: ['go vet ./api/... ./cli/...', 'go test ./api/... ./cli/...'] },
  ],
  ['a Cargo workspace', { 'Cargo.toml': '[package]\n[workspace]\n' }, { check: ['cargo test --workspace'] }],
  ['Gradle', { 'build.gradle.kts': '', gradlew: '#!' }, { check: ['./gradlew check --no-daemon'] }],
  ['Maven', { 'pom.xml': '', mvnw: '' }, { check: ['sh mvnw -B verify'] }],
  [
    'Rails with packages',
    {
      Gemfile: 'gem "rails"',
      'config/application.rb': '',
      'bin/rails': '#!',
      'db/schema.rb': '',
      'package.json': createManifest({}),
      'yarn.lock': '',
      '.gitignore': '*.key\n.env',
      'config/master.key': '',
      '.env/lib/.env': '',
    },
    {
      setup: ['yarn install --frozen-lockfile', 'bundle install', 'bin/rails db:test:prepare'],
      check: ['bin/rails test'],
      copy: ['config/master.key'],
    },
  ],
  [
    'broken manifests',
    { 'package.json': '{', 'pyproject.toml': '[', Makefile: 'check: all\n' },
    { setup: [], check: ['make check'] },
  ],
])('proposes a config for %s', async (_, files, expectedProposal) => {
  const fixture = await createTestFixture({ files });
  for (const [name, text] of Object.entries(files)) if (text === '#!') chmodSync(join(fixture.project, name), 0o755);
  expect(await proposeProjectSetup(fixture.project)).toMatchObject(expectedProposal);
});
