import { expect, test } from 'vitest';
import { createEngineFixture } from '../../../test/engine.ts';
import { getOutputExcerpt, OutputBuffer } from '../src/checks/output-buffer.ts';

async function runCheck(check, files = {}) {
  const fixture = await createEngineFixture({ files });
  const resolvedCheck = typeof check === 'function' ? check(fixture) : check;
  const run = await fixture.run([{ id: 'a', run: 'true', check: resolvedCheck }]);
  expect(fixture.listRunProcesses()).toEqual([]);
  return { status: run.status, ...(await fixture.getTranscript(run)).findLast(({ kind }) => kind === 'check').result };
}

const createServerFiles = (handler) => ({
  'server.cjs': `require('http').createServer((q, r) => { ${handler} }).listen(process.env.REINS_PORT)`,
});
const serverCheck = { serve: 'node server.cjs', url: 'http://127.0.0.1:$REINS_PORT/' };
const createProbeCommand = (path) =>
  `node -e "fetch(process.env.REINS_URL + '${path}').then((r) => r.text()).then(console.log)"`;

test('a `serve` check starts the server, probes it and stops it', async () => {
  expect(
    await runCheck({ ...serverCheck, run: createProbeCommand('') }, createServerFiles('r.end("alive")')),
  ).toMatchObject({
    status: 'succeeded',
    text: 'alive\n',
  });
});

test('a `serve` command may run its server in the background', async () => {
  expect((await runCheck({ ...serverCheck, serve: 'node server.cjs &' }, createServerFiles('r.end()'))).status).toBe(
    'succeeded',
  );
});

test('a server that crashes at launch fails the check with its output', async () => {
  const result = await runCheck(serverCheck, { 'server.cjs': 'require("left-pad")' });
  expect(result).toMatchObject({ status: 'blocked', summary: expect.stringContaining('the server ended (exit 1)') });
  expect(result.text).toContain("Cannot find module 'left-pad'");
});

test('a server that only returns errors is not considered ready', async () => {
  const result = await runCheck({ ...serverCheck, timeout: '4s' }, createServerFiles('r.statusCode = 500; r.end()'));
  expect(result).toMatchObject({ summary: 'timed out after 4s', text: expect.stringContaining('status 500') });
});

test("an unrelated server at the URL can't pass the check", async () => {
  const result = await runCheck((fixture) => ({ serve: 'false', url: fixture.env.ANTHROPIC_BASE_URL }));
  expect(result.summary).toContain('something else already answers');
});

test('a check has no stdin, and ends when its command exits even if background processes remain', async () => {
  expect(await runCheck('cat; sleep 600 & setsid sleep 600 & echo done')).toMatchObject({
    status: 'succeeded',
    text: 'done\n',
  });
});

test('a check that ignores SIGTERM is killed at its timeout', async () => {
  const result = await runCheck({ run: 'trap "" TERM; echo begun; sleep 600', timeout: '1s' });
  expect(result).toMatchObject({ status: 'blocked', summary: 'timed out after 1s', text: 'begun\n' });
});

test('truncates 200 MB of output to the head, the tail and the error between them', async () => {
  const fillerCommand = 'yes "a line of noise that goes on and on" | head -c 100000000';
  const { text } = await runCheck(
    `echo FIRST; ${fillerCommand}; echo; echo "Error: the cause"; ${fillerCommand}; echo; echo LAST; exit 1`,
  );
  expect(text.length).toBeLessThan(250_000);
  expect(getOutputExcerpt(text)).toMatch(/^FIRST.*Error: the cause.*LAST$/s);
  expect(getOutputExcerpt(text).length).toBeLessThan(8100);
});

test('strips ANSI colors and redrawn progress lines', () => {
  const output = new OutputBuffer();
  output.append('\x1b[31mred\x1b[0m\r\n10%\r50%\r100%\n');
  expect(output.getText()).toBe('red\n100%\n');
});
