import { formatCostLabel, pluralize, type RunSummary, requiresUserAction, sumUsage } from '@reins/shared-types';
import { ListOrdered, Play } from 'lucide-react';
import { navigateTo, openRun } from '../app/screen.ts';
import { useIsUnseen, useViewStore } from '../app/view-store.ts';
import { useCanControl } from '../connection/about.ts';
import { api } from '../connection/api.ts';
import { useConnection } from '../connection/connection.ts';
import { groupRuns, RECENT_ENDED_RUN_LIMIT, useCurrentRuns } from '../connection/runs.ts';
import { RunList } from '../history/RunList.tsx';
import { AddProjectButton } from '../projects/AddProjectButton.tsx';
import { useProjects } from '../projects/list.ts';
import { ActionButton } from '../ui/ActionButton.tsx';
import { Button } from '../ui/Button.tsx';
import { LoadingState, Page, Section } from '../ui/Layout.tsx';
import { Logo } from '../ui/Logo.tsx';
import { NewRunPanel } from './NewRunPanel.tsx';
import { ReviewSection } from './ReviewSection.tsx';

function DemoButton({ variant }: { variant?: 'quiet' }) {
  if (!useCanControl()) return null;
  return (
    <ActionButton variant={variant} action={() => api.runs.demo().then(openRun)}>
      <Play /> Watch the demo
    </ActionButton>
  );
}

function WelcomeScreen() {
  return (
    <div className="m-auto max-w-2xl overflow-y-auto p-8 md:pb-20">
      <Logo className="size-11" />
      <h1 className="mt-5 text-2xl font-semibold tracking-tight">Welcome to Reins</h1>
      <p className="mt-2 text-[15px] text-soft">
        Claude Code builds that you can watch, steer, and leave alone overnight.
      </p>
      <div className="mt-8 grid gap-4 md:grid-cols-2">
        <section className="flex flex-col items-start gap-2 rounded-xl border p-5">
          <h2 className="font-semibold">Build in your project</h2>
          <p className="mb-2 flex-1 leading-relaxed text-soft">
            Each run has a branch and a budget of its own, and is done only when your checks pass. Your files change
            when you merge.
          </p>
          <AddProjectButton variant="primary" />
        </section>
        <section className="flex flex-col items-start gap-2 rounded-xl border p-5">
          <h2 className="font-semibold">Try it with no account</h2>
          <p className="mb-2 flex-1 leading-relaxed text-soft">
            Real Claude Code builds a small sample project, with a scripted model in place of Claude. Pause it and guide
            it. Nothing is billed.
          </p>
          <DemoButton />
        </section>
      </div>
    </div>
  );
}

const MAX_EARLIER_RUNS = 8;

const formatRunTotals = (runs: RunSummary[]) => `${pluralize(runs.length, 'run')} · ${formatCostLabel(sumUsage(runs))}`;

export function HomeScreen({ project }: { project?: string }) {
  const projects = useProjects();
  const { open: openRuns, ended: endedRuns, toReview: reviewableRuns, queue } = useConnection();
  const currentRuns = useCurrentRuns();
  const isUnseen = useIsUnseen();
  if (!openRuns || !endedRuns || !reviewableRuns || !projects) return <LoadingState />;
  if (openRuns.length + endedRuns.length + projects.length === 0) return <WelcomeScreen />;
  const otherEndedRuns = endedRuns.filter(({ id }) => !reviewableRuns.some((run) => run.id === id));
  const unseenRuns = otherEndedRuns.filter((run) => isUnseen(run) && !run.outcome);
  const earlierRuns = otherEndedRuns.filter((run) => !unseenRuns.includes(run)).slice(0, MAX_EARLIER_RUNS);
  const groups = groupRuns(currentRuns).filter(({ runs }) => runs.length > 0);
  return (
    <Page title="Home" actions={<DemoButton variant="quiet" />}>
      <NewRunPanel projects={projects} requestedProject={project} />
      {groups.length + reviewableRuns.length + unseenRuns.length === 0 && !queue?.waiting && (
        <p className="text-soft">Nothing is running, and nothing needs you.</p>
      )}
      {groups.map(({ title, runs }) => (
        <Section key={title} title={title} aside={formatRunTotals(runs)}>
          <RunList runs={runs} />
        </Section>
      ))}
      {queue && queue.waiting > 0 && (
        <button
          type="button"
          className="flex items-center gap-1.5 text-soft hover:text-ink max-md:h-11"
          onClick={() => navigateTo({ name: 'queue' })}
        >
          <ListOrdered /> {pluralize(queue.waiting, 'task')} in the queue
        </button>
      )}
      <ReviewSection runs={reviewableRuns.filter((run) => !requiresUserAction(run))} />
      {unseenRuns.length > 0 && (
        <Section
          title="Finished since you last looked"
          aside={
            <span className="flex shrink-0 items-center gap-2">
              <Button
                variant="quiet"
                className="-my-2"
                onClick={() => useViewStore.setState({ seenUpTo: unseenRuns[0]?.endedAt ?? 0 })}
              >
                Mark as seen
              </Button>
              <span className="max-md:hidden">
                {unseenRuns.length === RECENT_ENDED_RUN_LIMIT && 'The latest '}
                {formatRunTotals(unseenRuns)}
              </span>
            </span>
          }
        >
          <RunList runs={unseenRuns} />
        </Section>
      )}
      {earlierRuns.length > 0 && (
        <Section title="Earlier">
          <RunList runs={earlierRuns} />
        </Section>
      )}
    </Page>
  );
}
