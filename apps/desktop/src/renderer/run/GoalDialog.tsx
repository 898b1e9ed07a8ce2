import { Button } from '../ui/Button.tsx';
import { Modal } from '../ui/ConfirmDialog.tsx';
import { useRun } from './feed.ts';
import { StructuredValue } from './transcript/StructuredValue.tsx';

/** Shows the run's inputs, project, branch and ID. */
export function GoalDialog({ onClose }: { onClose(): void }) {
  const { id, spec } = useRun();
  const metadata = { project: spec.project, ...(spec.worktree && { branch: spec.worktree.branch }), run: id };
  return (
    <Modal className="grid w-xl gap-3 p-5 wrap-anywhere" heading={spec.title} onClose={onClose}>
      <StructuredValue value={{ ...spec.inputs, ...metadata }} />
      <Button className="justify-self-end" onClick={onClose}>
        Close
      </Button>
    </Modal>
  );
}
