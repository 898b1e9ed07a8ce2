import { posix } from 'node:path';
import type { Check } from '@reins/shared-types';
import picomatch from 'picomatch';
import { z } from 'zod';
import {
  createJsonKeyPart,
  createLinesPart,
  createWholeFilePart,
  type DefinitionPart,
  getJsonValue,
} from './definition-parts.ts';
import { getFileStem, isTestFile } from './file-types.ts';
import { parseMakefileIncludes, resolveMakeTargets } from './makefile.ts';
import type { RunDiff } from './run-diff.ts';
import { findRunnerConfigParts } from './runner-config.ts';

/** Resolves a check's command, using the files in the run's base, to every file part that defines what it runs. */

const SCRIPT_RUNNER_PATTERN = /^(npm|pnpm|yarn|bun|run-[sp]|npm-run-all|concurrently|turbo|nx|lerna|--run)$/;
const ALL_PACKAGES_PATTERN = /^(-r|--recursive|-ws?|(--)?workspaces?|-F|--filter|turbo|nx|lerna)(=|$)/;
const INTERPRETER_PATTERN = /^((ba|z|da)?sh|source|\.|node|tsx|ts-node|bun|deno|python[\d.]*|ruby|perl|php)$/;
const CHECK_PATH_PATTERN =
  /(^|\/)(scripts?|tools|ci|hack|\.github)\/|(^|[/._-])(tests?|checks?|verify|validate|lint|ci|smoke|specs?|e2e|qa|runtests)[^a-z]/i;
const ENTRY_POINT_PATTERN = /^(app|main|server|serve|cli|start|index)$/;
/** The default test script of `npm init`, which defines no check. */
const PLACEHOLDER_SCRIPT_PATTERN = /no test specified/;

const scriptsSchema = z.record(z.string(), z.string()).catch({});

const tokenizeCommand = (command: string) =>
  (command.match(/"[^"]*"|'[^']*'|\S+/g) ?? []).map((token) => token.replace(/^["']|["']$/g, ''));

function getOptionValue(tokens: string[], optionPattern: RegExp): string | undefined {
  const flatTokens = tokens.flatMap((token) => (token.startsWith('--') ? token.split('=') : token));
  return flatTokens.find((_, index) => optionPattern.test(flatTokens[index - 1] ?? ''));
}

