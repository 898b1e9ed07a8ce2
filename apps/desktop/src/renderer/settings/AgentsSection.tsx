import { type AgentListing, type AgentSettings, MODEL_TIERS, type Settings } from '@reins/shared-types';
import { useState } from 'react';
import { api, queries } from '../connection/api.ts';
import { useLatestResult } from '../connection/queries.ts';
import { ActionButton } from '../ui/ActionButton.tsx';
import { Disclosure } from '../ui/Disclosure.tsx';
import { TextField } from '../ui/Field.tsx';
import { InlineCodeText } from '../ui/InlineCodeText.tsx';
import { Section } from '../ui/Layout.tsx';
import { SettingRow } from './SettingRow.tsx';

interface Props {
  settings: Settings['agents'];
  onSaved(): void;
}

const TIER_DESCRIPTIONS = {
  strong: 'For planning, reviewing and judging',
  standard: "For building; empty for the agent's own default",
  fast: 'Where a workflow asks for it',
};

function AgentRow({ agent, settings, onSaved }: Props & { agent: AgentListing }) {
  const { name, label, command, found: isInstalled, install: installCommand, capabilities } = agent;
  const renderSetting = (key: Exclude<keyof AgentSettings, 'prices'>, title: string, description: string) => (
    <SettingRow
      key={key}
      name={`agents.${name}.${key}`}
      value={settings[name]?.[key] ?? ''}
      label={title}
      description={description}
      onSaved={onSaved}
    />
  );
  const notInstalledMessage = installCommand
    ? `Not installed. Get it with \`${installCommand}\``
    : `\`${command}\` was not found`;
  return (
    <Disclosure
      summary={
        <span className="flex min-w-0 gap-2">
          <span className="w-20 shrink-0 font-medium">{label}</span>
          <span className="text-soft">
            <InlineCodeText>{isInstalled ? 'Installed, and uses its own login' : notInstalledMessage}</InlineCodeText>
          </span>
        </span>
      }
    >
      <div className="rows mb-3">
        {renderSetting(
          'command',
          'Command',
          installCommand ? `Empty for ${command}` : 'Starts it for the Agent Client Protocol',
        )}
        {renderSetting(
          'price',
          'Price',
          `Dollars per million tokens, as input/output/cached. ${capabilities.cost === 'never' ? 'Without it, Reins estimates high' : 'For when it reports no cost'}`,
        )}
        {MODEL_TIERS.map((tier) => renderSetting(tier, `The ${tier} model`, TIER_DESCRIPTIONS[tier]))}
      </div>
    </Disclosure>
  );
}

function NewAgentForm({ onSaved }: { onSaved(): void }) {
  const [{ name, command }, setForm] = useState({ name: '', command: '' });
  async function addAgent() {
    await api.settings.set({ key: `agents.${name.trim()}.command`, value: command });
    setForm({ name: '', command: '' });
    onSaved();
  }
  return (
    <div className="mt-3 flex items-end gap-3">
      <TextField label="Another agent's name" value={name} onChange={(text) => setForm({ name: text, command })} />
      <TextField
        label="Its command"
        hint="for the Agent Client Protocol"
        className="field w-72"
        value={command}
        onChange={(text) => setForm({ name, command: text })}
      />
      <ActionButton disabled={!name.trim() || !command.trim()} action={addAgent}>
        Add
      </ActionButton>
    </div>
  );
}

/** The settings of agents other than Claude Code. */
export function AgentsSection({ settings, onSaved }: Props) {
  const { data: agents = [] } = useLatestResult(queries.agents.queryOptions({ queryKey: ['agents', settings] }));
  return (
    <Section title="Other agents">
      {agents.map(
        (agent) => agent.command && <AgentRow key={agent.name} agent={agent} settings={settings} onSaved={onSaved} />,
      )}
      <NewAgentForm onSaved={onSaved} />
    </Section>
  );
}
