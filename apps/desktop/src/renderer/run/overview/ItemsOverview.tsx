import { BLOCK_RULES, formatCost, formatTruncatedList, isFinalStatus, type PhaseState } from '@reins/shared-types';
import { LineCounts } from '../../ui/Diff.tsx';
import { Section } from '../../ui/Layout.tsx';
import { StatusColumn, Tag } from '../../ui/Status.tsx';

function describeItemStatus(
  { status, block, wait, dependsOn = [], children, worktree }: PhaseState,
  unfinishedTitles: Map<string, string>,
): string {
  if (block) return BLOCK_RULES[block.reason].headline;
  if (wait) return wait.message;
  if (status === 'succeeded') return worktree ? 'Merged' : '';
  const pendingDependencies = dependsOn.flatMap((id) => unfinishedTitles.get(id) ?? []);
  if (status === 'pending')
    return pendingDependencies.length > 0 ? `After ${formatTruncatedList(pendingDependencies, 3)}` : '';
  return status === 'running' && children.at(-1)?.kind === 'merge' ? 'Merging' : '';
}

export function ItemsOverview({ parent, onSelect }: { parent: PhaseState; onSelect(path: string): void }) {
  const unfinishedTitles = new Map(
    parent.children.filter(({ status }) => !isFinalStatus(status)).map(({ id, title }) => [id, title ?? id]),
  );
  return (
    <Section title={`Items: ${parent.children.length - unfinishedTitles.size} of ${parent.children.length} finished`}>
      <ul className="divide-y overflow-hidden rounded-lg border">
        {parent.children.map((item) => (
          <li key={item.id}>
            <button
              type="button"
              className="flex min-h-9 w-full items-center gap-3 px-3 py-1.5 max-md:min-h-12 text-left hover:bg-panel"
              onClick={() => onSelect(item.path)}
            >
              <StatusColumn status={item.status} />
              <span className="flex min-w-0 flex-1 gap-x-3 max-md:flex-col md:items-center">
                <span className="line-clamp-3 flex-1 font-medium wrap-anywhere md:line-clamp-1">{item.title}</span>
                <span className="truncate text-xs text-soft md:max-w-2/5">
                  {describeItemStatus(item, unfinishedTitles)}
                </span>
              </span>
              {item.remote?.worker && <Tag>{item.remote.worker}</Tag>}
              {item.size && <LineCounts {...item.size} />}
              <span className="w-12 text-right text-xs text-soft tabular-nums">{formatCost(item.usage)}</span>
            </button>
          </li>
        ))}
      </ul>
    </Section>
  );
}
