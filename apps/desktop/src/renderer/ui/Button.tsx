import type { LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';

const VARIANT_CLASS_NAMES = {
  primary: 'bg-accent-fill px-2.5 text-on-accent hover:brightness-110 max-md:px-4',
  plain: 'border border-edge bg-page px-2.5 hover:bg-hover max-md:px-3.5',
  quiet: 'px-2.5 text-soft hover:bg-hover hover:text-ink',
  icon: 'aspect-square text-soft hover:bg-hover hover:text-ink aria-pressed:bg-hover aria-pressed:text-ink',
  danger: 'border border-edge bg-page px-2.5 text-bad hover:bg-hover',
};

export interface ButtonProps extends ComponentProps<'button'> {
  variant?: keyof typeof VARIANT_CLASS_NAMES;
}

export function Button({ variant = 'plain', className = '', ...props }: ButtonProps) {
  return (
    <button
      type="button"
      className={`inline-flex h-7 shrink-0 items-center justify-center gap-1.5 rounded-md font-medium whitespace-nowrap focus-visible:outline-offset-1 disabled:pointer-events-none disabled:opacity-50 max-md:h-11 ${VARIANT_CLASS_NAMES[variant]} ${className}`}
      {...props}
    />
  );
}

type IconButtonProps = ComponentProps<'button'> & { icon: LucideIcon; label: string; shortcut?: string };

/** `label` is the accessible name and the tooltip. `shortcut` is appended to the tooltip. */
export const IconButton = ({ icon: Icon, label, shortcut, ...props }: IconButtonProps) => (
  <Button variant="icon" aria-label={label} title={shortcut ? `${label} (${shortcut})` : label} {...props}>
    <Icon />
  </Button>
);
