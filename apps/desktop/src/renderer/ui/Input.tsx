import type { ComponentProps } from 'react';

/** The props of a controlled input. */
export interface FieldBinding {
  value: string;
  onChange(value: string): void;
}

export type InputProps<Tag extends 'input' | 'textarea'> = Omit<ComponentProps<Tag>, keyof FieldBinding> & FieldBinding;

export function Input({ onChange, ...props }: InputProps<'input'>) {
  return <input className="field" onChange={({ target }) => onChange(target.value)} {...props} />;
}

export function TextArea({ onChange, ...props }: InputProps<'textarea'>) {
  return <textarea onChange={({ target }) => onChange(target.value)} {...props} />;
}
