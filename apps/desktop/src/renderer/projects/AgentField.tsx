import { getAgentLabel } from '@reins/shared-types';
import { useQuery } from '@tanstack/react-query';
import { queries } from '../connection/api.ts';
import type { FieldBinding } from '../ui/Input.tsx';
import { Select } from '../ui/Select.tsx';

export interface PickerProps extends FieldBinding {
  id?: string;
  /** The label of the option for an empty `value`. If omitted, there is no such option. */
  emptyLabel?: string;
  className?: string;
}

export function AgentField({ value, emptyLabel, ...props }: PickerProps) {
  const agents = useQuery(queries.agents.queryOptions()).data ?? [];
  const options = [
    ...(emptyLabel ? [{ value: '', label: emptyLabel }] : []),
    ...(value && !agents.some(({ name }) => name === value) ? [{ value, label: getAgentLabel(value) }] : []),
    ...agents.map(({ name, label, found: isInstalled }) => ({
      value: name,
      label,
      hint: isInstalled ? undefined : 'Not installed',
    })),
  ];
  return <Select options={options} value={value} {...props} />;
}
