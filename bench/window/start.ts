import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { writeFiles } from '../../test/fixture.ts';
import { createRatioRow, getMedian, sampleInterleaved } from '../measure.ts';
import { APP_DIRECTORY, getLaunchOptions } from './app.ts';
import { getHistoryFixture } from './histories.ts';

/** V8 releases memory once, about 30 s after startup. */
const WARM_UP_MS = 45_000;
const IDLE_MS = 30_000;
const TICK_MS = 10;

const EMPTY_APP_SOURCE = `import { BrowserWindow } from 'electron';
app.whenReady().then(() => new BrowserWindow({ width: 1240, height: 800 }).loadURL('data:text/html,<main><li>Empty'));`;

/** Wraps `mainSource` to print a line once its window has rendered a list. A debugger would slow the startup. */
const instrumentMain = (mainSource) => `import { app } from 'electron';
app.once('web-contents-created', (_, contents) => contents.once('dom-ready', async () => {
  await contents.executeJavaScript(\`(async () => {
    do await new Promise(requestAnimationFrame); while (!document.querySelector('main li'));
    await new Promise((drawn) => setTimeout(drawn));
  })()\`);
  console.log('usable');
}));
${mainSource}`;

function createLaunchers(fixture) {
  const manifest = JSON.stringify({ type: 'module', main: 'main.js' });
  const reinsSource = `app.setAppPath(${JSON.stringify(APP_DIRECTORY)}); await import(${JSON.stringify(join(APP_DIRECTORY, 'out/main/index.cjs'))});`;
  return Object.entries({ reins: reinsSource, empty: EMPTY_APP_SOURCE }).map(([name, mainSource]) => {
    writeFiles(join(fixture.base, name), { 'package.json': manifest, 'main.js': instrumentMain(mainSource) });
    const { executablePath, args, env } = getLaunchOptions(fixture, join(fixture.base, name));
    return async (callback) => {
      const startedAt = performance.now();
      const child = spawn(executablePath, args, { env, detached: true, stdio: ['ignore', 'pipe', 'ignore'] });
      try {
        await once(child.stdout, 'data', { signal: AbortSignal.timeout(60_000) });
        return await callback(performance.now() - startedAt, child.pid);
      } finally {
        child.kill();
        await once(child, 'exit');
      }
    };
  });
}

export async function benchmarkStartup({ sessions, rounds = 11 }) {
  const samplers = createLaunchers(await getHistoryFixture(sessions)).map(
    (launch) => () => launch((startupMs) => sleep(1000, startupMs)),
  );
  await sampleInterleaved(1, ...samplers);
  const [reinsMs, emptyMs] = (await sampleInterleaved(rounds, ...samplers)).map(getMedian);
  return [createRatioRow('cold start to a usable home screen, against an empty window', reinsMs, emptyMs, 1.4)];
}

function listProcessTree(pid) {
  const psLines = execFileSync('ps', ['-eo', 'pid=,ppid='], { encoding: 'utf8' }).trim().split('\n');
  const pidPairs = psLines.map((line) => line.trim().split(/\s+/).map(Number));
  const listSubtree = (parentPid) => [
    parentPid,
    ...pidPairs.filter(([, ppid]) => ppid === parentPid).flatMap(([childPid]) => listSubtree(childPid)),
  ];
  return listSubtree(pid);
}

async function measureIdleUsage(_startupMs, pid) {
  await sleep(WARM_UP_MS);
  const pids = listProcessTree(pid);
  const sumProcFiles = (file, parse) =>
    pids.reduce((sum, processId) => sum + parse(readFileSync(`/proc/${processId}/${file}`, 'utf8')), 0);
  const readTreeCpuMs = () =>
    sumProcFiles('stat', (text) => {
      const [userTicks, systemTicks] = text.slice(text.lastIndexOf(')')).split(' ').slice(12, 14);
      return (Number(userTicks) + Number(systemTicks)) * TICK_MS;
    });
  const initialCpuMs = readTreeCpuMs();
  await sleep(IDLE_MS);
  return {
    cpu: ((readTreeCpuMs() - initialCpuMs) / IDLE_MS) * 100,
    mb: sumProcFiles('smaps_rollup', (text) => Number(/^Pss:\s+(\d+)/m.exec(text)[1]) / 1024),
  };
}

export async function benchmarkIdle({ sessions }) {
  const samplers = createLaunchers(await getHistoryFixture(sessions)).map((launch) => () => launch(measureIdleUsage));
  const [[reinsUsage], [emptyUsage]] = await sampleInterleaved(1, ...samplers);
  return [
    {
      ...createRatioRow('idle memory (PSS, all processes), against an empty window', reinsUsage.mb, emptyUsage.mb, 1.3),
      reins: `${Math.round(reinsUsage.mb)} MB`,
      baseline: `${Math.round(emptyUsage.mb)} MB`,
    },
    {
      work: 'idle CPU, of one core',
      reins: `${reinsUsage.cpu.toFixed(2)}%`,
      baseline: `${emptyUsage.cpu.toFixed(2)}%`,
      target: 'under 0.5%',
      met: reinsUsage.cpu < 0.5,
    },
  ];
}
