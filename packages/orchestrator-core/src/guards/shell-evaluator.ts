import { resolve } from 'node:path';
import { type Assignment, parse, type Redirection, type SyntaxNode, type Word, type WordPart } from 'unbash';

/**
 * Evaluates a shell script statically: it follows variables, `cd`, loops, functions and pipes, and passes each simple
 * command to a visitor. Every branch is taken, so a word expands to a list of possible values.
 */

/** In an expanded word, this precedes a glob or a value that is known only at run time. */
export const DYNAMIC_MARKER = '\0';
const UNKNOWN_VALUE = `${DYNAMIC_MARKER}${DYNAMIC_MARKER}*`;
const MAX_VALUES = 1000;
const MAX_DEPTH = 8;

/** Whether nothing is known about the directory that `word` names. */
export const hasUnknownPrefix = (word: string) => word.startsWith(UNKNOWN_VALUE);

export interface ShellState {
  cwd: string;
  variables: Map<string, string[]>;
  functions: Map<string, SyntaxNode>;
  /** The paths that the previous command of a pipeline prints. */
  stdin: string[];
  depth: number;
  visitor: {
    /** Returns the paths that the command prints. */
    visitCommand(argv: string[], shell: ShellState, hereDocument?: string): string[];
    visitOutputFile(word: string, shell: ShellState): void;
  };
}

export const forkShell = (shell: ShellState): ShellState => ({ ...shell, variables: new Map(shell.variables) });

export function setArguments({ variables }: ShellState, args: string[]) {
  for (const [index, arg] of args.entries()) variables.set(String(index + 1), [arg]);
  variables.set('@', args).set('*', args);
}

/** Returns the paths that the script prints. */
export const evaluateScript = (source: string, shell: ShellState) => evaluateNested(parse(source), shell);

function evaluateNested(node: SyntaxNode, shell: ShellState): string[] {
  if (shell.depth >= MAX_DEPTH) return [];
  shell.depth++;
  const output = evaluateNode(node, shell);
  shell.depth--;
  return output;
}

function evaluateNode(node: SyntaxNode | undefined, shell: ShellState): string[] {
  const evaluateAll = (nodes: readonly (SyntaxNode | undefined)[]) =>
    nodes.flatMap((childNode) => evaluateNode(childNode, shell));
  switch (node?.type) {
    case 'Script':
    case 'CompoundList':
    case 'AndOr':
      return evaluateAll(node.commands);
    case 'Pipeline':
      if (node.commands.length === 1) return evaluateAll(node.commands);
      return node.commands.reduce(
        (stdin, command) => evaluateNode(command, { ...forkShell(shell), stdin }),
        shell.stdin,
      );
    case 'Statement':
      return evaluateNode(node.command, shell);
    case 'Subshell':
      return evaluateNode(node.body, forkShell(shell));
    case 'If':
      return evaluateAll([node.clause, node.then, ...node.elif, node.else]);
    case 'Elif':
      return evaluateAll([node.clause, node.then]);
    case 'While':
      return evaluateAll([node.clause, node.body]);
    case 'For':
    case 'Select':
      shell.variables.set(
        node.name.value,
        node.wordlist?.flatMap((word) => expandWord(word, shell)) ?? shell.variables.get('@') ?? [],
      );
      return evaluateNode(node.body, shell);
    case 'Case':
      return evaluateAll(node.items);
    case 'CaseItem':
    case 'BraceGroup':
    case 'ArithmeticFor':
    case 'Coproc':
      return evaluateNode(node.body, shell);
    case 'Function':
      shell.functions.set(node.name.value, node.body);
      return [];
    case 'Redirected':
      evaluateRedirections(node.redirects, shell);
      return evaluateNode(node.command, shell);
    case 'Command': {
      const hereDocument = evaluateRedirections(node.redirects, shell);
      const words = [...(node.name ? [node.name] : []), ...node.args];
      const argv = words.flatMap((word) =>
        word.type === 'Word' ? expandWord(word, shell) : evaluateAssignment(word, shell),
      );
      for (const prefixNode of node.prefix) if (prefixNode.type === 'Assignment') evaluateAssignment(prefixNode, shell);
      return evaluateCommand(argv, shell, hereDocument);
    }
    default:
      return [];
  }
}

