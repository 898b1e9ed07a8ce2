import { getBaseName } from '@reins/shared-types';
import { useQuery } from '@tanstack/react-query';
import { navigateTo } from '../app/screen.ts';
import { setUiState } from '../app/view-store.ts';
import { queries } from '../connection/api.ts';
import { queryClient } from '../connection/queries.ts';
import type { SelectOption } from '../ui/Select.tsx';

const POLL_INTERVAL_MS = 3000;

/** Returns the trusted projects. With `shouldPoll` it polls, because a CLI command may add one. */
export const useProjects = (shouldPoll = false) =>
  useQuery(
    queries.projects.list.queryOptions({
      refetchInterval: shouldPoll && POLL_INTERVAL_MS,
      refetchOnMount: shouldPoll,
      refetchOnWindowFocus: true,
    }),
  ).data;

export const reloadProjects = () => queryClient.refetchQueries({ queryKey: queries.projects.list.key() });

/** Returns the directory name of `path`, or the full path if another project has the same directory name. */
export const getProjectLabel = (path: string, projectPaths: string[]) =>
  projectPaths.some((otherPath) => otherPath !== path && getBaseName(otherPath) === getBaseName(path))
    ? path
    : getBaseName(path);

export const toProjectOptions = (projects: string[] = []): SelectOption[] =>
  projects.map((value) => ({ value, label: getProjectLabel(value, projects), hint: value }));

export function openProject(project: string, tab: 'Runs' | 'Config' = 'Runs') {
  setUiState('project part', tab);
  navigateTo({ name: 'project', project });
}
