import { formatBudget, formatCost, isUnstarted } from '@reins/shared-types';
import { useQuery } from '@tanstack/react-query';
import { CalendarClock, GitPullRequest, ListPlus } from 'lucide-react';
import { Suspense, useState } from 'react';
import { createLazyComponent } from '../app/lazy-component.ts';
import { useCanControl, useServerInfo } from '../connection/about.ts';
import { queries } from '../connection/api.ts';
import { useConnection } from '../connection/connection.ts';
import { RunList } from '../history/RunList.tsx';
import { NewRunPanel, useSelectedProject } from '../home/NewRunPanel.tsx';
import { useProjects } from '../projects/list.ts';
import { Button } from '../ui/Button.tsx';
import { LoadingState, Page, Section } from '../ui/Layout.tsx';
import { QueueEntryList } from './QueueEntryList.tsx';
import { ScheduleList } from './ScheduleList.tsx';

const DIALOGS = {
  several: createLazyComponent(() => import('./BulkEnqueueDialog.tsx')),
  schedule: createLazyComponent(() => import('./NewScheduleDialog.tsx')),
  adopt: createLazyComponent(() => import('./AdoptPullRequestDialog.tsx')),
};

export default function QueueScreen() {
  const projects = useProjects();
  const project = useSelectedProject(projects ?? []);
  const { data, error } = useQuery(queries.queue.watch.experimental_liveOptions({ input: {} }));
  const [dialog, setDialog] = useState<keyof typeof DIALOGS>();
  const [canControl, hasGitHubCli] = [useCanControl(), useServerInfo()?.hasGh];
  const { open: openRuns = [], ended: endedRuns = [] } = useConnection();
  if (!data || !projects) return <LoadingState error={error} />;

  const { status, requests: entries, schedules } = data;
  const startedRuns = entries
    .filter((entry) => !isUnstarted(entry))
    .flatMap(({ run }) => [...openRuns, ...endedRuns].find(({ id }) => id === run) ?? []);
  const ActiveDialog = dialog && DIALOGS[dialog];
  const costText = `${formatCost({ ...status, costUsd: status.spentUsd })}${status.budgetUsd > 0 ? ` of ${formatBudget(status.budgetUsd)}` : ''}`;
  return (
    <Page title="Queue">
      <div className="space-y-3">
        <NewRunPanel projects={projects} />
        {canControl && project && (
          <div className="flex flex-wrap gap-2">
            <Button onClick={() => setDialog('several')}>
              <ListPlus /> Add several…
            </Button>
            <Button onClick={() => setDialog('schedule')}>
              <CalendarClock /> New schedule…
            </Button>
            {hasGitHubCli && (
              <Button onClick={() => setDialog('adopt')}>
                <GitPullRequest /> Adopt a pull request…
              </Button>
            )}
          </div>
        )}
      </div>
      <QueueEntryList entries={entries} status={status} />
      {startedRuns.length > 0 && (
        <Section title="Started" aside={`This batch has spent ${costText}`}>
          <RunList runs={startedRuns} withStatus />
        </Section>
      )}
      {schedules.length > 0 && <ScheduleList schedules={schedules} />}
      <Suspense>
        {ActiveDialog && project && <ActiveDialog project={project} onClose={() => setDialog(undefined)} />}
      </Suspense>
    </Page>
  );
}
