import { basename } from 'node:path';
import { Argument, type Command, type CommandUnknownOpts } from '@commander-js/extra-typings';
import { ReinsError } from '@reins/orchestrator-core';
import { isUnstarted } from '@reins/shared-types';
import { getApi } from '../engine.ts';
import { printStdout } from '../terminal/text.ts';

/**
 * The completion script for each shell. It passes the words up to the cursor to `reins __complete`, and completes file
 * names if that prints nothing.
 */
const COMPLETION_SCRIPTS: Record<string, string> = {
  bash: `_reins() {
  local word
  COMPREPLY=()
  while IFS= read -r word; do COMPREPLY+=("$word"); done < <(reins __complete -- "\${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
}
complete -o default -F _reins reins`,
  zsh: `_reins() {
  local -a found=(\${(f)"$(reins __complete -- "\${(@)words[2,CURRENT]}" 2>/dev/null)"})
  if (( $#found )); then compadd -a found; else _files; fi
}
compdef _reins reins`,
  fish: `function __reins
  set -l current (commandline -ct)
  set -l found (reins __complete -- (commandline -opc)[2..] "$current" 2>/dev/null)
  if set -q found[1]; printf '%s\\n' $found; else; __fish_complete_path "$current"; end
end
complete -c reins -f -a '(__reins)'`,
};
const SHELLS = Object.keys(COMPLETION_SCRIPTS);

const MAX_RUN_COMPLETIONS = 30;

/** Lists the possible values of the argument or option value called `name`. */
async function listValueCompletions(name = ''): Promise<string[]> {
  if (name === 'run')
    return ['last', ...(await (await getApi()).runs.list({ limit: MAX_RUN_COMPLETIONS })).map(({ id }) => id)];
  if (name === 'task') return (await (await getApi()).queue.list()).filter(isUnstarted).map(({ id }) => id);
  if (name === 'schedule') return (await (await getApi()).schedules.list()).map(({ id }) => id);
  if (name === 'key') return Object.keys(await (await getApi()).settings.get());
  if (name !== 'workflow') return [];
  return (await (await getApi()).projects.workflows({ project: process.cwd() })).map((workflow) => workflow.name);
}

async function listCompletions(
  command: CommandUnknownOpts,
  previousWords: string[],
  currentWord: string,
): Promise<readonly string[]> {
  const subcommand = command.commands.find((child) => child.name() === previousWords[0]);
  if (subcommand) return listCompletions(subcommand, previousWords.slice(1), currentWord);
  const help = command.createHelp();
  const findOptionWithValue = (word?: string) =>
    command.options.find(({ required, long, short }) => required && word !== undefined && [long, short].includes(word));
  const option = findOptionWithValue(previousWords.at(-1));
  if (option) return option.argChoices ?? listValueCompletions(/<(\w+)>/.exec(option.flags)?.[1]);
  if (currentWord.startsWith('-'))
    return help.visibleOptions(command).flatMap(({ long, short }) => long ?? short ?? []);
  if (command.commands.length > 0) return help.visibleCommands(command).map((child) => child.name());
  const positionalArgs = previousWords.filter(
    (word, index) => !word.startsWith('-') && !findOptionWithValue(previousWords[index - 1]),
  );
  const argument = command.registeredArguments.find(
    ({ variadic }, index) => index === positionalArgs.length || variadic,
  );
  return argument?.argChoices ?? listValueCompletions(argument?.name());
}

export function addCompletionCommands(program: Command) {
  program
    .command('completion')
    .description('print the shell completion script for commands, runs and workflows')
    .addArgument(new Argument('[shell]', 'default: your shell').choices(Object.keys(COMPLETION_SCRIPTS)))
    .action((shell = basename(process.env.SHELL ?? 'bash')) => {
      const script = COMPLETION_SCRIPTS[shell];
      if (!script) throw new ReinsError(`There is no completion for ${shell}. Choose from: ${SHELLS.join(', ')}.`);
      printStdout(script);
    });

  program
    .command('__complete', { hidden: true })
    .argument('[words...]')
    .action(async (words) => {
      const currentWord = words.at(-1) ?? '';
      const completions = await listCompletions(program, words.slice(0, -1), currentWord);
      // Print only plain words. Workflow names come from a project's files, and a shell could run any other as code.
      for (const word of completions)
        if (word.startsWith(currentWord) && /^[\p{L}\p{N}_.-]+$/u.test(word)) printStdout(word);
    });
}
