import { useAction } from '../app/hooks.ts';
import { Button, type ButtonProps } from './Button.tsx';

/** A button that is disabled while its `action` is pending. */
export function ActionButton({ action, disabled, ...props }: ButtonProps & { action(): Promise<unknown> }) {
  const [isPending, runAction] = useAction();
  return <Button disabled={isPending || disabled} onClick={() => runAction(action)} {...props} />;
}
