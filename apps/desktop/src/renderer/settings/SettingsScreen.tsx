import { defaultSettings, type Settings, settingKeys, settingsSchema } from '@reins/shared-types';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api, queries } from '../connection/api.ts';
import { useLatestResult } from '../connection/queries.ts';
import { ActionButton } from '../ui/ActionButton.tsx';
import { Disclosure } from '../ui/Disclosure.tsx';
import { LoadingState, Page, Section } from '../ui/Layout.tsx';
import { StatusIcon } from '../ui/Status.tsx';
import { TabGroup } from '../ui/Tabs.tsx';
import { AgentsSection } from './AgentsSection.tsx';
import { DevicesSection } from './DevicesSection.tsx';
import { DiskUsageSection } from './DiskUsageSection.tsx';
import { SettingRow } from './SettingRow.tsx';
import { WorkersSection } from './WorkersSection.tsx';

/** The settings that are always visible. The others in a group are collapsed unless one differs from its default. */
const COMMON_SETTING_KEYS: (keyof Settings)[] = [
  'theme',
  'keepAwake',
  'editor',
  'budget',
  'timeout',
  'agent',
  'model',
  'agentBudget',
  'agentRuns',
  'attempts',
  'dailyBudget',
  'maxSessions',
  'notifications',
  'notifyCommand',
  'notifyUrl',
  'remote',
];

function TestNotificationRow() {
  const [isSent, setSent] = useState(false);
  function sendTestNotification() {
    setSent(false);
    return api.settings.testNotice().then(() => setSent(true));
  }
  return (
    <div className="flex items-center justify-between px-3 py-2">
      <p aria-live="polite" className="text-xs text-soft">
        {isSent ? 'Sent.' : 'Try the command and the webhook.'}
      </p>
      <ActionButton action={sendTestNotification}>Send a test</ActionButton>
    </div>
  );
}

function DoctorResults({ claudePath, ignoreApiKey }: Settings) {
  const { data: findings, error } = useLatestResult(
    queries.doctor.queryOptions({ queryKey: ['doctor', claudePath, ignoreApiKey] }),
  );
  return (
    <ul className="min-h-36 divide-y rounded-lg border">
      {!findings && <li className="px-3 py-2 text-soft">{error?.message ?? 'Looking…'}</li>}
      {findings?.map(({ name, ok, detail }) => (
        <li key={name} className="flex items-center gap-2 px-3 py-2">
          <StatusIcon status={ok ? 'succeeded' : 'failed'} />
          <span className="w-28 shrink-0 font-medium">{name}</span>
          <span className="text-soft wrap-anywhere">{detail}</span>
        </li>
      ))}
    </ul>
  );
}

function SettingsTabs({ settings, onSaved }: { settings: Settings; onSaved(): void }) {
  // The settings are in the query key, so they are applied again whenever they change.
  const { data: dashboardStatus } = useLatestResult(
    queries.desktop.applySettings.queryOptions({ queryKey: ['applied', settings] }),
  );
  function renderSetting(key: keyof Settings) {
    const { label, description } = settingsSchema.shape[key].meta() ?? {};
    const rowProps = { name: key, label: String(label), description, agent: settings.agent };
    return key !== 'agents' && <SettingRow key={key} {...rowProps} value={settings[key]} onSaved={onSaved} />;
  }

  function renderGroup(title: string, extraContent?: ReactNode) {
    const keys = settingKeys.filter((key) => settingsSchema.shape[key].meta()?.group === title);
    const commonKeys = keys.filter((key) => COMMON_SETTING_KEYS.includes(key));
    const advancedKeys = keys.filter((key) => !COMMON_SETTING_KEYS.includes(key));
    const labels = advancedKeys.map((key) => settingsSchema.shape[key].meta()?.label).join(', ');
    return (
      <Section title={title}>
        <div className="rows mb-1.5 empty:hidden">
          {commonKeys.map(renderSetting)}
          {extraContent}
        </div>
        {advancedKeys.length > 0 && (
          <Disclosure
            summary={<span className="truncate text-soft">{labels}</span>}
            defaultOpen={advancedKeys.some((key) => settings[key] !== defaultSettings[key])}
          >
            <div className="rows">{advancedKeys.map(renderSetting)}</div>
          </Disclosure>
        )}
      </Section>
    );
  }

  const tabs = {
    General: (
      <>
        {renderGroup('App')}
        {renderGroup('Notifications', (settings.notifyUrl || settings.notifyCommand) && <TestNotificationRow />)}
      </>
    ),
    Limits: (
      <>
        {renderGroup('Each run')}
        {renderGroup('All runs together')}
        {renderGroup('Queue')}
        {renderGroup('Outages')}
      </>
    ),
    Agents: (
      <>
        <AgentsSection settings={settings.agents} onSaved={onSaved} />
        {renderGroup('Work that agents start')}
      </>
    ),
    Devices: (
      <>
        {renderGroup('Remote dashboard', <DevicesSection {...dashboardStatus} />)}
        <WorkersSection />
      </>
    ),
    'This computer': (
      <>
        <DoctorResults {...settings} />
        {renderGroup('Claude Code')}
      </>
    ),
    Disk: <DiskUsageSection />,
  };
  return <TabGroup stateKey="settings" panels={tabs} />;
}

export default function SettingsScreen() {
  const { data: settings, error, refetch } = useQuery(queries.settings.get.queryOptions());
  return (
    <Page title="Settings">
      {settings ? <SettingsTabs settings={settings} onSaved={() => refetch()} /> : <LoadingState error={error} />}
    </Page>
  );
}
