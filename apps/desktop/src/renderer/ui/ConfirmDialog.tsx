import { Dialog } from '@base-ui/react/dialog';
import type { ReactNode } from 'react';
import { isSubmitShortcut, useAction } from '../app/hooks.ts';
import { Button } from './Button.tsx';

interface Props {
  title: string;
  confirmLabel: string;
  isDestructive?: boolean;
  disabled?: boolean;
  /** Keeps the dialog open after `onConfirm`, for a caller that may show a result and closes the dialog itself. */
  shouldStayOpen?: boolean;
  onConfirm(): Promise<unknown>;
  onClose(): void;
  children: ReactNode;
}

type ModalProps = Dialog.Popup.Props & { onClose(): void; className: string; heading?: string };

/** A modal dialog, which is open for as long as it is rendered. */
export function Modal({ onClose, className, heading, children, ...popupProps }: ModalProps) {
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Backdrop className="fixed inset-0 z-30 bg-scrim" />
        <Dialog.Popup
          className={`fixed top-[10vh] left-1/2 z-40 max-h-[84vh] max-w-[92vw] -translate-x-1/2 overflow-y-auto rounded-xl border border-edge bg-page shadow-xl outline-none ${className}`}
          {...popupProps}
        >
          {heading !== undefined && <Dialog.Title className="text-[15px] font-semibold">{heading}</Dialog.Title>}
          {children}
        </Dialog.Popup>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

export function ConfirmDialog(props: Props) {
  const { title, confirmLabel, isDestructive, disabled, shouldStayOpen, onConfirm, onClose, children } = props;
  const [isPending, runAction] = useAction();
  const handleConfirm = () => disabled || runAction(() => onConfirm().then(() => shouldStayOpen || onClose()));
  return (
    <Modal
      heading={title}
      onClose={onClose}
      className="w-md scroll-pb-20 space-y-3 px-5 pt-5"
      onKeyDown={(event) => isSubmitShortcut(event) && handleConfirm()}
    >
      <div className="space-y-3 leading-relaxed wrap-anywhere">{children}</div>
      <div className="sticky bottom-0 -mx-1 flex justify-end gap-2 bg-page px-1 pt-2 pb-4">
        <Button onClick={onClose}>Cancel</Button>
        <Button variant={isDestructive ? 'danger' : 'primary'} disabled={isPending || disabled} onClick={handleConfirm}>
          {confirmLabel}
        </Button>
      </div>
    </Modal>
  );
}
