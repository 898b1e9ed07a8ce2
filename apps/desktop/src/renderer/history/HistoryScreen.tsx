import { RUN_STATUSES, type RunFilter, STATUS_LABELS } from '@reins/shared-types';
import { useQuery } from '@tanstack/react-query';
import { Search } from 'lucide-react';
import { focusOnMount, isTouchDevice } from '../app/hooks.ts';
import { navigateTo } from '../app/screen.ts';
import { useUiStateField } from '../app/view-store.ts';
import { queries } from '../connection/api.ts';
import { toProjectOptions } from '../projects/list.ts';
import { Button } from '../ui/Button.tsx';
import { DateField } from '../ui/DateField.tsx';
import { getLocalMidnight, toLocalIsoDate } from '../ui/date-format.ts';
import { Input } from '../ui/Input.tsx';
import { EmptyState, Page } from '../ui/Layout.tsx';
import { Select } from '../ui/Select.tsx';
import { PaginatedRunList } from './PaginatedRunList.tsx';
import { SearchResults } from './SearchResults.tsx';

const PERIODS = [
  { value: '', label: 'Any time' },
  { value: '1', label: 'Today' },
  { value: '2', label: 'Since yesterday' },
  { value: '7', label: 'Last 7 days' },
  { value: '30', label: 'Last 30 days' },
  { value: 'days', label: 'Between two days' },
];

const useFilterFields = () => ({
  text: useUiStateField('history text'),
  project: useUiStateField('history project'),
  workflow: useUiStateField('history workflow'),
  status: useUiStateField('history status'),
  period: useUiStateField('history period'),
  from: useUiStateField('history from'),
  to: useUiStateField('history to'),
});

function EmptyHistory({ filter }: { filter: RunFilter }) {
  if (Object.values(filter).some(Boolean))
    return <EmptyState title="No run fits these filters">Clear one to see more.</EmptyState>;
  return (
    <EmptyState title="No runs yet">
      Every run is kept here, from the app and from the command line.
      <Button onClick={() => navigateTo({ name: 'new' })}>Start a run</Button>
    </EmptyState>
  );
}

export default function HistoryScreen() {
  const fields = useFilterFields();
  const { text, project, workflow, status, period, from, to } = fields;
  const isCustomRange = period.value === 'days';
  const startDate = isCustomRange
    ? getLocalMidnight(from.value)
    : getLocalMidnight(period.value && toLocalIsoDate(new Date()), 1 - Number(period.value));
  const { data: facets } = useQuery(queries.history.facets.queryOptions());
  const filter: RunFilter = {
    project: project.value || undefined,
    workflow: workflow.value || undefined,
    status: status.value ? RUN_STATUSES.filter((runStatus) => runStatus === status.value) : undefined,
    since: startDate.getTime() || undefined,
    before: (isCustomRange && getLocalMidnight(to.value, 1).getTime()) || undefined,
  };
  const clearFilters = () => Object.values(fields).map((field) => field.onChange(''));

  return (
    <Page title="History">
      <search className="space-y-2">
        <div className="relative">
          <Search className="absolute top-1/2 left-2.5 -translate-y-1/2 text-soft" />
          <Input
            // On a phone the keyboard would cover the list.
            ref={isTouchDevice() ? undefined : focusOnMount}
            name="history"
            type="search"
            aria-label="Search"
            placeholder="Search goals, replies, commands and check output"
            maxLength={1000}
            className="field pl-8"
            {...text}
          />
        </div>
        <div className="flex flex-wrap items-center gap-2 max-md:*:max-w-none max-md:*:grow max-md:*:basis-2/5">
          <Select
            aria-label="Project"
            className="picker max-w-40"
            options={[{ value: '', label: 'All projects' }, ...toProjectOptions(facets?.projects)]}
            {...project}
          />
          <Select
            aria-label="Workflow"
            className="picker max-w-40"
            options={[{ value: '', label: 'All workflows' }, ...(facets?.workflows ?? [])]}
            {...workflow}
          />
          <Select
            aria-label="Status"
            className="picker"
            options={[
              { value: '', label: 'Any status' },
              ...RUN_STATUSES.map((value) => ({ value, label: STATUS_LABELS[value] })),
            ]}
            {...status}
          />
          <Select aria-label="When" className="picker" options={PERIODS} {...period} />
          {isCustomRange && (
            <>
              <DateField
                label="From"
                disabledDays={{ after: to.value ? getLocalMidnight(to.value) : new Date() }}
                {...from}
              />
              <DateField
                label="To"
                disabledDays={from.value ? { before: getLocalMidnight(from.value) } : false}
                {...to}
              />
            </>
          )}
          {Object.values(fields).some(({ value }) => value) && (
            <Button variant="quiet" onClick={clearFilters}>
              Clear
            </Button>
          )}
        </div>
      </search>
      {text.value.trim() ? (
        <SearchResults text={text.value} filter={filter} />
      ) : (
        <PaginatedRunList key={JSON.stringify(filter)} filter={filter} emptyState={<EmptyHistory filter={filter} />} />
      )}
    </Page>
  );
}
