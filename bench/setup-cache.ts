import assert from 'node:assert/strict';
import { join } from 'node:path';
import { execa } from 'execa';
import { callWrite, replySequence } from '../test/script.ts';
import { runToCompletion, withFixture } from './harness.ts';
import { createRatioRow, getMedian } from './measure.ts';

const PACKAGES = { express: '4.21.2', eslint: '9.17.0', jest: '29.7.0', typescript: '5.7.2' };
const files = {
  '.gitignore': 'node_modules\n',
  '.reins/config.yaml': 'setup: npm ci --offline --no-audit\ncheck: [npm run lint, npm test]\n',
  'package.json': JSON.stringify({ name: 'shop', scripts: { lint: 'eslint .', test: 'jest' }, dependencies: PACKAGES }),
  'eslint.config.js': 'module.exports = [{}];\n',
  'app.test.js': "test('starts', () => expect(require('express')().listen).toBeDefined());\n",
};

/**
 * Measures two runs of one project, each until its first model call. The packages are downloaded beforehand, so the
 * first run includes no network time.
 */
async function measureTwoRuns(fixture) {
  const cacheDirectory = join(fixture.base, 'npm');
  const installArgs = ['install', '--ignore-scripts', '--no-audit', '--no-omit-lockfile-registry-resolved'];
  await execa('npm', [...installArgs, '--cache', cacheDirectory], { cwd: fixture.project });
  fixture.commit({ '.npmrc': `cache=${cacheDirectory}\nupdate-notifier=false\n` });
  const packageCount = Object.keys(JSON.parse(fixture.read('package-lock.json')).packages).length - 1;
  assert.ok(packageCount >= 300, `Expected at least 300 packages, but found ${packageCount}`);
  const durations = [];
  for (const name of ['first', 'second']) {
    let calledAt;
    fixture.script = (conversation) => {
      calledAt ??= performance.now();
      return replySequence(callWrite(name))(conversation);
    };
    const startedAt = performance.now();
    await runToCompletion(fixture, ['run', 'build', name]);
    durations.push(calledAt - startedAt);
  }
  return { count: packageCount, times: durations };
}

export async function benchmarkSetupCache({ rounds = 3 }) {
  const results = [];
  while (results.length < rounds) results.push(await withFixture({ files }, measureTwoRuns));
  const [firstRunMs, secondRunMs] = [0, 1].map((runIndex) =>
    getMedian(results.map(({ times: durations }) => durations[runIndex])),
  );
  return [
    createRatioRow(
      `A second run's first model call, with ${results[0].count} packages, against the first run's`,
      secondRunMs,
      firstRunMs,
      0.25,
    ),
  ];
}
