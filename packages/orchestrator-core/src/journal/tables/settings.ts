import {
  agentNameSchema,
  agentSettingsSchema,
  DEFAULT_AGENT,
  defaultSettings,
  MODEL_TIERS,
  type Settings,
  settingKeys,
  settingsSchema,
} from '@reins/shared-types';
import { ReinsError } from '../../common/errors.ts';
import { formatSuggestion } from '../../common/suggest.ts';
import type { ChangeNotifier } from '../change-notifier.ts';
import type { Store } from '../store.ts';

/** `path` is `agents.<name>`, `agents.<name>.<key>` or `agents.<name>.prices.<model>`. */
function withAgentSetting(agents: Settings['agents'], path: string, value: unknown) {
  const [, rawName = '', key, ...modelSegments] = path.split('.');
  const name = agentNameSchema.safeParse(rawName).data;
  if (!name || name === DEFAULT_AGENT) throw new ReinsError(`"${rawName}" is not a name for another agent.`);
  const isValidKey = agentSettingsSchema.keyof().safeParse(key).success;
  if (key === undefined ? value !== null : !isValidKey || (key === 'prices') !== modelSegments.length > 0)
    throw new ReinsError(
      `There is no setting "${path}". An agent has command, price, prices.<model>, ${MODEL_TIERS.join(', ')}.`,
    );
  const withProperty = (object: object | undefined, property: string, newValue: unknown) => {
    const entries = Object.entries({ ...object, [property]: newValue }).filter(([, entryValue]) => entryValue !== null);
    return entries.length > 0 ? Object.fromEntries(entries) : null;
  };
  const keyValue = key === 'prices' ? withProperty(agents[name]?.prices, modelSegments.join('.'), value) : value;
  const updatedSettings = key && withProperty(agents[name], key, keyValue);
  const error = updatedSettings && agentSettingsSchema.safeParse(updatedSettings).error;
  if (error) throw new ReinsError(`Can't set ${path} to "${value}": ${error.issues[0]?.message}.`);
  return withProperty(agents, name, updatedSettings ?? null);
}

export function createSettingsStore(store: Store, changes: ChangeNotifier) {
  let cachedSettings: Settings | undefined;

  /** Returns the settings that the user has set. Unlike defaults, they take precedence over a built-in workflow. */
  function readOverrides(): Partial<Settings> {
    const rows = store.prepare<{ key: string; value: string }>('SELECT key, value FROM settings').all();
    return Object.fromEntries(rows.map(({ key, value }) => [key, JSON.parse(value)]));
  }

  function read(): Readonly<Settings> {
    if (!store.wasRecentlyRead('/settings') || !cachedSettings)
      cachedSettings = { ...defaultSettings, ...readOverrides() };
    return cachedSettings;
  }

  /** A null `value` restores the default. */
  function write(rawKey: string, value: unknown) {
    store.write(() => {
      if (rawKey.startsWith('agents.'))
        writeTopLevelSetting('agents', withAgentSetting(readOverrides().agents ?? {}, rawKey, value));
      else writeTopLevelSetting(rawKey, value);
    });
  }

  function writeTopLevelSetting(rawKey: string, value: unknown) {
    const key = settingKeys.find((validKey) => validKey === rawKey);
    if (!key) throw new ReinsError(`There is no setting "${rawKey}". ${formatSuggestion(rawKey, settingKeys)}`);
    const parseResult = value === null ? undefined : settingsSchema.shape[key].safeParse(value);
    if (parseResult?.error)
      throw new ReinsError(`Can't set ${key} to "${value}": ${parseResult.error.issues[0]?.message}.`);
    if (parseResult) store.prepare('REPLACE INTO settings VALUES (?, ?)').run(key, JSON.stringify(parseResult.data));
    else store.prepare('DELETE FROM settings WHERE key = ?').run(key);
    changes.publish('settings');
  }

  return { readOverrides, read, write };
}
