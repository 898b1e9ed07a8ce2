import type { Command } from '@commander-js/extra-typings';
import { describeCron } from '@reins/shared-types';
import { createJsonOption } from '../arguments.ts';
import { getApi } from '../engine.ts';
import {
  buildStartInput,
  getPullRequestMode,
  withPullRequestOptions,
  withRunOptions,
  withTrustedProject,
} from '../run-options.ts';
import { formatSchedulesTable, warnIfNotServed } from '../terminal/queue.ts';
import { formatDateTime } from '../terminal/report.ts';
import { printJson, printStderr, printStdout, printWarning } from '../terminal/text.ts';

export function addScheduleCommands(program: Command) {
  const scheduleCommand = program.command('schedule').description('start runs on a schedule, or for labelled issues');
  const addScheduleSubcommand = (name: string, description: string) =>
    scheduleCommand.command(name).description(description).argument('<schedule>', 'its id');

  scheduleCommand
    .command('list', { isDefault: true })
    .description('list the schedules, with their next and last trigger times')
    .addOption(createJsonOption())
    .action(async ({ json }) => {
      const { schedules, queue } = await getApi();
      const allSchedules = await schedules.list();
      if (json) return printJson(allSchedules);
      printStdout(
        allSchedules.length > 0
          ? formatSchedulesTable(allSchedules)
          : 'No schedules yet. Try: reins schedule add "0 3 * * *" "…"',
      );
      if (allSchedules.some(({ nextAt }) => nextAt)) warnIfNotServed(await queue.status());
    });

  const addCommand = scheduleCommand
    .command('add')
    .description('add a schedule, and print its id')
    .argument('<cron>', 'minute, hour, day, month and weekday, such as "30 2 * * 1-5"');
  withPullRequestOptions(withRunOptions(addCommand))
    .option('--issues <label>', 'create a run and a pull request for each open issue that gets this label')
    .option('--time-zone <zone>', "such as Europe/Berlin (default: this computer's)")
    .option('--key <key>', 'an idempotency key: a schedule with this key is added only once')
    .addOption(createJsonOption())
    .action(async (cron, firstArgument, secondArgument, { issues: label, pr, follow, json, ...options }) => {
      const { schedules, queue } = await getApi();
      const startInput = await buildStartInput([firstArgument, secondArgument], options, label !== undefined);
      const pullRequest = getPullRequestMode({ pr, follow });
      const schedule = await withTrustedProject(startInput.project, false, () =>
        schedules.add({ ...startInput, cron, label, pullRequest }),
      );
      for (const warning of schedule.warnings) printWarning(warning);
      if (json) printJson(schedule);
      else printStdout(schedule.id);
      if (schedule.nextAt)
        printStderr(
          `${describeCron(schedule.cron)} (${schedule.timeZone}). It first fires on ${formatDateTime(schedule.nextAt)}.`,
        );
      warnIfNotServed(await queue.status());
    });

  addScheduleSubcommand('pause', 'pause a schedule').action(async (id) => {
    printStdout(formatSchedulesTable([await (await getApi()).schedules.pause({ id })]));
  });
  addScheduleSubcommand('resume', 'resume a paused schedule').action(async (id) => {
    const { schedules, queue } = await getApi();
    printStdout(formatSchedulesTable([await schedules.resume({ id })]));
    warnIfNotServed(await queue.status());
  });
  addScheduleSubcommand('remove', 'remove a schedule, and keep its runs').action(async (id) => {
    await (await getApi()).schedules.remove({ id });
    printStdout('Removed.');
  });
}
