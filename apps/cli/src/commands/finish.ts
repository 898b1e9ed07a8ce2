import { resolve } from 'node:path';
import type { Command } from '@commander-js/extra-typings';
import { pluralize } from '@reins/shared-types';
import { createJsonOption, createRunArgument, parseCount, parseRunId } from '../arguments.ts';
import { getApi, quitOnSignals } from '../engine.ts';
import { resumeInForeground, withForegroundOptions } from '../start.ts';
import { formatDiskReport } from '../terminal/disk-usage.ts';
import { applyStyle, printJson, printStdout, printWarning, sanitizeForTerminal } from '../terminal/text.ts';

const DIFF_COLORS: Record<string, Parameters<typeof applyStyle>[0]> = { '+': 'green', '-': 'red', '@': 'cyan' };
const colorizeDiffLine = (line: string) => applyStyle(DIFF_COLORS[line.charAt(0)] ?? 'bold', line);

export function addFinishCommands(program: Command) {
  program
    .command('diff')
    .description("print a run's changes, including unfinished ones")
    .addArgument(createRunArgument())
    .option('--phase <phase>', "only this phase's changes")
    .option('--attempt <n>', 'only the changes from this attempt of the phase', parseCount)
    .action(async (id, { phase, attempt }) => {
      const { patch } = await (await getApi()).runs.diff({ id, phase, attempt });
      process.stdout.write(
        process.stdout.isTTY ? sanitizeForTerminal(patch).replace(/^([-+@]|diff ).*/gm, colorizeDiffLine) : patch,
      );
    });

  withForegroundOptions(
    program
      .command('update')
      .description("merge the target branch's new commits into an ended run, and rerun its checks if it succeeded")
      .addArgument(createRunArgument()),
  ).action((id, options) => resumeInForeground(id, options, (runs) => runs.update({ id })));

  withForegroundOptions(
    program
      .command('check')
      .description("rerun an ended run's checks and audit, for example after manual edits")
      .addArgument(createRunArgument()),
  ).action((id, options) =>
    resumeInForeground(id, { ...options, requireChecks: true, mayLackChecks: true }, (runs) => runs.recheck({ id })),
  );

  program
    .command('merge')
    .description('merge ended runs into your checkout in order; on failure, change nothing and report the reason')
    .argument('<run...>', "each run's id, or an id prefix")
    .option('--into <branch>', 'the target branch (default: the current branch)')
    .option('--tip <commit>', "merge only if the run's files still match this reviewed commit or tree")
    .option('-m, --message <text>', 'the commit message')
    .option('--squash', 'merge as a single commit')
    .option('--check', 'run the checks on the merged files first (always on with several runs)')
    .action(async (idPrefixes, { message, tip, check = idPrefixes.length > 1, ...options }) => {
      if (tip && idPrefixes.length > 1)
        program.error('--tip applies to a single run. Merge one run at a time with it.');
      const { runs } = await getApi();
      quitOnSignals();
      // Resolve all ids first, so that an invalid id fails before anything is merged.
      const runDetails = await Promise.all(idPrefixes.map((id) => runs.show({ id: parseRunId(id) })));
      const ids = [...new Set(runDetails.map(({ id }) => id))];
      for (const [index, id] of ids.entries()) {
        const input = { id, commitMessage: message, reviewedTip: tip, check, after: ids.slice(0, index), ...options };
        const { into, commit, notes } = await runs.merge(input).catch((error: unknown) => {
          if (ids.length > 1 && error instanceof Error)
            error.message = `Stopped, and left ${ids.slice(index).join(', ')} unmerged: ${error.message.replace(/^Nothing was merged: /, '')}`;
          throw error;
        });
        for (const flag of runDetails.find((run) => run.id === id)?.flags ?? []) printWarning(`⚠ ${flag.message}`);
        printStdout(
          sanitizeForTerminal(`Merged ${ids.length > 1 ? `${id} ` : ''}into ${into} as ${commit.slice(0, 10)}.`),
        );
        for (const note of notes) printWarning(note);
      }
    });

  program
    .command('discard')
    .description("delete a run's worktree and branch, and keep its transcript")
    .addArgument(createRunArgument())
    .action(async (id) => {
      const run = await (await getApi()).runs.discard({ id });
      printStdout(
        run.notes.length > 0
          ? `Discarded. ${sanitizeForTerminal(run.notes.join('\n'))}`
          : `Deleted the branch ${run.branch} and its worktree.`,
      );
    });

  program
    .command('relocate')
    .description('update the path of a project whose directory has moved')
    .argument('<old>', 'the previous path')
    .argument('<new>', 'the current path')
    .action(async (oldPath, newPath) => {
      const relocatedRuns = await (await getApi()).projects.relocate({ from: resolve(oldPath), to: resolve(newPath) });
      printStdout(sanitizeForTerminal(`Moved ${pluralize(relocatedRuns.length, 'run')} to ${resolve(newPath)}.`));
    });

  program
    .command('clean')
    .description('show the disk usage of Reins, and remove the worktrees with no unmerged work')
    .option(
      '--all',
      "also remove worktrees with unmerged work (it stays on its branch), merged runs' checkpoints and sessions, and the cache",
    )
    .option('--cache', 'also remove the setup and baseline cache')
    .option('--dry-run', 'list them without removing anything')
    .addOption(createJsonOption())
    .action(async ({ all, cache, dryRun, json }) => {
      const { worktrees } = await getApi();
      const previousEntries = (all || cache) && !dryRun ? await worktrees.leftovers() : [];
      const removed = dryRun ? [] : await worktrees.clean({ all, cache });
      const [kept, leftovers] = [await worktrees.list(), await worktrees.leftovers()];
      const freed = previousEntries.filter(
        (entry) =>
          !leftovers.some(({ kind, run, path }) => kind === entry.kind && run === entry.run && path === entry.path),
      );
      const result = { removed, kept, freed, leftovers };
      if (json) printJson(result);
      else printStdout(formatDiskReport(result, dryRun));
    });
}
