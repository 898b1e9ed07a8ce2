import { createEngineFixture } from './engine.ts';
import { writeFiles } from './fixture.ts';
import { callWrite, replySequence } from './script.ts';

/** Helpers for the project setup tests. */

export const SAMPLE_GOAL = 'Add tax';
export const createConfigFile = (value) => ({ '.reins/config.yaml': JSON.stringify(value) });
export const listCheckSummaries = (fixture, run) =>
  fixture
    .getTranscript(run)
    .then((rows) =>
      rows.flatMap(({ kind, purpose, label, result }) =>
        kind === 'check' ? `${purpose} ${label}: ${result.summary}` : [],
      ),
    );
export const readCounter = (fixture, name) => (fixture.read(name, fixture.base) ?? '').length;
export const createCounterCommand = (name) => `printf x >> "$TEST_ROOT/${name}"`;

/** Creates a project whose test needs a package, which npm installs from a local tarball. */
export async function createNpmProjectFixture(extraFiles = {}) {
  const manifest = { name: 'shop', scripts: { test: 'tool' }, devDependencies: { tool: 'file:tool-1.0.0.tgz' } };
  const fixture = await createEngineFixture({
    files: { '.gitignore': 'node_modules\n' },
    script: replySequence(callWrite('tax')),
    env: { npm_config_offline: 'true', npm_config_update_notifier: 'false' },
  });
  writeFiles(fixture.base, {
    'tool/package.json': '{"name":"tool","version":"1.0.0","bin":"tool.sh"}',
    'tool/tool.sh': `#!/bin/sh\n${createCounterCommand('tested')}\n`,
  });
  fixture.write({ 'package.json': JSON.stringify(manifest), ...extraFiles });
  fixture.sh('npm pack --silent ../tool; npm install --silent --package-lock-only --no-audit');
  fixture.commit();
  return fixture;
}
