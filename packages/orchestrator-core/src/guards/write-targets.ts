import { readFileSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, isAbsolute, join, relative, resolve } from 'node:path';
import { z } from 'zod';
import { isPathInside } from '../common/paths.ts';
import { tryOrUndefined } from '../common/try-or-undefined.ts';
import type { WriteTarget } from '../workspace/recovery/file-backup.ts';
import { resolveRealPath } from './edit-guard.ts';
import {
  DYNAMIC_MARKER,
  evaluateScript,
  forkShell,
  hasUnknownPrefix,
  type ShellState,
  setArguments,
} from './shell-evaluator.ts';

/** Predicts the paths that a shell command may write, from its text and the scripts that it runs. */

const toSet = (names: string) => new Set(names.split(' '));

const READ_ONLY_COMMANDS = toSet(
  ': [ true false test sleep exit return set unset export local declare readonly read wait kill which type mkdir ' +
    'basename stat file du df wc cmp diff comm less more nl od xxd strings tree jq cksum md5sum sha1sum sha256sum shasum',
);
/** Read-only commands whose output may consist of their operands, or of the paths on their standard input. */
const PRINT_COMMANDS = toSet('echo printf ls realpath readlink grep egrep rg cat head tail sort uniq cut tr awk');
const REMOVE_COMMANDS = toSet('rm rmdir unlink trash rimraf');
const WRITE_COMMANDS = REMOVE_COMMANDS.union(toSet('shred touch truncate tee chmod chown'));
const COPY_COMMANDS = toSet('cp mv ln install rsync');
const WRAPPER_COMMANDS = toSet('env sudo nohup command exec nice timeout xargs npx cross-env');
const SHELLS = toSet('sh bash zsh dash');
const PACKAGE_MANAGERS = toSet('npm pnpm yarn bun');
const INTERPRETER_PATTERN = /^(node|tsx|deno|bun|python[\d.]*|ruby|perl|php)$/;
const WRITE_CALL_PATTERN =
  /write|append|unlink|remove|\brm|delete|truncate|rename|replace|copy|\bcp|move|['"][wa]b?\+?['"]/i;
const MAX_SCRIPT_BYTES = 256_000;

const manifestSchema = z.object({ scripts: z.record(z.string(), z.string()) });

interface WriteTargetOptions {
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** The path of the user's checkout, which is searched for in non-shell scripts. */
  checkout: string;
  /** Whether git commands can run in the user's checkout. */
  isInPlace: boolean;
}

/** Returns absolute paths, with symbolic links resolved. */
export function findWriteTargets(command: string, { cwd, env, checkout, isInPlace }: WriteTargetOptions) {
  const targets: WriteTarget[] = [];
  const visitedScripts = new Set<string>();

  /** The symbolic links that `command` itself creates, each with its target. */
  const createdLinks = new Map<string, string>();

  function resolveLinks(path: string): string | undefined {
    const [link, target] = createdLinks.entries().find(([linkPath]) => isPathInside(path, linkPath)) ?? [];
    // A word that is not a valid path, such as a long inline script, makes the system call fail.
    return tryOrUndefined(() => resolveRealPath(link && target ? join(target, relative(link, path)) : path));
  }

  /** If `followsLink` is false and `word` is a symbolic link, the target is the link itself. */
  function addTarget(word: string, shell: ShellState, isCertain: boolean, followsLink = true) {
    if (!word || hasUnknownPrefix(word) || (hasUnknownPrefix(shell.cwd) && !isAbsolute(word))) return;
    const [prefix = '', ...dynamicSegments] = resolve(shell.cwd, word).split(DYNAMIC_MARKER);
    // The `*` keeps the last segment of a prefix that ends in a separator.
    const [directory, name] = [resolveLinks(dirname(`${prefix}*`)), basename(`${prefix}*`).slice(0, -1)];
    if (directory === undefined) return;
    const pattern = dynamicSegments.length > 0 ? name + dynamicSegments.join('').replaceAll('\\', '/') : undefined;
    const file = followsLink || word.endsWith('/') ? resolveLinks(prefix) : join(directory, name);
    const path = pattern ? directory : file;
    if (path) targets.push({ path, pattern, isCertain });
  }

  /** Returns a script's text once for each set of `args`, so that recursion ends. */
  function readScript(word: string, shell: ShellState, args: string[] = []): string | undefined {
    const file = resolve(shell.cwd, word);
    const key = JSON.stringify([file, shell.cwd, args]);
    const stats = tryOrUndefined(() => statSync(file));
    if (!stats?.isFile() || stats.size > MAX_SCRIPT_BYTES || visitedScripts.has(key)) return undefined;
    visitedScripts.add(key);
    return tryOrUndefined(() => readFileSync(file, 'utf8'));
  }

  function visitShellScript(source: string, shell: ShellState, [name = '', ...args]: string[] = []) {
    shell.variables.set('0', [name]).set('BASH_SOURCE', [name]);
    setArguments(shell, args);
    return evaluateScript(source, shell);
  }

  /** For non-shell languages: adds the paths in the checkout, and the string literals on lines with a write call. */
  function visitSourceCode(source: string, shell: ShellState) {
    if (!WRITE_CALL_PATTERN.test(source)) return;
    const checkoutPattern = new RegExp(`(?:${RegExp.escape(checkout)}|REINS_CHECKOUT)(?![\\w.-])(.*)`);
    for (const line of source.split('\n')) {
      const lineSuffix = checkoutPattern.exec(line)?.[1];
      // As in `/path/to/checkout/file`, `${REINS_CHECKOUT}/file` and `join(env.REINS_CHECKOUT, 'file')`.
      const file = lineSuffix && /^(?:\}?\/|['"]?[\])]?\s*[,+/]\s*['"]\/?)([^'"`\s$]+)/.exec(lineSuffix)?.[1];
      if (lineSuffix !== undefined) addTarget(join(checkout, file || ''), shell, false);
      else if (WRITE_CALL_PATTERN.test(line))
        for (const [, , literal = ''] of line.matchAll(/(['"`])([\w./@-]*\w[\w./@-]*)\1/g))
          addTarget(literal, shell, /rmtree|rmSync|rm_rf/.test(line));
    }
  }

  function visitCopy(name: string, args: string[], operands: string[], shell: ShellState) {
    const destination = args.includes('-t') ? args[args.indexOf('-t') + 1] : operands.at(-1);
    if (destination === undefined) return;
    const isDirectory = tryOrUndefined(() => statSync(resolve(shell.cwd, destination)).isDirectory());
    for (const source of operands.toSpliced(operands.lastIndexOf(destination), 1)) {
      const copiesContents =
        args.some((arg) => (name === 'ln' ? /^-\w*[nT]/ : /^-[a-z]*T/).test(arg)) ||
        (name === 'rsync' && source.endsWith('/'));
      const childName = source.includes(DYNAMIC_MARKER) ? DYNAMIC_MARKER + basename(source) : basename(source);
      const destinationPath = isDirectory && !copiesContents ? `${destination}/${childName}` : destination;
      const link = resolve(shell.cwd, destinationPath);
      const isLiteral = !link.includes(DYNAMIC_MARKER);
      // A file that is copied onto a link to itself doesn't change.
      if (name === 'cp' && isLiteral && resolveLinks(link) === resolveLinks(resolve(shell.cwd, source))) continue;
      addTarget(destinationPath, shell, true, name !== 'mv' && name !== 'ln');
      if (name === 'mv') addTarget(source, shell, true, false);
      if (name === 'ln' && isLiteral) createdLinks.set(link, resolve(dirname(link), source));
    }
  }

  function visitFind(args: string[], shell: ShellState): string[] {
    const optionIndex = args.findIndex((arg) => /^[-(!]/.test(arg));
    const roots = optionIndex === -1 ? args : args.slice(0, optionIndex);
    const hasSingleNameFilter = args.includes('-name') && !args.some((arg) => /^(-o|-or|!|-not)$/.test(arg));
    const name = hasSingleNameFilter ? args[args.indexOf('-name') + 1] : '*';
    const resultPatterns = (roots.length > 0 ? roots : ['.']).map((root) => `${root}/${DYNAMIC_MARKER}**/${name}`);
    if (args.includes('-delete')) for (const word of resultPatterns) addTarget(word, shell, true);
    const execIndex = args.findIndex((arg) => /^-exec(dir)?$/.test(arg));
    const argv = execIndex === -1 ? [] : args.slice(execIndex + 1).filter((arg) => arg !== ';' && arg !== '+');
    const expandedArgv = argv.flatMap((arg) => (arg.replace(DYNAMIC_MARKER, '') === '{}' ? resultPatterns : arg));
    visitCommand(expandedArgv, shell);
    return resultPatterns;
  }

  function visitGit(args: string[], shell: ShellState): string[] {
    const directory = (args.includes('-C') && args[args.indexOf('-C') + 1]) || '.';
    const workTree = args.find((arg) => arg.startsWith('--work-tree='))?.slice('--work-tree='.length);
    if (workTree) addTarget(workTree, shell, false);
    const hasOption = (subcommand: string, option: RegExp) =>
      args.includes(subcommand) && args.some((arg) => option.test(arg));
    if (isInPlace && hasOption('clean', /^-\w*x/i)) addTarget(directory, shell, true);
    if (isInPlace && hasOption('stash', /^(-\w*a\w*|--all)$/)) addTarget(checkout, shell, true);
    return args.includes('--show-toplevel') || args.includes('ls-files') ? [resolve(shell.cwd, directory)] : [];
  }

  function visitPackageScripts(operands: string[], shell: ShellState) {
    const [firstOperand = 'install', secondOperand = ''] = operands;
    const name = firstOperand === 'run' ? secondOperand : firstOperand;
    const names = /^(ci|i|install)$/.test(name) ? ['install', 'prepare'] : [name];
    const text = readScript('package.json', shell, names);
    const scripts = tryOrUndefined(() => manifestSchema.parse(JSON.parse(text ?? '')).scripts) ?? {};
    for (const script of names.flatMap((scriptName) => [`pre${scriptName}`, scriptName, `post${scriptName}`]))
      if (Object.hasOwn(scripts, script)) evaluateScript(scripts[script] ?? '', forkShell(shell));
  }

  function visitMakeRecipes(goals: string[], shell: ShellState) {
    const text = readScript('Makefile', shell, goals) ?? '';
    for (const [, goal = '', recipe = ''] of text.matchAll(/^([\w-]+):.*\n((?:\t.*\n?)*)/gm)) {
      const script = recipe
        .replace(/^\t[@-]*/gm, '')
        .replace(/\$\$|\$\((\w+)\)/g, (_, name) => (name ? `\${${name}}` : '$'));
      if (goals.includes(goal)) evaluateScript(script, forkShell(shell));
    }
  }

  /** An unknown program may write to its working directory, and to any path among its arguments. */
  function visitProgram(args: string[], shell: ShellState): [] {
    addTarget('.', shell, false);
    for (const [index, arg] of args.entries()) {
      const isInput = /^(--env-file|--config|if=)/.test(arg) || /^--(env-file|config)$/.test(args[index - 1] ?? '');
      if (!isInput) addTarget(arg.replace(/^[\w-]+=|^-.*/s, ''), shell, false);
    }
    return [];
  }

  function visitCommand([program, ...args]: string[], shell: ShellState, hereDocument?: string): string[] {
    if (program === undefined) return [];
    const name = basename(program);
    const operands = args.filter((arg) => !arg.startsWith('-'));
    const editsInPlace = args.some((arg) => /^(-[a-zE]*i|--in-place)/.test(arg));
    if (name === 'pwd') return [shell.cwd];
    if (name === 'dirname') return operands.map(dirname);
    if (name === 'mktemp') return [join(tmpdir(), 'mktemp')];
    if (name === 'find') return visitFind(args, shell);
    if (name === 'git') return visitGit(args, shell);
    if (name === 'eval') return evaluateScript(args.join(' '), shell);
    if (READ_ONLY_COMMANDS.has(name)) return [];
    if (name === 'tar' && args.some((arg) => /^(-?[zjv]*c[zjvf]*|--create)$/.test(arg))) return [];
    if (PRINT_COMMANDS.has(name) || (name === 'sed' && !editsInPlace)) {
      // The text may be a script that a later part of the command runs.
      if (hereDocument?.includes('REINS_CHECKOUT') || hereDocument?.includes(checkout))
        visitSourceCode(hereDocument, shell);
      return [...operands, ...shell.stdin];
    }
    if (WRITE_COMMANDS.has(name) || name === 'sed' || (name === 'perl' && editsInPlace)) {
      for (const word of operands) addTarget(word, shell, true, !REMOVE_COMMANDS.has(name));
      return [];
    }
    if (COPY_COMMANDS.has(name)) {
      visitCopy(name, args, operands, shell);
      return [];
    }
    if (WRAPPER_COMMANDS.has(name)) {
      const commandIndex = args.findIndex((arg) => !/^(-|\w+=|[\d.]+[smh]?$|\0?\{\}$)/.test(arg));
      const input = name === 'xargs' ? shell.stdin : [];
      return commandIndex === -1 ? [] : visitCommand([...args.slice(commandIndex), ...input], shell, hereDocument);
    }
    const [firstOperand = '', ...remainingOperands] = operands;
    if (name === 'source' || name === '.') return evaluateScript(readScript(firstOperand, shell) ?? '', shell);
    if (SHELLS.has(name)) {
      const isInline = args.some((arg) => /^-\w*c$/.test(arg));
      const source = isInline ? firstOperand : (readScript(firstOperand, shell, remainingOperands) ?? hereDocument);
      if (source !== undefined)
        return visitShellScript(source, forkShell(shell), isInline ? remainingOperands : operands);
    } else if (INTERPRETER_PATTERN.test(name)) {
      const isInline = args.some((arg) => /^(-[ecpr]|--eval)$/.test(arg));
      visitSourceCode((isInline ? firstOperand : (readScript(firstOperand, shell) ?? hereDocument)) ?? '', shell);
    } else if (program.includes('/')) {
      const source = readScript(program, shell, args) ?? '';
      if (/^#!.*\b(ba|z|da)?sh\b/.test(source) || (source && name.endsWith('.sh')))
        return visitShellScript(source, forkShell(shell), [program, ...args]);
      if (source.startsWith('#!')) visitSourceCode(source, shell);
    }
    if (PACKAGE_MANAGERS.has(name)) visitPackageScripts(operands, shell);
    if (name === 'make') visitMakeRecipes(operands, shell);
    return visitProgram(args, shell);
  }

  evaluateScript(command, {
    cwd,
    variables: new Map(Object.entries(env).flatMap(([name, value]) => (value ? [[name, [value]]] : []))),
    functions: new Map(),
    stdin: [],
    depth: 0,
    visitor: { visitCommand, visitOutputFile: (word, shell) => addTarget(word, shell, true) },
  });
  return [...new Map(targets.map((target) => [JSON.stringify(target), target])).values()];
}
