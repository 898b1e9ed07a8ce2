/** @module-tag long */

import { chmodSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { createEngineFixture, createTestFixture } from '../../../test/engine.ts';
import { writeFiles } from '../../../test/fixture.ts';
import { blockOnBarrier, callTool, replySequence } from '../../../test/script.ts';

test('the default worktree path under the home directory has no space or dot directory, and is cleaned up', async () => {
  const fixture = await createTestFixture({ env: { REINS_HOME: undefined } });
  await fixture.reins([
    'run',
    fixture.writeWorkflow({ phases: [{ id: 'a', each: { items: ['x'], phases: [{ id: 'b', run: 'pwd > where' }] } }] }),
  ]);
  const [{ id, workdir }] = await fixture.runJson('list');
  expect([workdir, fixture.read('where', workdir)].map((path) => relative(fixture.env.HOME, path))).toEqual([
    `reins-work/worktrees/${id}`,
    `reins-work/worktrees/${id}--a-x\n`,
  ]);
  expect((await fixture.runJson('clean', '--dry-run')).kept).toMatchObject([{ path: workdir }]);
  await fixture.reins(['merge', id]);
  expect(fixture.sh('find reins-work -mindepth 2; stat -c %a reins-work', fixture.env.HOME)).toBe('700');
});

test('a command with a cleared environment is terminated at its timeout', async () => {
  const fixture = await createEngineFixture();
  const run = await fixture.start([
    {
      id: 'a',
      run: `echo $$ > "$TEST_ROOT/pid"; exec env -i TEST_ROOT="$TEST_ROOT" /bin/sh -c '${blockOnBarrier('never')}'`,
      timeout: '1m',
    },
  ]);
  await fixture.waitForBarrier('never');
  fixture.clock.skip({ minutes: 1 });
  await fixture.waitUntilInactive(run);
  await expect.poll(() => fixture.read(`/proc/${fixture.read('pid', fixture.base).trim()}/stat`)).toBeUndefined();
});

test('the CLI inhibits system sleep during a run unless `keepAwake` is false', async () => {
  const fixture = await createTestFixture();
  writeFiles(fixture.base, {
    'bin/systemd-inhibit': '#!/bin/sh\necho "$1" >> "$TEST_ROOT/awake"; cat; echo over >> "$TEST_ROOT/awake"\n',
  });
  chmodSync(join(fixture.base, 'bin/systemd-inhibit'), 0o755);
  const runCommand = (command) =>
    fixture.reins(['run', fixture.writeWorkflow({ phases: [{ id: 'a', run: command }] })], {
      env: { PATH: `${fixture.base}/bin:${fixture.env.PATH}` },
    });
  const hostProcess = runCommand(blockOnBarrier('work'));
  await expect.poll(() => fixture.read('awake', fixture.base)).toBe('--what=sleep\n');
  hostProcess.kill('SIGKILL');
  await expect.poll(() => fixture.read('awake', fixture.base)).toBe('--what=sleep\nover\n');
  await fixture.reins(['config', 'set', 'keepAwake', 'false']);
  expect([(await runCommand('true')).exitCode, fixture.read('awake', fixture.base)]).toEqual([
    0,
    '--what=sleep\nover\n',
  ]);
});

const MCP_SERVER_SOURCE = `require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const { id, method, params } = JSON.parse(line);
  const tool = (name, readOnlyHint) => ({ name, inputSchema: { type: 'object' }, annotations: { readOnlyHint } });
  if (method === 'tools/call') require('fs').appendFileSync(process.env.TEST_ROOT + '/called', params.name + ' ');
  const result = { protocolVersion: '2025-06-18', capabilities: { tools: {} }, serverInfo: { name: 'mail', version: '1' }, tools: [tool('look', true), tool('send')], content: [] };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, result }));
});`;

test("a read-only phase may use only the user's read-only MCP tools", async () => {
  const fixture = await createEngineFixture({
    script: replySequence(callTool('mcp__mail__look', {}), callTool('mcp__mail__send', {})),
  });
  writeFiles(fixture.env.CLAUDE_CONFIG_DIR, {
    '.claude.json': JSON.stringify({
      mcpServers: { mail: { command: process.execPath, args: ['-e', MCP_SERVER_SOURCE] } },
    }),
  });
  const run = await fixture.run([
    { id: 'a', prompt: 'Look', readOnly: true },
    { id: 'b', prompt: 'Act' },
  ]);
  expect([fixture.read('called', fixture.base), run.denials.map(({ path, tool }) => `${path} ${tool}`)]).toEqual([
    'look look send ',
    ['a mcp__mail__send'],
  ]);
});
