import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Command } from '@commander-js/extra-typings';
import { ReinsError, type TerminalSpec } from '@reins/orchestrator-core';
import { isHaltedStatus, needsDecision } from '@reins/shared-types';
import { createItemOption, createRunArgument } from '../arguments.ts';
import { getApi, getEngine, isInteractiveTerminal } from '../engine.ts';
import { executeInForeground } from '../foreground.ts';
import { createAttachOption, prepareMessageOptions } from '../message-input.ts';
import { resumeInForeground, withForegroundOptions } from '../start.ts';
import { promptForConfirmation } from '../terminal/prompts.ts';
import { formatRunReport } from '../terminal/report.ts';
import { confirmRewind } from '../terminal/rewind.ts';
import { printStderr, printStdout } from '../terminal/text.ts';

/**
 * Runs `file` in the current terminal. Resolves to false if SIGHUP or SIGTERM arrives before it exits. SIGINT is left
 * to the child, so that this process stays alive to record the cost.
 */
async function runInCurrentTerminal({ file, args, cwd, env, adopt, close }: TerminalSpec) {
  const ignoreSignal = () => {};
  const { promise: terminated, resolve: onTerminate } = Promise.withResolvers<unknown>();
  process.on('SIGINT', ignoreSignal).on('SIGHUP', onTerminate).on('SIGTERM', onTerminate);
  try {
    const { exited } = adopt((markerEnv) => {
      const child = spawn(file, args, { cwd, env: { ...env, ...markerEnv }, stdio: 'inherit' });
      return { pid: child.pid ?? 0, exited: once(child, 'exit'), onExit: (listener) => child.once('exit', listener) };
    });
    return await Promise.race([exited.then(() => true), terminated.then(() => false)]);
  } finally {
    await close();
    process.off('SIGINT', ignoreSignal).off('SIGHUP', onTerminate).off('SIGTERM', onTerminate);
  }
}

export function addConversationCommands(program: Command) {
  withForegroundOptions(
    program
      .command('follow-up')
      .description("resume an ended or merged run, in the builder's session")
      .addArgument(createRunArgument())
      .argument('<text...>', 'a question or an instruction'),
  )
    .addOption(createAttachOption())
    .action((id, words, { attach, ...options }) =>
      resumeInForeground(id, options, async (runs) =>
        runs.followUp({ id, text: words.join(' '), ...(await prepareMessageOptions(attach)) }),
      ),
    );

  withForegroundOptions(
    program
      .command('undo')
      .description('undo a follow-up and everything after it')
      .addArgument(createRunArgument())
      .argument('[phase]', 'the follow-up, as `show` names it (default: the latest)'),
  )
    .option('-y, --yes', 'skip confirmation, and also revert files that contain your own changes')
    .action((id, requestedPhase, { yes, ...options }) =>
      resumeInForeground(id, options, async (runs) => {
        const phase = requestedPhase ?? (await runs.show({ id })).exchanges.at(-1)?.phase;
        const overwrite = phase ? await confirmRewind(runs, { id, phase }, yes) : undefined;
        return runs.undo({ id, phase, overwrite });
      }),
    );

  program
    .command('attach')
    .description("continue any run in Claude Code's own interface, in this terminal")
    .addArgument(createRunArgument())
    .addOption(createItemOption())
    .action(async (idPrefix, { item }) => {
      if (!isInteractiveTerminal)
        throw new ReinsError('Claude Code needs a terminal. Without one, use: reins follow-up');
      const { runs } = await getApi();
      const { id } = (await runs.open({ id: idPrefix })).state;
      printStderr(
        'Budgets and guards are not enforced while you are attached to the session. Exit Claude Code with /exit.',
      );
      printStderr('Reins counts the cost of this session only, so avoid /clear and /resume.');
      const terminal = await (await getEngine()).openTerminal('claude', id, item);
      const initialSnapshot = await runs.open({ id });
      if (!(await runInCurrentTerminal(terminal))) return;
      const run = await runs.show({ id });
      const canResume = isHaltedStatus(run.status) && !needsDecision(run.block ?? undefined);
      if (canResume && (await promptForConfirmation('Detach, and resume the run?', true)))
        return resumeInForeground(id, {}, () => runs.resume({ id, item }));
      if (isHaltedStatus(run.status) || !(await getEngine()).ownsRun(id)) return printStdout(formatRunReport(run));
      await executeInForeground(await getApi(), { ...run, drivenHere: true }, {}, initialSnapshot);
    });
}
