import type { RunFilter } from '@reins/shared-types';

/** Converts a filter to an SQL condition on the `runs` table and its named parameters. */
export function buildRunsWhereClause({ status, project, workflow, since, before }: RunFilter) {
  const conditions = [
    status && 'runs.status IN (SELECT value FROM json_each(:status))',
    project !== undefined && 'runs.project = :project',
    workflow !== undefined && 'runs.workflow = :workflow',
    since !== undefined && 'runs.created_at >= :since',
    before !== undefined && 'runs.created_at < :before',
  ];
  return {
    where: conditions.filter(Boolean).join(' AND ') || 'true',
    values: { status: JSON.stringify(status), project, workflow, since, before },
  };
}
