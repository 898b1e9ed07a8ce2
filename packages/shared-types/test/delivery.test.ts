import { expect, test } from 'vitest';
import { reduceRunState } from '../src/index.ts';
import { createRunSpec } from './event-generator.ts';

/** Applies `events` to `run`, with a JSON round trip after each, as a snapshot would have. */
const applyEvents = (run, ...events) =>
  events.reduce(
    (state, event) =>
      JSON.parse(JSON.stringify(reduceRunState(state, { runId: 'r', seq: 1, at: 1, path: '', ...event }))),
    run,
  );

const spec = { ...createRunSpec(['run']), base: 'base', target: 'main', worktree: { path: '/p/w', branch: 'first' } };
const endedRun = applyEvents(
  undefined,
  { type: 'run.created', spec },
  { type: 'files.copied', files: ['.env'] },
  { type: 'run.flagged', flag: { kind: 'unfinished', message: 'One task is open.' } },
  { type: 'run.ended', status: 'succeeded' },
);
const landing = { into: 'release', tip: 'tip', tree: 'tree' };
const beginMerge = { type: 'run.merging', landing };
const endMerge = { type: 'run.merging' };
const recordMerge = { type: 'run.settled', outcome: 'merged', commit: 'merge', into: 'release' };
const openPullRequest = { type: 'pull-request.opened', url: 'url' };
const reopen = (branch) => ({ type: 'run.reopened', base: 'merge', branch });

test('an undone merge returns to the previous delivery state', () => {
  for (const run of [endedRun, applyEvents(endedRun, openPullRequest)]) {
    expect(applyEvents(run, beginMerge).delivery).toMatchObject({ status: 'merging', landing });
    expect(applyEvents(run, beginMerge, endMerge).delivery).toEqual(run.delivery);
  }
});

test('a merged run keeps its pull request, and its landing until the cleanup ends', () => {
  const run = applyEvents(endedRun, openPullRequest, beginMerge, recordMerge);
  expect(run.delivery).toMatchObject({ status: 'merged', commit: 'merge', landing, pullRequest: { url: 'url' } });
  expect(applyEvents(run, endMerge).delivery).toEqual({ ...run.delivery, landing: undefined });
});

test('reopening starts a new change, and restoring returns to the latest merge', () => {
  const mergedOnce = applyEvents(endedRun, openPullRequest, recordMerge, { type: 'checkpoints.removed' });
  const reopenedRun = applyEvents(mergedOnce, reopen('second'));
  expect(reopenedRun.delivery).toEqual({ status: 'unmerged' });
  expect(reopenedRun).toMatchObject({
    change: { copied: [], flags: [] },
    spec: { base: 'merge', target: 'release', worktree: { branch: 'second' } },
  });
  for (const run of [mergedOnce, applyEvents(reopenedRun, recordMerge)])
    expect(applyEvents(run, reopen('third'), openPullRequest, { type: 'run.restored' })).toEqual(run);
});

test('a run that was relocated while reopened is restored with its new paths', () => {
  const relocate = { type: 'run.relocated', from: '/p', to: '/q' };
  expect(applyEvents(endedRun, recordMerge, reopen('second'), relocate, { type: 'run.restored' }).spec).toMatchObject({
    project: '/q',
    worktree: { path: '/q/w', branch: 'first' },
  });
});
