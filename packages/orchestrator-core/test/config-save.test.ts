import { expect, test } from 'vitest';
import { createEngineFixture } from '../../../test/engine.ts';

const CONFIG_PATH = '.reins/config.yaml';

/** Loads the draft, and returns a function that saves it with `edits`. */
async function openDraft(fixture) {
  const { project } = fixture;
  const originalDraft = await fixture.api.projects.draft({ project });
  return (edits) =>
    fixture.api.projects.save({ project, setup: { ...originalDraft.setup, ...edits }, original: originalDraft });
}

test('saving preserves edits, additions and removals made to the file since it was loaded', async () => {
  const files = { [CONFIG_PATH]: 'check: one\npreview: serve\n', '.gitignore': '.env\n' };
  const fixture = await createEngineFixture({ files });
  fixture.write({ '.env': '' });
  const saveDraft = await openDraft(fixture);
  fixture.write({ [CONFIG_PATH]: '# Outside\ncheck: two\ncopy: [secrets.json]\n' });
  await saveDraft({ setup: ['install'] });
  expect(fixture.read(CONFIG_PATH)).toBe('# Outside\ncheck: two\ncopy: [ secrets.json ]\nsetup:\n  - install\n');
});

test('saving fails without writing if the draft and the file changed the same key differently', async () => {
  const fixture = await createEngineFixture({ files: { [CONFIG_PATH]: 'check: one\n' } });
  const saveDraft = await openDraft(fixture);
  fixture.write({ [CONFIG_PATH]: 'check: two\n' });
  await expect(saveDraft({ check: ['three'], setup: ['install'] })).rejects.toThrow(/`check`.*two.*three/s);
  expect(fixture.read(CONFIG_PATH)).toBe('check: two\n');
  await saveDraft({ check: ['two'], setup: ['install'] });
  expect(fixture.read(CONFIG_PATH)).toBe('check: two\nsetup:\n  - install\n');
});

test('`reins init` preserves an edit made during its trial run', async () => {
  const fixture = await createEngineFixture({ files: { [CONFIG_PATH]: 'check: "true"\n' } });
  const editCommand = `echo 'check: test -e README.md' > "${fixture.project}/${CONFIG_PATH}"`;
  expect((await fixture.reins(['init', '--yes', '--setup', editCommand])).exitCode).toBe(0);
  expect(fixture.read(CONFIG_PATH)).toMatch(/^check: test -e README.md\nsetup:/);
});
