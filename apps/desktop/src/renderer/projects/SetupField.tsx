import { SETUP_FIELDS } from '@reins/shared-types';
import { TextAreaField } from '../ui/Field.tsx';
import type { FieldBinding } from '../ui/Input.tsx';

export const splitNonEmptyLines = (text: string) => text.split('\n').flatMap((line) => line.trim() || []);

interface Props extends FieldBinding {
  part: (typeof SETUP_FIELDS)[number]['key'];
  isProposed?: boolean;
  disabled?: boolean;
}

/** One part of a project's setup, with a command or a pattern on each line. */
export function SetupField({ part, isProposed, ...props }: Props) {
  const { label, hint, example } = SETUP_FIELDS.find(({ key }) => key === part) ?? SETUP_FIELDS[0];
  const hintSuffix = part === 'preview' ? '' : '. One per line';
  return (
    <TextAreaField
      label={label}
      hint={hint + (isProposed ? '. Proposed' : hintSuffix)}
      className="field block resize-none font-mono text-xs leading-5 field-sizing-content"
      placeholder={`None. For example: ${example}`}
      spellCheck={false}
      {...props}
    />
  );
}
