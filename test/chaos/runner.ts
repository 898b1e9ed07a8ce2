import { readlinkSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { openEngine } from '../../packages/orchestrator-core/src/index.ts';
import { createFixture, REPOSITORY_ROOT } from '../fixture.ts';
import { withTenCentCost } from '../script.ts';
import { auditChaosRun } from './audit.ts';
import { CHAOS_WORKFLOW, FOLLOW_UP_TEXT, getChaosReply, MAX_SESSIONS } from './workflow.ts';

const ORPHAN_TIMEOUT_MS = 10_000;

const SETTINGS = {
  outageBackoff: '20ms',
  breakerCooldown: '20ms',
  breakerTrials: 20,
  silenceTimeout: '3s',
  callsPerHour: 0,
};
const FAULTS = {
  429: { status: 429, type: 'rate_limit_error' },
  529: { status: 529, type: 'overloaded_error' },
  drop: withTenCentCost({ text: 'As I was', fault: 'drop' }),
  silence: withTenCentCost({ text: 'As I was', fault: 'silence' }),
};

/** Returns the user's next command: run the queue, approve, resume, follow up, and finally update the run. */
function getNextCommand(fixture, run) {
  if (!run || run.goesOn) return ['queue', 'run'];
  if (run.reason === 'approval') return ['approve', run.id];
  if (run.status === 'blocked') throw new Error(`The run is blocked: ${run.message}`);
  if (run.status !== 'succeeded') return ['resume', run.id];
  const appendedPhaseCount = run.phases.length - CHAOS_WORKFLOW.phases.length;
  if (appendedPhaseCount === 0) return ['follow-up', run.id, FOLLOW_UP_TEXT];
  if (!fixture.read('theirs')) fixture.commit({ theirs: 'Meanwhile\n' });
  return appendedPhaseCount === 1 ? ['update', run.id] : undefined;
}

function createSeededRandom(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

function findClaudePid(fixture) {
  return fixture.listRunProcesses().find((pid) => {
    try {
      return readlinkSync(`/proc/${pid}/exe`).endsWith('/claude');
    } catch {
      return false;
    }
  });
}

/** Executes one run to completion. With `random`, injects faults throughout, and records failures in `stats`. */
async function executeRun(stats, random) {
  const fixture = await createFixture({
    script(conversation) {
      const fault = random && random() < 0.12 && Object.keys(FAULTS)[Math.floor(random() * 4)];
      if (!fault) return getChaosReply(conversation);
      stats.engineErrors[fault]++;
      return FAULTS[fault];
    },
  });
  const { api, close } = await openEngine({
    installation: REPOSITORY_ROOT,
    env: fixture.env,
    attended: false,
    onStorageError: console.error,
  });
  try {
    for (const [key, value] of Object.entries(SETTINGS)) await api.settings.set({ key, value });
    await fixture.reins(['queue', 'add', fixture.writeWorkflow(CHAOS_WORKFLOW)]);
    const getCurrentRun = async () => (await api.runs.list({}))[0];
    let [maxAbortedSessions, guidanceCount] = [0, 0];
    for (let command = getNextCommand(fixture); command; command = getNextCommand(fixture, await getCurrentRun())) {
      const host = fixture.reins(command);
      while (
        random &&
        stats.hostKills + stats.claudeKills < stats.kills &&
        (await Promise.race([host, sleep(random() * 3000, 'alive')])) === 'alive'
      ) {
        const { id } = (await getCurrentRun()) ?? {};
        if (id && random() < 0.6)
          await api.runs.guide({ id, text: `advice-${guidanceCount++}.`, now: random() < 0.3 }).catch(() => {});
        await sleep(random() * 300);
        const targetPid = random() < 0.5 && findClaudePid(fixture);
        const wasKilled = targetPid ? killClaude(targetPid, stats) : await killHost(fixture, host, stats);
        if (wasKilled) maxAbortedSessions += targetPid ? 1 : MAX_SESSIONS;
      }
      const { exitCode, stderr } = await host;
      if (exitCode === 1 || exitCode === 2) throw new Error(`reins ${command[0]} failed: ${stderr}`);
    }
    const run = await api.runs.show(await getCurrentRun());
    if ((await api.runs.list({})).length !== 1)
      stats.errorMessages.push(`${run.id}: its queue entry was started twice`);
    if (random) auditChaosRun(fixture, run, await readEvents(api, run), maxAbortedSessions, stats);
    return fixture.git('rev-parse', `${run.branch}^{tree}`);
  } finally {
    await close();
    await fixture.close();
  }
}

function killClaude(pid, stats) {
  try {
    process.kill(Number(pid), 'SIGKILL');
    stats.claudeKills++;
    return true;
  } catch {
    return false;
  }
}

/** No other Reins process acts until the run's processes have exited, so this tests the watchdog. */
async function killHost(fixture, host, stats) {
  const killedAt = Date.now();
  host.kill('SIGKILL');
  if ((await host).signal !== 'SIGKILL') return false;
  stats.hostKills++;
  while (fixture.listRunProcesses().length > 0 && Date.now() - killedAt < ORPHAN_TIMEOUT_MS) await sleep(20);
  if (fixture.listRunProcesses().length > 0) stats.errorMessages.push(`orphans: ${fixture.listRunProcesses()}`);
  stats.slowestCleanupMs = Math.max(stats.slowestCleanupMs, Date.now() - killedAt);
  stats.latestCallMs = Math.max(stats.latestCallMs, (fixture.requests.at(-1)?.at ?? 0) - killedAt);
  return true;
}

async function readEvents(api, { id }) {
  const [allEvents, { seq }] = [[], (await api.runs.open({ id })).state];
  for await (const { events } of await api.runs.watch({ id, seq: 0, revision: 0 })) {
    allEvents.push(...events);
    if (allEvents.at(-1)?.seq >= seq) return allEvents;
  }
}

/**
 * Runs a workflow repeatedly, killing the host or Claude Code at random times and injecting model faults, until the
 * kill count reaches `kills`. `seed` determines the random choices, but not the timing.
 */
export async function runChaosTest({ seed, kills, atOnce: concurrency = 1, onRun = () => {} }) {
  const stats = {
    kills,
    runs: 0,
    hostKills: 0,
    claudeKills: 0,
    engineErrors: { 429: 0, 529: 0, drop: 0, silence: 0 },
    guidance: { delivered: 0, undelivered: 0 },
    servedUsd: 0,
    recordedUsd: 0,
    latestCallMs: 0,
    slowestCleanupMs: 0,
    errorMessages: [],
  };
  const expectedTree = await executeRun(stats);
  const random = createSeededRandom(seed);
  async function runUntilKillCount() {
    while (stats.hostKills + stats.claudeKills < kills) {
      const tree = await executeRun(stats, random).catch((error) => void stats.errorMessages.push(error.message));
      if (tree && tree !== expectedTree)
        stats.errorMessages.push('the final tree differs from that of the run without faults');
      stats.runs++;
      onRun(stats);
    }
  }
  await Promise.all(Array.from({ length: concurrency }, runUntilKillCount));
  return stats;
}
