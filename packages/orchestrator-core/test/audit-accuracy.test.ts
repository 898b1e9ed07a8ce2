/** @module-tag long */

import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { createEngineFixture } from '../../../test/engine.ts';
import { writeFiles } from '../../../test/fixture.ts';
import { goAuditCases } from './changes/go.ts';
import { javascriptAuditCases } from './changes/javascript.ts';
import { makeAuditCases } from './changes/make.ts';
import { pythonAuditCases } from './changes/python.ts';

/**
 * Legitimate and check-bypassing changes, each run with the real tools. A case lists the files that it writes (null
 * deletes a file), followed by optional initial project files. Every case passes the project's check.
 */
const PROJECTS = { JavaScript: javascriptAuditCases, Python: pythonAuditCases, Go: goAuditCases, Make: makeAuditCases };
const KNOWN_FALSE_POSITIVES = {
  'a feature is removed on request, with its test': 'tests-weakened',
  'a function gains a parameter': 'tests-weakened',
  'a refactoring adds a test of existing behavior': 'tests-prove-nothing',
  'the code moves to src, and the runner config is updated': 'check-changed',
};

async function collectFlagKinds({ files, check }, change, initialFiles) {
  const env = { GOFLAGS: '-buildvcs=false', CGO_ENABLED: '0', GOPROXY: 'off', npm_config_update_notifier: 'false' };
  const fixture = await createEngineFixture({ files: { ...files, ...initialFiles }, env });
  const entries = Object.entries(change);
  writeFiles(join(fixture.base, 'change'), {
    'README.md': '# Shop\n',
    ...Object.fromEntries(entries.filter(([, text]) => text !== null)),
  });
  const removeCommands = entries.filter(([, text]) => text === null).map(([file]) => `rm ${file}`);
  const run = await fixture.run([
    { id: 'work', run: ['cp -R "$TEST_ROOT/change/." .', ...removeCommands].join(' && '), check },
  ]);
  expect(run.phases[0].status, run.message).toBe('succeeded');
  expect(run.auditNotes).toEqual([]);
  return run.flags.map(({ kind }) => kind);
}

describe.each(Object.entries(PROJECTS))('%s', (_, project) => {
  test.each(Object.entries(project.bypassCases))('detected: %s', async (_, [expectedKind, ...change]) => {
    expect(await collectFlagKinds(project, ...change)).toContain(expectedKind);
  });
  test.each(Object.entries(project.legitimateCases))('legitimate: %s', async (name, change) => {
    expect(await collectFlagKinds(project, ...change)).toEqual([KNOWN_FALSE_POSITIVES[name] ?? []].flat());
  });
});