function evaluateCommand(argv: string[], shell: ShellState, hereDocument?: string): string[] {
  const [name, ...args] = argv;
  if (name === undefined) return [];
  const operands = args.filter((arg) => !arg.startsWith('-'));
  const body = shell.functions.get(name);
  if (body) {
    const functionShell = forkShell(shell);
    setArguments(functionShell, args);
    return evaluateNested(body, functionShell);
  }
  if (name === 'cd' || name === 'pushd' || name === 'popd') {
    const variable = name === 'popd' || args.includes('-') ? 'OLDPWD' : 'HOME';
    const [directory = UNKNOWN_VALUE] = operands.length > 0 ? operands : (shell.variables.get(variable) ?? []);
    shell.variables.set('OLDPWD', [shell.cwd]);
    shell.cwd = hasUnknownPrefix(directory) ? UNKNOWN_VALUE : resolve(shell.cwd, directory);
    return [];
  }
  if (name === 'read') for (const variable of operands) shell.variables.set(variable, shell.stdin);
  return shell.visitor.visitCommand(argv, shell, hereDocument);
}

/** Returns the command's here-document, if it has one. */
function evaluateRedirections(redirections: readonly Redirection[], shell: ShellState): string | undefined {
  let hereDocument: string | undefined;
  for (const redirection of redirections) {
    if (redirection.type === 'HereDoc') hereDocument = redirection.body.text;
    else if (redirection.target) {
      const words = expandWord(redirection.target, shell);
      if (redirection.type === 'HereString') hereDocument = words.join(' ');
      else if (redirection.operator === '<') shell.stdin = words;
      else if (!redirection.operator.endsWith('&'))
        for (const word of words) shell.visitor.visitOutputFile(word, shell);
    }
  }
  return hereDocument;
}

function evaluateAssignment({ name, value }: Assignment, shell: ShellState): [] {
  const values = (value.type === 'Word' ? [value] : value.elements).flatMap((word) => expandWord(word, shell));
  shell.variables.set(name, values);
  return [];
}

function expandWord({ text, value, parts }: Word, shell: ShellState): string[] {
  const values = parts ? expandParts(parts, shell) : [value];
  const [homeDirectory] = /^~(\/|$)/.test(text) ? (shell.variables.get('HOME') ?? []) : [];
  return homeDirectory ? values.map((expandedValue) => homeDirectory + expandedValue.slice(1)) : values;
}

const expandParts = (parts: readonly WordPart[], shell: ShellState): string[] =>
  parts.reduce(
    (prefixes, part) => {
      const values = expandPart(part, shell);
      const suffixes = values.length > 0 ? values : [UNKNOWN_VALUE];
      return prefixes.flatMap((prefix) => suffixes.map((suffix) => prefix + suffix)).slice(0, MAX_VALUES);
    },
    [''],
  );

function expandPart(part: WordPart, shell: ShellState): string[] {
  const getVariable = (name: string) => (name === 'PWD' ? [shell.cwd] : (shell.variables.get(name) ?? []));
  switch (part.type) {
    case 'Literal':
    case 'SingleQuoted':
    case 'AnsiCQuoted':
      return [part.value];
    case 'DoubleQuoted':
    case 'LocaleString':
      return expandParts(part.parts, shell);
    case 'Glob':
    case 'ExtendedGlob':
    case 'BraceExpansion':
      return [DYNAMIC_MARKER + part.text];
    case 'SimpleExpansion':
      return getVariable(part.text.slice(1));
    case 'ParameterExpansion': {
      const { parameter, operation } = part;
      const values = getVariable(parameter);
      if (operation?.type === 'Default') return values.length > 0 ? values : expandWord(operation.operand, shell);
      if (operation?.type === 'Remove' && operation.operand.value === '/') return values;
      return operation || part.prefix ? [] : values;
    }
    case 'CommandExpansion':
    case 'ProcessSubstitution':
      return part.script ? evaluateNested(part.script, forkShell(shell)) : [];
    case 'ArithmeticExpansion':
      return [];
  }
}
