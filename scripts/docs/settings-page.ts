import { defaultSettings, settingKeys, settingsSchema } from '../../packages/shared-types/src/index.ts';
import { escapeText, formatCode, formatPage } from './markdown.ts';

const INTRODUCTION = `To change a setting, use the app or \`reins config\`:

\`\`\`sh
reins config set budget 10
reins config unset budget   # restore the default
\`\`\`

Durations need a unit, as in \`90s\`, \`10m\` or \`1h30m\`.`;

function formatRow(key: (typeof settingKeys)[number]) {
  const defaultValue = defaultSettings[key];
  const defaultText = defaultValue === '' || typeof defaultValue === 'object' ? '' : formatCode(String(defaultValue));
  return `| ${formatCode(key)} | ${defaultText} | ${escapeText(settingsSchema.shape[key].description ?? '')} |`;
}

export function buildSettingsPage() {
  const keysByGroup = Map.groupBy(settingKeys, (key) => settingsSchema.shape[key].meta()?.group);
  const sections = [...keysByGroup].flatMap(([group, keys]) => [
    `## ${group}`,
    ['| Key | Default | Meaning |', '|---|---|---|', ...keys.map(formatRow)].join('\n'),
  ]);
  return formatPage('Settings', [INTRODUCTION, ...sections]);
}
