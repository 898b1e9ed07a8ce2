import type { ComponentProps } from 'react';

export interface SelectOption {
  value: string;
  label?: string;
  /** Shown under the label while the list is open. */
  hint?: string;
}

export interface SelectProps extends Omit<ComponentProps<'select'>, 'children' | 'onChange'> {
  options: (string | SelectOption)[];
  onChange(value: string): void;
}

/** A dropdown. The page renders both the control and its list, using the `select` rules in styles.css. */
export function Select({ options, className = 'field', onChange, ...props }: SelectProps) {
  return (
    <select className={className} onChange={(event) => onChange(event.target.value)} {...props}>
      {options.map((option) => {
        const { value, label = value, hint } = typeof option === 'string' ? { value: option } : option;
        return (
          <option key={value} value={value} data-hint={hint}>
            {label}
          </option>
        );
      })}
    </select>
  );
}
