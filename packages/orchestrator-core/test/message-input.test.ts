/** @module-tag long */

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createEngineFixture } from '../../../test/engine.ts';
import { REPOSITORY_ROOT, writeFiles } from '../../../test/fixture.ts';
import { blockOnBarrier, callBash, replySequence } from '../../../test/script.ts';

const IMAGE_PATH = join(REPOSITORY_ROOT, 'resources/icons/tray.png');
const files = {
  'prices.txt': 'APPLES COST 3',
  '.claude/commands/tidy.md': '---\ndescription: Tidies up\n---\nTIDY UP $ARGUMENTS NOW',
};
const uploadAttachment = async (fixture, name, content) =>
  (await fixture.api.attachments.add({ file: new File([content], name) })).id;

test('images and files attached to a goal, guidance or a follow-up are sent to the model and never committed', async () => {
  const fixture = await createEngineFixture({ script: replySequence(callBash(`touch made; ${blockOnBarrier('a')}`)) });
  const run = await fixture.start('build', {
    goal: 'Match it',
    attachments: [await uploadAttachment(fixture, 'a.png', readFileSync(IMAGE_PATH))],
  });
  await fixture.waitForBarrier('a');
  expect(fixture.requests[0].pictures).toBe(1);
  await fixture.runs.pause({ id: run.id, now: true });
  await fixture.waitForStatus(run, 'paused');
  writeFiles(fixture.base, { 'error ü.log': 'STACK TRACE' });

  // Other processes execute the run from this point.
  await fixture.reins(['guide', run.id, 'See the log', '--attach', join(fixture.base, 'error ü.log')]);
  await fixture.reins(['resume', run.id]);
  await fixture.waitForStatus(run, 'succeeded');
  expect(fixture.requests.at(-1).promptText).toContain('STACK TRACE');
  await fixture.reins(['follow-up', 'last', 'And this', '--attach', IMAGE_PATH]);
  await fixture.waitUntilInactive(run);
  expect([fixture.requests.at(-1).pictures, fixture.git('diff', '--name-only', `main..${run.branch}`)]).toEqual([
    2,
    'made',
  ]);

  await fixture.runs.delete({ id: run.id, discard: true });
  expect(readdirSync(join(fixture.env.REINS_HOME, 'attachments'))).toEqual([]);
});

test('rejects an attachment over the limits, and treats a non-image with an image extension as a file', async () => {
  const fixture = await createEngineFixture();
  await expect(uploadAttachment(fixture, 'big.bin', new Uint8Array(10_000_001))).rejects.toThrow(
    'big.bin is larger than the limit of 10 MB',
  );
  await expect(uploadAttachment(fixture, 'none.txt', '')).rejects.toThrow('none.txt is empty');
  await expect(fixture.start('build', { goal: 'x', attachments: Array(11).fill('a') })).rejects.toThrow(
    'limit of 10 files',
  );
  await expect(fixture.start('build', { goal: 'x', attachments: ['../..'] })).rejects.toThrow('no longer exists');
  expect((await fixture.api.attachments.add({ file: new File(['text'], 'fake.png') })).image).toBeUndefined();
  expect(await fixture.reins(['run', 'Do it', '--attach', 'missing.png'])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('missing.png'),
  });
  expect(await fixture.runs.list({})).toEqual([]);
});

test('expands @ mentions and / commands in user input, but not in text from an issue or an agent', async () => {
  const fixture = await createEngineFixture({ files, script: replySequence(callBash('touch made')) });
  const issue = { number: 1, title: '/tidy all', body: 'See @prices.txt', url: 'u' };
  const run = await fixture.run('build', { issue, goal: 'Fix it', typed: true });
  await fixture.waitUntilInactive(await fixture.runs.followUp({ id: run.id, text: '/tidy @prices.txt' }));
  const { exitCode } = await fixture.reins(['run', '/tidy @prices.txt'], { env: { REINS_CLIENT: 'planner' } });
  expect(exitCode).toBe(0);
  expect([fixture.requests.length, fixture.requests.at(-1).promptText]).toEqual([
    5,
    expect.not.stringMatching(/APPLES|TIDY UP/),
  ]);

  await fixture.waitUntilInactive(
    await fixture.runs.followUp({ id: run.id, text: 'Look at @prices.txt', typed: true }),
  );
  expect(fixture.requests.at(-1).latest).toContain('APPLES COST 3');
  const prompt = '{{ inputs.goal }}';
  const twoPhaseWorkflow = fixture.writeWorkflow({
    inputs: { goal: {} },
    phases: [
      { id: 'a', prompt },
      { id: 'b', prompt },
    ],
  });
  fixture.script = replySequence();
  await fixture.reins(['run', twoPhaseWorkflow, '/tidy the cart']);
  await fixture.reins(['follow-up', 'last', '/tidy the cart'], { env: { CI: 'true' } });
  expect(fixture.requests.slice(-3).map(({ latest }) => latest.includes('TIDY UP the cart NOW'))).toEqual([
    true,
    false,
    false,
  ]);
});

test("suggests project files, the user's commands and models", async () => {
  const fixture = await createEngineFixture({ files });
  const { commands, models } = await fixture.api.projects.offer(fixture);
  expect(commands).toContainEqual(
    expect.objectContaining({ name: 'tidy', description: expect.stringContaining('Tidies up') }),
  );
  expect(models.map(({ id }) => id)).toContain('haiku');
  expect(await fixture.api.projects.files({ project: fixture.project, text: 'prcs' })).toEqual(['prices.txt']);
});
