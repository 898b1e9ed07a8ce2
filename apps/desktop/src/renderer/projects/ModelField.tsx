import { DEFAULT_AGENT } from '@reins/shared-types';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { focusOnMount } from '../app/hooks.ts';
import { Select } from '../ui/Select.tsx';
import type { PickerProps } from './AgentField.tsx';
import { getCatalogQueryOptions } from './catalog.ts';

const CUSTOM_MODEL_VALUE = ' other';

const MODEL_TIERS = [
  { id: 'strong', name: 'Strong', description: "The agent's most able model" },
  { id: 'standard', name: 'Standard', description: 'The one that you have set in the agent' },
  { id: 'fast', name: 'Fast', description: 'Its quickest' },
];

interface Props extends PickerProps {
  project?: string;
  agent?: string;
}

/** Selects a Claude Code model, a model tier for another `agent`, or a custom model by name. */
export function ModelField({ project, agent = DEFAULT_AGENT, value, emptyLabel, onChange, ...props }: Props) {
  const catalogQuery = useQuery({ ...getCatalogQueryOptions(project), enabled: agent === DEFAULT_AGENT });
  const models = agent === DEFAULT_AGENT ? (catalogQuery.data?.models ?? []) : MODEL_TIERS;
  const [isCustomInput, setCustomInput] = useState(false);
  if (isCustomInput) {
    return (
      <input
        ref={focusOnMount}
        className="field"
        {...props}
        placeholder="Its full name"
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return;
          event.preventDefault();
          event.currentTarget.blur();
        }}
        onBlur={({ target }) => {
          if (target.value.trim()) onChange(target.value.trim());
          setCustomInput(false);
        }}
      />
    );
  }
  const options = [
    ...(emptyLabel ? [{ value: '', label: emptyLabel }] : []),
    ...(value && !models.some((model) => model.id === value) ? [value] : []),
    ...models.map((model) => ({ value: model.id, label: model.name, hint: model.description })),
    { value: CUSTOM_MODEL_VALUE, label: 'Another model…' },
  ];
  const selectModel = (model: string) => (model === CUSTOM_MODEL_VALUE ? setCustomInput(true) : onChange(model));
  return <Select options={options} value={value} onChange={selectModel} {...props} />;
}
