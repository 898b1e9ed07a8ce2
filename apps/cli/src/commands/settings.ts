import type { Command } from '@commander-js/extra-typings';
import { ReinsError } from '@reins/orchestrator-core';
import { settingKeys, settingsSchema } from '@reins/shared-types';
import { createJsonOption } from '../arguments.ts';
import { getApi } from '../engine.ts';
import { EXIT_CODES } from '../exit-codes.ts';
import {
  dimText,
  formatCheckMark,
  formatTable,
  printJson,
  printStdout,
  sanitizeForTerminal,
} from '../terminal/text.ts';

const getSettingDescription = (key: string) =>
  Object.entries(settingsSchema.shape).find(([settingKey]) => settingKey === key)?.[1].description ?? '';

/** Flattens a nested setting into pairs of dotted name and value. */
const flattenSetting = (name: string, value: unknown): [string, unknown][] =>
  value && typeof value === 'object'
    ? Object.entries(value).flatMap(([key, nestedValue]) => flattenSetting(`${name}.${key}`, nestedValue))
    : [[name, value]];

export function addSettingsCommands(program: Command) {
  const configCommand = program.command('config').description('read and change your settings');

  configCommand
    .command('get', { isDefault: true })
    .description('print one setting, or all settings with their descriptions')
    .argument('[key]')
    .addOption(createJsonOption())
    .action(async (requestedKey, { json }) => {
      const settings = await (await getApi()).settings.get();
      const agentRows = flattenSetting('agents', settings.agents);
      const rows = [...settingKeys.map((key) => [key, settings[key]] as const), ...agentRows];
      const matchingRow = rows.find(([key]) => key === requestedKey);
      if (requestedKey && !matchingRow)
        throw new ReinsError(`There is no setting "${requestedKey}". See them all with: reins config get`);
      const formatValue = (value: unknown) => (typeof value === 'object' ? '' : sanitizeForTerminal(String(value)));
      if (json) return printJson(matchingRow ? matchingRow[1] : settings);
      if (matchingRow && requestedKey !== 'agents') return printStdout(formatValue(matchingRow[1]));
      const visibleRows = matchingRow ? agentRows : rows;
      printStdout(
        formatTable(visibleRows.map(([key, value]) => [key, formatValue(value), dimText(getSettingDescription(key))])),
      );
    });

  configCommand
    .command('set')
    .description('change a setting')
    .argument('<key>')
    .argument('<value>')
    .action(async (key, value) => {
      await (await getApi()).settings.set({ key, value });
    });

  configCommand
    .command('unset')
    .description("restore a setting's default")
    .argument('<key>')
    .action(async (key) => {
      await (await getApi()).settings.set({ key, value: null });
    });

  program
    .command('doctor')
    .description('check git, the agents, the credentials and the data directory')
    .addOption(createJsonOption())
    .action(async ({ json }) => {
      const findings = await (await getApi()).doctor();
      const rows = findings.map(({ name, ok, detail }) => [formatCheckMark(ok), name, sanitizeForTerminal(detail)]);
      if (json) printJson(findings);
      else printStdout(formatTable(rows));
      if (findings.some(({ ok }) => !ok)) process.exitCode = EXIT_CODES.failed;
    });
}
