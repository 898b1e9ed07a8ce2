import {
  isActiveStatus,
  isHaltedStatus,
  type ListRunsInput,
  type RunSummary,
  requiresUserAction,
  UNFINISHED_STATUSES,
} from '@reins/shared-types';
import { useShallow } from 'zustand/react/shallow';
import { showError } from '../app/view-store.ts';
import { api } from './api.ts';
import { useConnection } from './connection.ts';

export const RECENT_ENDED_RUN_LIMIT = 50;
export const TO_REVIEW_FILTER = { toReview: true, limit: 50 };

export async function subscribeToRuns() {
  const watchRunList = async (key: 'open' | 'ended' | 'toReview', listOptions: ListRunsInput) => {
    for await (const runs of await api.runs.watchList(listOptions)) useConnection.setState({ [key]: runs });
  };
  const watchQueue = async () => {
    for await (const { status } of await api.queue.watch({ statusOnly: true }))
      useConnection.setState({ queue: status });
  };
  await Promise.all([
    watchQueue(),
    watchRunList('open', { status: UNFINISHED_STATUSES }),
    watchRunList('ended', { ended: true, limit: RECENT_ENDED_RUN_LIMIT }),
    watchRunList('toReview', TO_REVIEW_FILTER),
  ]).catch(showError);
}

/** Returns the open runs, and the runs whose pull request requires user action. */
export const useCurrentRuns = () =>
  useConnection(
    useShallow(({ open: openRuns = [], toReview = [] }) => [
      ...openRuns,
      ...toReview.filter(({ id, following }) => following?.needs && !openRuns.some((run) => run.id === id)),
    ]),
  );

export const groupRuns = (openRuns: RunSummary[]) => [
  { title: 'Needs you', runs: openRuns.filter(requiresUserAction) },
  {
    title: 'Running',
    runs: openRuns.filter((run) => (isActiveStatus(run.status) || run.goesOn) && !requiresUserAction(run)),
  },
  {
    title: 'Paused',
    runs: openRuns.filter((run) => run.status === 'paused' && !run.goesOn && !requiresUserAction(run)),
  },
];

export const getDisplayStatus = (run: RunSummary) =>
  !isHaltedStatus(run.status) && requiresUserAction(run) ? 'blocked' : run.status;
