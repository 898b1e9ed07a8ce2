/** @module-tag long */

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createEngineFixture } from '../../../test/engine.ts';
import { writeFiles } from '../../../test/fixture.ts';
import { callBash, replySequence, replyWithText } from '../../../test/script.ts';
import { createConfigFile, SAMPLE_GOAL } from '../../../test/setup.ts';
import { createServerCheck, STATIC_SITE_FILES } from '../../../test/site.ts';

const createPageCall = (html) => callBash(`echo '${html}' > index.html`);

test('an uncaught error or a blank page fails the check, Claude receives each screenshot, and the run stores the baseline and final ones', async () => {
  const fixture = await createEngineFixture({
    files: { ...STATIC_SITE_FILES, ...createConfigFile({ check: createServerCheck(['/']) }) },
    script: replySequence(
      createPageCall('<h1>Tax</h1><script>rate.toFixed()</script>'),
      replyWithText('Done.'),
      createPageCall('<body style="background: teal"><div id="root"></div><p hidden>Tax</p>'),
      replyWithText('Done.'),
      createPageCall('<script>setTimeout(() => document.body.append("Tax"), 900)</script><body>'),
    ),
  });
  const run = await fixture.run('build', { goal: SAMPLE_GOAL });
  expect(run.phases[0].history.map(({ failure }) => failure?.message)).toEqual([
    expect.stringContaining('the page / has an uncaught error: rate is not defined'),
    expect.stringContaining('the page / is blank'),
    undefined,
  ]);
  expect(fixture.requests.map(({ pictures: screenshotCount }) => screenshotCount)).toEqual([0, 0, 1, 1, 2, 2]);
  const [{ before: baselineResult, after: finalResult }] = run.checks;
  const [baselineScreenshot, finalScreenshot] = await Promise.all(
    [baselineResult, finalResult].map(({ entry, artifacts }) =>
      fixture.runs.artifact({ id: run.id, entry, name: artifacts[0].name }),
    ),
  );
  expect([
    run.checked,
    finalResult.artifacts[0].page,
    baselineScreenshot.image === finalScreenshot.image,
    fixture.listRunProcesses(),
  ]).toEqual([true, '/', false, []]);
  expect(finalScreenshot.image).toMatch(/^data:image\/png;base64,iVBOR/);
  expect((await fixture.reins(['show', run.id])).stdout).toContain(`after: ${finalScreenshot.path}`);
});

test('a missing page fails the check, and a hung browser is killed at the check timeout', async () => {
  const fixture = await createEngineFixture({
    files: {
      ...STATIC_SITE_FILES,
      'hang.html': '<script>for (;;);</script>',
      'lost.html': 'Loading…<script src=gone.js></script>',
      'faded.html': '<body style=opacity:0>Shop',
    },
  });
  const getBlockMessage = async (check) => (await fixture.run([{ id: 'a', run: 'true', check }])).message;
  expect(await getBlockMessage(createServerCheck(['/', '/cart']))).toContain('the page /cart answers with status 404');
  expect(await getBlockMessage(createServerCheck(['lost.html']))).toContain('could not load its script /gone.js');
  expect(await getBlockMessage(createServerCheck(['faded.html']))).toContain('is blank');
  expect(await getBlockMessage({ ...createServerCheck(['hang.html']), timeout: '4s' })).toContain('timed out');
  expect(fixture.listRunProcesses()).toEqual([]);
});

test('rejects a run with install instructions when no browser is found, and rejects screenshot paths outside the server', async () => {
  const fixture = await createEngineFixture({ env: { REINS_BROWSER: '/no/such/browser' } });
  const startWithCheck = (check) => fixture.start([{ id: 'a', run: 'true', check }]);
  await expect(startWithCheck(createServerCheck(['/']))).rejects.toThrow(
    /Install Google Chrome, Microsoft Edge or Chromium/,
  );
  await expect(startWithCheck(createServerCheck(['file:///etc/passwd']))).rejects.toThrow('paths on the server');
  await expect(startWithCheck({ run: 'true', screenshots: '/' })).rejects.toThrow('needs serve and url');
});

test('check artifacts are stored within the limits with secrets masked, and are deleted with their run', async () => {
  const fixture = await createEngineFixture({ env: { SHOP_TOKEN: 'hunter2-hunter2' } });
  const check =
    'cd "$REINS_ARTIFACTS"; mkdir in; echo "<script>$SHOP_TOKEN" > in/a.svg; ln -s "$HOME/.gitconfig" link; head -c 21000000 /dev/zero > large';
  const { id, checks, size } = await fixture.run([{ id: 'a', run: 'true', check }]);
  const { entry, artifacts } = checks[0].after;
  const file = await fixture.runs.artifact({ id, entry, name: 'in/a.svg' });
  expect([artifacts.map(({ name }) => name), size.files, file.image]).toEqual([['in/a.svg'], 0, undefined]);
  expect([file.text, readFileSync(file.path, 'utf8')].join()).toMatch(/^<script>(?!.*hunter2)/s);
  expect((await fixture.getTranscript({ id })).at(-1).text).toContain('Not kept: large, link');
  await expect(fixture.runs.artifact({ id, entry, name: '../../../../reins.db' })).rejects.toThrow('not kept');
  await fixture.runs.delete({ id, discard: true });
  expect(existsSync(join(fixture.env.REINS_HOME, 'artifacts', id))).toBe(false);
});

test.each(['Ctrl-C', 'a kill', 'a merge'])(
  "reins preview serves the run's files, opens them, and ends with %s",
  async (termination) => {
    const fixture = await createEngineFixture({
      files: { ...STATIC_SITE_FILES, ...createConfigFile({ preview: 'REINS_PORT=$PORT node server.mjs' }) },
    });
    writeFiles(fixture.base, { 'bin/xdg-open': '#!/bin/sh\necho "$1" > "$TEST_ROOT/opened"\n' });
    fixture.sh('chmod +x ../bin/xdg-open');
    const { id } = await fixture.run([{ id: 'a', run: 'echo Tax > index.html' }]);
    const previewProcess = fixture.reins(['preview', id], {
      env: { PATH: `${join(fixture.base, 'bin')}:${fixture.env.PATH}` },
    });
    await expect.poll(() => fixture.read('opened', fixture.base)).toContain('\n');
    expect(await (await fetch(fixture.read('opened', fixture.base))).text()).toBe('Tax\n');
    if (termination === 'a merge') await fixture.runs.merge({ id });
    else previewProcess.kill(termination === 'a kill' ? 'SIGKILL' : 'SIGINT');
    await previewProcess;
    await expect.poll(fixture.listRunProcesses).toEqual([]);
  },
);

test('reports an unconfigured or failing preview', async () => {
  const fixture = await createEngineFixture();
  const { id } = await fixture.run([{ id: 'a', run: 'true' }]);
  expect((await fixture.reins(['preview', id])).stderr).toContain('Give `preview` in .reins/config.yaml');
  fixture.write(createConfigFile({ preview: 'echo no port; exit 4' }));
  expect(await fixture.reins(['preview', id])).toMatchObject({
    exitCode: 1,
    stderr: expect.stringMatching(/exit 4.*no port/s),
  });
});