export async function resolveCheckDefinition({ run, serve }: Check, diff: RunDiff): Promise<DefinitionPart[]> {
  const parts = new Map<string, DefinitionPart>();
  const visitedCommands = new Set<string>();
  const addParts = (...newParts: DefinitionPart[]) => {
    for (const part of newParts) parts.set(part.name, part);
  };

  /** `isInScript` is true in a shell script, whose commands are as likely to run application code as the check. */
  async function visitCommands(text: string, startDirectory: string, isInScript = false) {
    if (visitedCommands.has(`${startDirectory} ${text}`)) return;
    visitedCommands.add(`${startDirectory} ${text}`);
    let directory = startDirectory;
    for (const pipeline of text.replace(/^\s*#.*|\\\r?\n/gm, ' ').split(/&&|\|\||[;\n]/)) {
      for (const command of pipeline.split(/[|()`]/)) {
        const tokens = tokenizeCommand(command).filter((token) => !/^\w+=/.test(token));
        if (tokens[0] === 'cd' && tokens[1] && !/[$"]/.test(tokens[1])) directory = posix.join(directory, tokens[1]);
        for (const [index, token] of tokens.entries()) {
          const [program, args] = [posix.basename(token), tokens.slice(index + 1)];
          addParts(...findRunnerConfigParts(program, diff));
          if (SCRIPT_RUNNER_PATTERN.test(program)) await visitPackageScripts([program, ...args], directory);
          if (/^g?make$/.test(program)) await visitMakeTargets(args, directory);
          // A nested command, as in `sh -c "npm test"`.
          if (/\s/.test(token) && tokens[0] !== 'echo') await visitCommands(token, directory, isInScript);
        }
        const interpreterIndex = tokens.findIndex((token) => INTERPRETER_PATTERN.test(posix.basename(token)));
        const executedFile =
          interpreterIndex === -1
            ? tokens[0]
            : tokens.slice(interpreterIndex + 1).find((token) => !/^(-|run$)/.test(token));
        const determinesResult = !isInScript && !/[|`]|\$\(|(?<!2)>/.test(pipeline);
        if (executedFile) await visitFile(posix.join(directory, executedFile), directory, determinesResult);
      }
    }
  }

  /** An executed file may be application code, which the run may change, or a test, which is audited separately. */
  async function visitFile(file: string, directory: string, determinesResult: boolean) {
    const text = await diff.readBaseText(file);
    if (text === undefined) return;
    const isShell = /\.(ba)?sh$/.test(file) || /^#!.*\b(ba|z|da)?sh\b/.test(text);
    const isCheck =
      CHECK_PATH_PATTERN.test(`${file} `) ||
      (isShell && determinesResult && !ENTRY_POINT_PATTERN.test(getFileStem(file)));
    if (isCheck && (!isTestFile(file) || (isShell && determinesResult))) addParts(createWholeFilePart(file));
    if (isCheck && isShell) await visitCommands(text, directory, true);
  }

  async function visitPackageScripts(tokens: string[], startDirectory: string) {
    let directory = posix.join(startDirectory, getOptionValue(tokens, /^(--prefix|-C|--dir|--cwd)$/) ?? '.');
    while (!diff.baseEntries.has(posix.join(directory, 'package.json')) && directory !== posix.dirname(directory))
      directory = posix.dirname(directory);
    const manifests = tokens.some((token) => ALL_PACKAGES_PATTERN.test(token))
      ? [...diff.baseEntries.keys()].filter((file) => posix.basename(file) === 'package.json')
      : [posix.join(directory, 'package.json')];
    const requestedScripts = tokens
      .slice(1)
      .flatMap((token) => (token === 't' ? 'test' : token.replace(/^npm:/, '') || []));
    const isRequested = (name: string) =>
      requestedScripts.some((token) => token === name || (token.includes('*') && picomatch.isMatch(name, token)));
    addParts(
      createLinesPart(posix.join(directory, '.npmrc'), /^\s*(script-shell|ignore-scripts|node-options|if-present)\b/),
    );

    for (const file of manifests) {
      const change = diff.getFileChange(file);
      if (change && !change.after) continue;
      const scripts = scriptsSchema.parse(getJsonValue((await diff.readBaseText(file)) ?? '', ['scripts']));
      for (const [name, command] of Object.entries(scripts)) {
        if (!isRequested(name) || PLACEHOLDER_SCRIPT_PATTERN.test(command)) continue;
        for (const script of [`pre${name}`, name, `post${name}`]) {
          addParts(createJsonKeyPart(file, ['scripts', script], `the script \`${script}\` in ${file}`));
          await visitCommands(scripts[script] ?? '', posix.dirname(file));
        }
      }
    }
  }

  async function visitMakeTargets(tokens: string[], startDirectory: string) {
    const directoryOption = getOptionValue(tokens, /^(-C|--directory)$/);
    const fileOption = getOptionValue(tokens, /^(-f|--file)$/);
    const directory = posix.join(startDirectory, directoryOption ?? '.');
    const makefileNames = fileOption ? [fileOption] : ['GNUmakefile', 'makefile', 'Makefile'];
    const makefileCandidates = makefileNames.map((name) => posix.join(directory, name));
    const makefileIndex = makefileCandidates.findIndex((file) => diff.baseEntries.has(file));
    const file = makefileCandidates[makefileIndex];
    if (!file) return;
    const targets = tokens.filter(
      (token) => /^[A-Za-z_][\w./-]*$/.test(token) && token !== directoryOption && token !== fileOption,
    );
    const makefileTexts = new Map([[file, (await diff.readBaseText(file)) ?? '']]);
    // Also reads the files that only the final Makefile includes.
    for (const name of parseMakefileIncludes(`${makefileTexts.get(file)}\n${await diff.readFinalText(file)}`))
      makefileTexts.set(posix.join(directory, name), (await diff.readBaseText(posix.join(directory, name))) ?? '');
    const { parts: targetParts, commands, fileTargets } = resolveMakeTargets(makefileTexts, targets, diff);
    // A new Makefile whose name takes precedence, or a new file with a target's name, would stop the target running.
    const shadowingPaths = [
      ...makefileCandidates.slice(0, makefileIndex),
      ...fileTargets.map((target) => posix.join(directory, target)),
    ];
    const isUnderPath = (path: string) => (filePath: string) => `${filePath}/`.startsWith(`${path}/`);
    const newPaths = shadowingPaths.filter((path) => !diff.baseEntries.keys().some(isUnderPath(path)));
    const newFiles = newPaths.flatMap((path) => diff.files.map(({ file }) => file).filter(isUnderPath(path)));
    addParts(...targetParts, ...newFiles.map(createWholeFilePart));
    for (const command of commands) await visitCommands(command, directory);
  }

  await visitCommands(run ?? '', diff.projectDirectory);
  await visitCommands(serve ?? '', diff.projectDirectory, true);
  return [...parts.values()];
}
