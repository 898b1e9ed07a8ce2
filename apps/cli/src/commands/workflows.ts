import { resolve } from 'node:path';
import type { Command } from '@commander-js/extra-typings';
import { ReinsError } from '@reins/orchestrator-core';
import { createJsonOption } from '../arguments.ts';
import { getApi } from '../engine.ts';
import {
  applyStyle,
  dimText,
  formatTable,
  printJson,
  printStdout,
  sanitizeForTerminal,
  toSingleLine,
} from '../terminal/text.ts';

export function addWorkflowsCommand(program: Command) {
  const workflowsCommand = program
    .command('workflows')
    .description('list the workflows, print one, or create a new one');
  workflowsCommand
    .command('list', { isDefault: true })
    .description('list them, or print the YAML of one')
    .argument('[name]', 'the workflow to print')
    .option('-C <dir>', 'the project (default: this directory)')
    .addOption(createJsonOption())
    .action(async (name, { C, json }) => {
      const workflows = await (await getApi()).projects.workflows({ project: resolve(C ?? '.') });
      const selectedWorkflow = workflows.find((workflow) => workflow.name === name);
      if (name && !selectedWorkflow)
        throw new ReinsError(`There is no workflow "${name}". See them with: reins workflows`, 'not-found');
      if (json) return printJson(selectedWorkflow ?? workflows);
      if (selectedWorkflow) {
        const { file, text, error } = selectedWorkflow;
        return printStdout(sanitizeForTerminal(`# ${file}\n${text?.trimEnd() ?? error}`));
      }
      const rows = workflows.map(({ name, origin, error, description = '' }) => [
        toSingleLine(name),
        origin,
        error ? applyStyle('red', toSingleLine(error, 200)) : toSingleLine(description),
      ]);
      printStdout(formatTable([['WORKFLOW', 'FROM', 'WHAT IT DOES'].map(dimText), ...rows]));
    });
  workflowsCommand
    .command('new')
    .description("create a workflow from a template, in the project's .reins directory")
    .argument('<name>', 'its name')
    .option('--from <workflow>', 'the template', 'build')
    .option('--user', 'create it for all of your projects')
    .option('-C <dir>', 'the project (default: this directory)')
    .action(async (newName, { from: name, user: isUserWorkflow, C }) => {
      const { projects } = await getApi();
      const project = resolve(C ?? '.');
      if (!isUserWorkflow && !(await projects.inspect({ project })).isGit)
        throw new ReinsError(`${project} is not a git repository. For a workflow of your own, add --user.`);
      if (!isUserWorkflow) await projects.trust({ project });
      const file = await projects.copyWorkflow({ project, name, as: newName, forUser: isUserWorkflow });
      printStdout(sanitizeForTerminal(file));
    });
}
