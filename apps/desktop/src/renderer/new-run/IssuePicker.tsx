import type { Issue } from '@reins/shared-types';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { queries } from '../connection/api.ts';
import { Modal } from '../ui/ConfirmDialog.tsx';
import { Input } from '../ui/Input.tsx';
import { EmptyState, LoadingState } from '../ui/Layout.tsx';

interface Props {
  project: string;
  onSelect(issue: Issue): void;
  onClose(): void;
}

export default function IssuePicker({ project, onSelect, onClose }: Props) {
  const [query, setQuery] = useState('');
  const { data, error } = useQuery(queries.projects.issues.queryOptions({ input: { project } }));
  const matchingIssues = data?.filter(({ number, title }) =>
    `#${number} ${title}`.toLowerCase().includes(query.trim().toLowerCase()),
  );
  function selectIssue(issue: Issue) {
    onSelect(issue);
    onClose();
  }
  return (
    <Modal heading="Take the goal from an issue" className="w-lg space-y-3 p-5" onClose={onClose}>
      <Input
        type="search"
        aria-label="Filter the issues"
        placeholder="Filter by title or number"
        value={query}
        onChange={setQuery}
      />
      {!matchingIssues && <LoadingState error={error} message="Asking gh…" />}
      {matchingIssues?.length === 0 && <EmptyState title={query ? 'No open issue fits' : 'There are no open issues'} />}
      <ul>
        {matchingIssues?.map((issue) => (
          <li key={issue.number}>
            <button
              type="button"
              className="flex w-full gap-2 rounded-md px-2 py-1.5 text-left hover:bg-hover max-md:py-3"
              onClick={() => selectIssue(issue)}
            >
              <span className="text-soft tabular-nums">#{issue.number}</span>{' '}
              <span className="truncate">{issue.title}</span>
            </button>
          </li>
        ))}
      </ul>
    </Modal>
  );
}
