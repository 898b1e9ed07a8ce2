import { createBlocksPart, type DefinitionPart, stripHashComments } from './definition-parts.ts';
import { getFileStem, isTestFile } from './file-types.ts';
import type { RunDiff } from './run-diff.ts';

/** A minimal Makefile parser that finds the rules and variables that define what a target runs. */

/** Variables and special targets that affect every recipe. */
const GLOBAL_SETTINGS = ['SHELL', '.SHELLFLAGS', 'MAKEFLAGS', '.IGNORE', '.ONESHELL'];

/** Splits `text` into blocks: a rule with its recipe, or any other line with its continuation lines. */
const splitBlocks = (text: string) => text.split(/(?<=(?<!\\\r?)\n)(?=[^\t\r\n#])/);

const parseVariableName = (block: string) =>
  /^(?:(?:export|override) +)*([\w.-]+)\s*(?::{1,3}|[+?!])?=/.exec(block)?.[1];

function parseRule(block: string) {
  const [header = '', ...recipe] = block.replace(/\\\r?\n/g, ' ').split('\n');
  const [, targets, prerequisites = '', inlineRecipe = ''] =
    (!parseVariableName(block) && /^([^:=#\t]+)::?([^;#]*);?(.*)/.exec(header)) || [];
  return {
    targets: targets?.trim().split(/\s+/) ?? [],
    prerequisites: prerequisites.trim().split(/\s+/),
    recipe: [inlineRecipe, ...recipe],
  };
}

const getDefinedNames = (block: string) => [parseVariableName(block) ?? parseRule(block).targets].flat();

const VARIABLE_REFERENCE_PATTERN = /\$[({]([\w.-]+)[)}]/g;

/**
 * Returns a function that normalizes a rule for comparison. It removes libraries, and source files that the run added
 * or deleted, because build rules must be updated for those.
 */
function createRuleNormalizer({ files }: RunDiff) {
  const addedOrDeletedStems = new Set(
    files.flatMap(({ file, before, after }) => ((before && after) || isTestFile(file) ? [] : getFileStem(file))),
  );
  const isAddedOrDeletedSource = (token: string) =>
    /\.(c|cc|cpp|h|hpp|o|go|rs|java)$/.test(token) && addedOrDeletedStems.has(getFileStem(token));
  return (text: string) =>
    stripHashComments(text.replace(/\\\r?\n/g, ' '))
      .split(' ')
      .filter((token) => !isAddedOrDeletedSource(token) && !/^-l\w+$/.test(token))
      .join(' ');
}

export const parseMakefileIncludes = (text: string) =>
  [...text.matchAll(/^[-s]?include +([^#$\r\n]+)/gm)].flatMap(([, names = '']) => names.trim().split(/\s+/));

/**
 * Returns the parts of a Makefile and its includes that `requestedTargets` (by default the first target) depend on, and
 * the commands that they run.
 */
export function resolveMakeTargets(makefileTexts: Map<string, string>, requestedTargets: string[], diff: RunDiff) {
  const blocks = [...makefileTexts.values()].flatMap(splitBlocks);
  const rules = blocks.map(parseRule).filter(({ targets }) => targets.length > 0);
  const phonyTargets = rules.flatMap(({ targets, prerequisites }) => (targets.includes('.PHONY') ? prerequisites : []));
  // The run may change the rules that build the application.
  const buildsTests = (name: string) =>
    rules.some(({ targets, prerequisites }) => targets.includes(name) && prerequisites.some(isTestFile));
  const isCheckStep = (name: string) =>
    phonyTargets.includes(name) || /test|check|lint|verify|vet/.test(name) || buildsTests(name);
  const defaultTargets = rules
    .flatMap(({ targets }) => targets)
    .filter((name) => !name.startsWith('.'))
    .slice(0, 1);
  const targets = new Set(requestedTargets.length > 0 ? requestedTargets : defaultTargets);
  const recipes: string[] = [];
  for (const target of targets) {
    for (const { prerequisites, recipe } of rules.filter((rule) => rule.targets.includes(target))) {
      for (const name of prerequisites.filter(isCheckStep)) targets.add(name);
      recipes.push(...recipe.map((line) => line.replace(/^[\s@+-]+/, '')));
    }
  }

  const variableValues = new Map([['MAKE', 'make']]);
  const referencedVariables = new Set<string>();
  for (const block of blocks) {
    const name = parseVariableName(block);
    if (!name) continue;
    const value = stripHashComments(block.slice(block.indexOf('=') + 1));
    variableValues.set(name, `${variableValues.get(name) ?? ''} ${value}`);
  }
  const expandVariables = (line: string, expansionStack: string[] = []): string =>
    line.replace(VARIABLE_REFERENCE_PATTERN, (_, name: string) => {
      referencedVariables.add(name);
      return expansionStack.includes(name)
        ? ''
        : expandVariables(variableValues.get(name) ?? '', [...expansionStack, name]).trim();
    });
  const commands = recipes.map((line) => expandVariables(line));

  const normalize = createRuleNormalizer(diff);
  const createParts = (labelPrefix: string, name: string): DefinitionPart[] =>
    [...makefileTexts.keys()].map((file) =>
      createBlocksPart(file, `${labelPrefix}\`${name}\` in ${file}`, {
        split: splitBlocks,
        normalize,
        isSelected: (block) => getDefinedNames(block).includes(name),
      }),
    );
  const definedTargets = [...targets].filter((name) => rules.some((rule) => rule.targets.includes(name)));
  const settings = definedTargets.length > 0 ? [...referencedVariables, ...GLOBAL_SETTINGS] : [];
  return {
    commands,
    /** A file or directory with one of these names makes `make` treat the target as up to date. */
    fileTargets: definedTargets.filter((name) => !phonyTargets.includes(name) && !buildsTests(name)),
    parts: [
      ...definedTargets.flatMap((name) => createParts('the target ', name)),
      ...settings.flatMap((name) => createParts('', name)),
    ],
  };
}
