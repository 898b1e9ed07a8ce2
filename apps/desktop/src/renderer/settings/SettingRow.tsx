import { DEFAULT_AGENT, resolveAgentModel } from '@reins/shared-types';
import { useMutation } from '@tanstack/react-query';
import { api } from '../connection/api.ts';
import { AgentField } from '../projects/AgentField.tsx';
import { ModelField } from '../projects/ModelField.tsx';
import { Select } from '../ui/Select.tsx';

const WIDE_INPUT_SETTINGS = ['claudePath', 'editor', 'notifyCommand', 'notifyUrl', 'remoteUrl'];

const THEME_OPTIONS = [
  { value: 'system', label: 'System' },
  { value: 'light', label: 'Light' },
  { value: 'dark', label: 'Dark' },
];

interface Props {
  name: string;
  value: string | number | boolean;
  label: string;
  description?: string;
  /** The agent whose models are listed for the `model` setting. */
  agent?: string;
  onSaved(): void;
}

export function SettingRow({ name, value, label, description, agent, onSaved }: Props) {
  const { mutate: saveSetting, error } = useMutation({
    mutationFn: (nextValue: unknown) => api.settings.set({ key: name, value: nextValue }),
    onSuccess: onSaved,
  });

  let control = (
    <input
      key={String(value)}
      id={name}
      className={`field ${WIDE_INPUT_SETTINGS.includes(name) || name.startsWith('agents.') ? 'w-64' : 'w-28'}`}
      defaultValue={String(value)}
      onKeyDown={(event) => event.key === 'Enter' && event.currentTarget.blur()}
      onBlur={({ target }) => {
        if (target.value === target.defaultValue && !error) return;
        target.defaultValue = target.value;
        saveSetting(target.value.trim() || null);
      }}
    />
  );
  if (typeof value === 'boolean') {
    control = (
      <input
        id={name}
        type="checkbox"
        className="size-4"
        defaultChecked={value}
        onChange={({ target }) => saveSetting(target.checked)}
      />
    );
  } else if (name === 'theme') {
    control = (
      <Select id={name} className="field w-28" options={THEME_OPTIONS} defaultValue={value} onChange={saveSetting} />
    );
  } else if (name === 'model') {
    const model = resolveAgentModel(agent ?? DEFAULT_AGENT, String(value));
    control = <ModelField id={name} className="field w-44" agent={agent} value={model} onChange={saveSetting} />;
  } else if (name === 'agent') {
    control = <AgentField id={name} className="field w-44" value={String(value)} onChange={saveSetting} />;
  }
  return (
    <div className="flex items-center gap-4 px-3 py-2">
      <label htmlFor={name} className="flex-1">
        <span className="block font-medium">{label}</span>
        <span role={error ? 'alert' : undefined} className={`text-xs ${error ? 'text-bad' : 'text-soft'}`}>
          {error?.message ?? description}
        </span>
      </label>
      {control}
    </div>
  );
}
