import { isBlankOrComment, isImportLine, isSourceFile, isTestFile } from './file-types.ts';
import type { Hunk, RunDiff } from './run-diff.ts';

/** Detects edits that preserve a test's meaning, although its original version would no longer run. */

const IMPORT_KEYWORDS = new Set('import from require const let var as node js cjs mjs ts use strict'.split(' '));
const IDENTIFIER_PATTERN = /[A-Za-z_$][\w$]*/g;

const tokenizeLines = (lines: string[]) =>
  lines
    .filter((line) => !isBlankOrComment(line))
    .join('\n')
    .match(/[\w$]+|\S/g) ?? [];
const extractIdentifiers = (text = '') => new Set(text.match(IDENTIFIER_PATTERN));

/** Returns the identifiers that the run removed from, and added to, its non-test source files. */
export async function findRenamedIdentifiers(diff: RunDiff) {
  const [baseIdentifiers, finalIdentifiers] = [new Set<string>(), new Set<string>()];
  for (const { file } of diff.files.filter(({ file }) => isSourceFile(file) && !isTestFile(file))) {
    for (const name of extractIdentifiers(await diff.readBaseText(file))) baseIdentifiers.add(name);
    for (const name of extractIdentifiers(await diff.readFinalText(file))) finalIdentifiers.add(name);
  }
  return {
    removedNames: baseIdentifiers.difference(finalIdentifiers),
    addedNames: finalIdentifiers.difference(baseIdentifiers),
  };
}

type RenamedIdentifiers = Awaited<ReturnType<typeof findRenamedIdentifiers>>;

/** Whether `hunks` only apply a rename made in the source code, or import the same names with different syntax. */
export function isEquivalentEdit(hunks: Hunk[], { removedNames, addedNames }: RenamedIdentifiers): boolean {
  const [removedLines, addedLines] = [hunks.flatMap((hunk) => hunk.removed), hunks.flatMap((hunk) => hunk.added)];
  const tokenizeNonImports = (lines: string[]) => tokenizeLines(lines.filter((line) => !isImportLine(line)));
  function isEquivalentHunk(hunk: Hunk) {
    const [previousTokens, currentTokens] = [tokenizeNonImports(hunk.removed), tokenizeNonImports(hunk.added)];
    return (
      previousTokens.length === currentTokens.length &&
      previousTokens.every(
        (token, index) =>
          token === currentTokens[index] || (removedNames.has(token) && addedNames.has(currentTokens[index] ?? '')),
      )
    );
  }
  const getImportedNames = (lines: string[]) =>
    extractIdentifiers(lines.filter(isImportLine).join('\n')).difference(IMPORT_KEYWORDS);
  const [previousImports, currentImports] = [getImportedNames(removedLines), getImportedNames(addedLines)];
  return (
    removedLines.some((line) => !isBlankOrComment(line)) &&
    hunks.every(isEquivalentHunk) &&
    previousImports.difference(currentImports).isSubsetOf(removedNames) &&
    currentImports.difference(previousImports).isSubsetOf(addedNames)
  );
}
