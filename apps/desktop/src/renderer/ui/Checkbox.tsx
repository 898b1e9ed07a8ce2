import type { ReactNode } from 'react';

export interface CheckboxProps {
  checked: boolean;
  onChange(checked: boolean): void;
}

export function Checkbox({ checked, onChange, children }: CheckboxProps & { children: ReactNode }) {
  return (
    <label className="flex min-h-7 items-center gap-2 max-md:min-h-11">
      <input
        type="checkbox"
        className="shrink-0"
        checked={checked}
        onChange={({ target }) => onChange(target.checked)}
      />
      {children}
    </label>
  );
}
