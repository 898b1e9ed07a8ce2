import { EXIT_CODES, SIGNAL_EXIT_CODES } from '../../apps/cli/src/exit-codes.ts';
import { createProgram } from '../../apps/cli/src/program.ts';
import { escapeText, formatCode, formatCodeList, formatListItem, formatPage } from './markdown.ts';

type Command = ReturnType<typeof createProgram>['commands'][number];

/** An argument or option that this many commands define identically is described once. */
const MIN_SHARED_USE_COUNT = 3;

const EXIT_CODE_MEANINGS: Record<keyof typeof EXIT_CODES, string> = {
  ok: 'Success',
  failed: 'The run failed or was stopped, or the command was refused in the current state',
  invalidInput: 'Invalid usage or input',
  userActionRequired: 'The run needs user action',
};

const listSubcommands = (command: Command) =>
  command
    .createHelp()
    .visibleCommands(command)
    .filter((subcommand) => subcommand.name() !== 'help');

const listLeafCommands = (command: Command): Command[] =>
  command.commands.length > 0 ? listSubcommands(command).flatMap(listLeafCommands) : [command];

const getFullName = (command: Command): string =>
  command.parent ? `${getFullName(command.parent)} ${command.name()}` : command.name();

/** Returns the name and list item of each described argument and each visible option. */
function listParameters(command: Command) {
  const help = command.createHelp();
  const argumentItems = command.registeredArguments
    .filter(({ description }) => description)
    .map((argument) => ({
      name: argument.name(),
      item: formatListItem(formatCode(argument.name()), help.argumentDescription(argument)),
    }));
  const optionItems = command.options
    .filter(({ hidden }) => !hidden)
    .map((option) => ({
      name: option.long ?? option.flags,
      item: formatListItem(formatCode(option.flags), help.optionDescription(option)),
    }));
  return [...argumentItems, ...optionItems];
}

/** Returns the list items of shared parameters, at most one per name, so that a reference by name is unambiguous. */
function findSharedItems(program: Command) {
  const parameters = listLeafCommands(program).flatMap(listParameters);
  const usesByItem = Map.groupBy(parameters, ({ item }) => item);
  const itemsByName = new Map<string, string>();
  for (const { name, item } of parameters)
    if ((usesByItem.get(item)?.length ?? 0) >= MIN_SHARED_USE_COUNT) itemsByName.getOrInsert(name, item);
  return new Set(itemsByName.values());
}

function formatCommand(command: Command, sharedItems: Set<string>) {
  const parameters = listParameters(command);
  const items = parameters.map(({ item }) => item).filter((item) => !sharedItems.has(item));
  const sharedOptions = parameters.filter(({ name, item }) => sharedItems.has(item) && name.startsWith('-'));
  if (sharedOptions.length > 0) items.push(`- Shared: ${formatCodeList(sharedOptions.map(({ name }) => name))}`);
  const usage = `${getFullName(command)} ${command.usage().replace('[options]', '').trim()}`.trim();
  const description = escapeText(command.description().replace(/^./, (letter) => letter.toUpperCase()));
  const summary =
    command.registeredArguments.length > 0 ? `${formatCode(usage)}\n\n${description}.` : `${description}.`;
  return [`### ${getFullName(command)}`, summary, items.join('\n')];
}

export function buildCommandsPage() {
  const program = createProgram();
  const sharedItems = findSharedItems(program);
  const commandsByGroup = Map.groupBy(listSubcommands(program), (command) => command.helpGroup());
  const sections = [...commandsByGroup].flatMap(([heading, commands]) => {
    if (!heading) throw new Error(`Add "${commands[0]?.name()}" to COMMAND_GROUPS in apps/cli/src/program.ts.`);
    const blocks = commands.flatMap(listLeafCommands).flatMap((command) => formatCommand(command, sharedItems));
    return [`## ${heading.replace(/:$/, '')}`, ...blocks];
  });
  const exitCodes = new Map(Object.entries(EXIT_CODES));
  return formatPage('Commands', [
    'Every command has `--help`. Options marked "Shared" are [described once](#shared-arguments-and-options).',
    ...sections,
    '## Shared arguments and options',
    [...sharedItems].join('\n'),
    '## Exit codes',
    [
      ...Object.entries(EXIT_CODE_MEANINGS).map(([name, meaning]) => formatListItem(`${exitCodes.get(name)}`, meaning)),
      ...Object.entries(SIGNAL_EXIT_CODES).map(([signal, code]) => formatListItem(`${code}`, `Paused by ${signal}`)),
    ].join('\n'),
  ]);
}
