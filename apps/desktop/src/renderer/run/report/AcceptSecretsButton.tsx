import { useCanControl } from '../../connection/about.ts';
import { api } from '../../connection/api.ts';
import { ActionButton } from '../../ui/ActionButton.tsx';
import { useRun } from '../feed.ts';

interface Props {
  /** The IDs of the displayed findings. The engine rejects the request if other findings exist by then. */
  findingIds: string[];
  /** The parallel item that the findings block. */
  item?: string;
}

export function AcceptSecretsButton({ findingIds, item }: Props) {
  const { id } = useRun();
  if (!useCanControl()) return null;
  return (
    <ActionButton action={() => api.runs.approve({ id, item, secrets: findingIds })}>
      {new Set(findingIds).size > 1 ? 'Accept these secrets' : 'Accept this secret'}
    </ActionButton>
  );
}
