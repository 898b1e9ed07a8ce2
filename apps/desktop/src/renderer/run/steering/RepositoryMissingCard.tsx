import { FolderSearch } from 'lucide-react';
import { useViewStore } from '../../app/view-store.ts';
import { api, queries } from '../../connection/api.ts';
import { isDesktop } from '../../connection/is-desktop.ts';
import { useLatestResult } from '../../connection/queries.ts';
import { ActionButton } from '../../ui/ActionButton.tsx';
import { useRun } from '../feed.ts';
import { StatusCard } from './StatusCard.tsx';

/**
 * Returns whether the run's project still exists, and its branches. It is refetched after an error and whenever the
 * user may have changed files, which also makes Reins detect edits to the run's files.
 */
export function useCheckout(isInOtherTab?: boolean) {
  const { id, status, spec } = useRun();
  const error = useViewStore((view) => view.error);
  const queryKey = ['checkout', id, status, spec.repository, error, isInOtherTab];
  return useLatestResult(queries.runs.checkout.queryOptions({ input: { id }, queryKey, refetchOnWindowFocus: true }))
    .data;
}

export function RepositoryMissingCard() {
  const { spec } = useRun();
  async function relocateRepository() {
    const newDirectory = await api.desktop.pickDirectory();
    if (newDirectory) await api.projects.relocate({ from: spec.repository, to: newDirectory });
  }
  const locateButton = isDesktop && (
    <ActionButton variant="primary" action={relocateRepository}>
      <FolderSearch /> Locate the directory
    </ActionButton>
  );
  return (
    <StatusCard label="Needs you" status="blocked" title="The project has moved or is gone" actions={locateButton}>
      <p>
        Its repository is no longer in <span className="font-mono text-xs">{spec.repository}</span>.{' '}
        {isDesktop ? 'Show Reins the new directory, and you can continue.' : 'Locate it in the app on that computer.'}
      </p>
    </StatusCard>
  );
}
