import type { Command } from '@commander-js/extra-typings';
import { ReinsError, readTextFile } from '@reins/orchestrator-core';
import {
  type AgentRequestReply,
  formatPreservedWork,
  getAgentLabel,
  isFinalStatus,
  isHaltedStatus,
  needsDecision,
} from '@reins/shared-types';
import { collectValues, createItemOption, createRunArgument, parseCount, parseDollars } from '../arguments.ts';
import { getApi } from '../engine.ts';
import { createAttachOption, prepareMessageOptions } from '../message-input.ts';
import { resumeInForeground, withForegroundOptions } from '../start.ts';
import { offerConfigChanges } from '../terminal/config-changes.ts';
import { confirmRewind } from '../terminal/rewind.ts';
import { printStdout, sanitizeForTerminal } from '../terminal/text.ts';

const DECISIONS: Record<string, AgentRequestReply['decision']> = { allow: 'once', always: 'run', deny: 'deny' };

export function addRunControlCommands(program: Command) {
  const addRunSubcommand = (name: string, description: string) =>
    program.command(name).description(description).addArgument(createRunArgument());

  addRunSubcommand('pause', 'pause at the next safe point, without using an attempt')
    .option('--now', 'interrupt the reply or command that is running')
    .addOption(createItemOption())
    .action(async (id, options) => {
      const run = await (await getApi()).runs.pause({ id, ...options });
      const subject = options.item ? `Item ${options.item} of run ${run.id}` : `Run ${run.id}`;
      printStdout(
        isHaltedStatus(run.status)
          ? `Run ${run.id} is ${run.status}.`
          : `${subject} pauses ${options.now ? 'now' : 'at the next safe point'}.`,
      );
    });

  addRunSubcommand('guide', 'send guidance to the agent while the run is running, paused or blocked')
    .argument('<text...>', 'the guidance')
    .option('--now', 'interrupt the agent to deliver it')
    .addOption(createAttachOption())
    .addOption(createItemOption())
    .action(async (id, words, { attach, ...options }) => {
      const { runs } = await getApi();
      const run = await runs.guide({ id, text: words.join(' '), ...(await prepareMessageOptions(attach)), ...options });
      const runningDeliveryText = options.now ? 'at once.' : 'at the next safe point.';
      const { block } = await runs.show(run);
      const haltedDeliveryText = needsDecision(block ?? undefined)
        ? 'after your decision.'
        : `when you resume: reins resume ${run.id}`;
      const deliveryText = isHaltedStatus(run.status) ? haltedDeliveryText : runningDeliveryText;
      printStdout(`The guidance is queued. ${getAgentLabel(run.agent)} gets it ${deliveryText}`);
    });

  withForegroundOptions(
    addRunSubcommand('resume', 'resume the run; a blocked phase gets a new attempt budget, and a wait ends early'),
  )
    .option('--budget <usd>', "the run's new total budget", parseDollars)
    .option('--model <model>', 'the model for the rest of the run')
    .option('--check <command>', "override the current phase's checks; repeatable", collectValues)
    .option('--setup <command>', 'override the setup, which then runs again; repeatable', collectValues)
    .option('--use-config', "reload the checks and the setup from the project's current files")
    .option('--require-checks', 'refuse to resume if no command checks the work, and fail if it ends unchecked')
    .addOption(createItemOption())
    .action((id, { budget, model, item, check, setup, useConfig, ...options }) =>
      resumeInForeground(id, { ...options, mayLackChecks: Boolean(check) }, async (runs) => {
        const config = useConfig || !(check ?? setup) ? await offerConfigChanges(runs, id, useConfig) : undefined;
        return runs.resume({ id, budget, model, item, check, setup, config });
      }),
    );

  withForegroundOptions(addRunSubcommand('skip', 'skip the blocked or paused phase, and resume'))
    .addOption(createItemOption())
    .action((id, { item, ...options }) => resumeInForeground(id, options, (runs) => runs.skip({ id, item })));

  withForegroundOptions(
    addRunSubcommand('rewind', 'rewind to before a phase or attempt, and resume from there').argument(
      '<phase>',
      'as `show` names it',
    ),
  )
    .option('--attempt <n>', 'rewind only to before this attempt', parseCount)
    .option('--guide <text>', 'guidance for the new attempt')
    .option('-y, --yes', 'skip confirmation, and also revert files that contain your own changes')
    .action((id, phase, { attempt, guide, yes, ...options }) =>
      resumeInForeground(id, options, async (runs) => {
        const overwrite = await confirmRewind(runs, { id, phase, attempt }, yes);
        return runs.rewind({ id, phase, attempt, guidance: guide, overwrite, ...(await prepareMessageOptions()) });
      }),
    );

  withForegroundOptions(
    addRunSubcommand(
      'approve',
      'approve the pending gate, accept a changed check or a committed secret, or pick the winning candidate',
    ),
  )
    .option('--edited <file>', 'a file that contains your edited plan')
    .option('--pick <candidate>', "the candidate to resume from (default: the judge's choice)")
    .addOption(createItemOption())
    .action(async (id, { edited: file, pick, item, ...options }) => {
      const edited = file && readTextFile(file);
      if (file && edited === undefined) throw new ReinsError(`There is no file ${file}. Check the path.`);
      const { runs } = await getApi();
      const approve = () => runs.approve({ id, item, edited, pick });
      const { status, flags } = await runs.show({ id });
      const flag = flags.find(({ kind }) => kind === 'secret-committed');
      if (!flag || !isFinalStatus(status)) return resumeInForeground(id, options, approve);
      const run = await approve();
      printStdout(options.json ? JSON.stringify(run) : `Accepted: ${sanitizeForTerminal(flag.message)}`);
    });

  withForegroundOptions(
    addRunSubcommand('reject', 'reject the work before the gate, and request changes').argument(
      '<comment...>',
      'the requested changes',
    ),
  )
    .addOption(createItemOption())
    .action((id, words, { item, ...options }) =>
      resumeInForeground(id, options, (runs) => runs.reject({ id, item, comment: words.join(' ') })),
    );

  addRunSubcommand('answer', "answer the agent's permission request or question")
    .argument('<reply...>', 'allow, always or deny; or one answer for each question')
    .action(async (id, words) => {
      const { runs } = await getApi();
      const [pendingAsk] = (await runs.show({ id })).asks;
      if (!pendingAsk) throw new ReinsError(`Run ${id} is not waiting for an answer.`, 'conflict');
      const { questions, tool } = pendingAsk;
      const reply = words.join(' ');
      const answers = questions?.length === 1 ? [reply] : words;
      const decision = questions && reply !== 'deny' ? 'once' : DECISIONS[reply];
      if (!decision) throw new ReinsError(`The agent wants to use ${tool}. Reply with allow, always or deny.`);
      await runs.answer({ id, ask: pendingAsk.id, reply: { decision, answers: questions && answers } });
      printStdout('Answered.');
    });

  addRunSubcommand('stop', 'end the run, or drop one parallel item; the work is kept')
    .addOption(createItemOption())
    .action(async (id, { item }) => {
      if (item) return resumeInForeground(id, {}, (runs) => runs.skip({ id, item }));
      const { runs } = await getApi();
      const run = await runs.stop({ id });
      const location = run.branch ? `on the branch ${run.branch}` : 'in your files';
      printStdout(`Run ${run.id} has ended (${run.status}). Its work is ${location}.`);
      for (const preservedWork of (await runs.show(run)).kept) printStdout(formatPreservedWork(preservedWork));
    });
}
