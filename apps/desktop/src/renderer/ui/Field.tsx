import type { ReactNode } from 'react';
import { Input, type InputProps, TextArea } from './Input.tsx';
import { Select, type SelectProps } from './Select.tsx';

interface LabelProps {
  label: string;
  hint?: string;
}

export function Field({ label, hint, isInline, children }: LabelProps & { isInline?: boolean; children: ReactNode }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child
    <label className={isInline ? 'flex items-center' : 'block min-w-0 space-y-1'}>
      <span className="flex items-baseline gap-2">
        <span className="shrink-0 font-medium">{label}</span>
        <span className="truncate text-xs text-soft">{hint}</span>
      </span>
      {children}
    </label>
  );
}

export const TextField = ({ label, hint, ...props }: LabelProps & InputProps<'input'>) => (
  <Field label={label} hint={hint}>
    <Input {...props} />
  </Field>
);

export const TextAreaField = ({ label, hint, ...props }: LabelProps & InputProps<'textarea'>) => (
  <Field label={label} hint={hint}>
    <TextArea {...props} />
  </Field>
);

export const SelectField = ({ label, hint, ...props }: LabelProps & SelectProps) => (
  <Field label={label} hint={hint}>
    <Select {...props} />
  </Field>
);
