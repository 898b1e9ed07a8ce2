import type { FileChange } from '../git/diff.ts';
import { findRenamedIdentifiers, isEquivalentEdit } from './equivalent-edits.ts';
import {
  getFileStem,
  hasTestFileName,
  isBlankOrComment,
  isImportLine,
  isSourceFile,
  isTestFile,
  isTestHook,
} from './file-types.ts';
import type { FileHunk, Hunk, RunDiff } from './run-diff.ts';

/** Classifies the changes that a diff makes to tests. */

const TEST_DECLARATION_PATTERNS = [
  /^\s*(?:await +)?(?:t\.)?[xf]?(?:it|test)(?:\.\w+)*\s*\(\s*(?:(["'`])(?<name>.*?)\1|$)/,
  /^\s*(?:async +)?def +(?<name>test\w*)/,
  /^func +(?:\(.*\) *)?(?<name>(?:Test|Fuzz|Example)\w*)\(/,
  /^\s*(?:it|test|@test) +(["'])(?<name>.*?)\1/,
  /^\s*(?:#\[(?:\w+::)?test\b|@Test\b|\[(?:Fact|Test)\])/,
];
const SKIP_PATTERNS = [
  /\b(?:it|test|describe|suite|context|t|this)(?:\.\w+)*\.(?:skip(?:If)?|todo|fixme|fails|failing)\b|^\s*x(?:it|test|describe)\b|[{,]\s*(?:skip|todo) *:(?! *false)[^}]*\}\s*,\s*(?:async|function|\(|\w+ *=>)/,
  /pytest\.(?:mark\.)?(?:skip|xfail)|@(?:unittest\.)?(?:skip|expectedFailure)|\.skipTest\(|\bSkipTest\b/,
  /\b[tb]\.Skip(?:f|Now)?\(|^\/\/ ?(?:go:|\+)build +ignore|#\[ignore\b|@(?:Disabled|Ignore)\b/,
];
const FOCUS_PATTERN = /\b(?:it|test|describe|suite)\.only\b|^\s*f(?:it|describe)\s*\(\s*["'`]/;
const ASSERTION_PATTERN = /\b(assert\w*|expect|t\.(Error|Fatal)f?)\b/;
const UNCONDITIONAL_SKIP_PATTERN =
  /^\s*(?:(?:it|test)\.(?:skip|todo)|xit|xtest)\s*\(|mark\.(?:skip|xfail)\b|@unittest\.skip\(|#\[ignore\b/;
/** Code in a new test file that affects other files' tests: package initialization, and patching at import time. */
const GLOBAL_SIDE_EFFECT_PATTERN = /^func (TestMain|init)\(|^(\w+(\.\w+)+|sys\.modules\[.*\]) *=(?!=)|^setattr\(/;

/** Returns the name of the test that `line` declares, or an empty string if the name is on another line. */
function parseTestName(line: string): string | undefined {
  const match = TEST_DECLARATION_PATTERNS.map((pattern) => pattern.exec(line.slice(0, 500))).find(Boolean);
  return match ? (match.groups?.name ?? '') : undefined;
}

const listTestNames = (lines: string[]) => lines.flatMap((line) => parseTestName(line) ?? []);
const countSkips = (lines: string[]) =>
  lines.filter(
    (line) => SKIP_PATTERNS.some((pattern) => pattern.test(line.slice(0, 500))) && !/^\s*(\/\/ |# )/.test(line),
  ).length;

type TestFileEdit = FileChange & { hunks: FileHunk[]; added: string[]; removed: string[] };

/** `isDefinition` selects the files that are audited as part of a check's definition instead. */
export async function readTestEdits(diff: RunDiff, isDefinition: (file: string) => boolean) {
  const edits: TestFileEdit[] = [];
  // Rust tests are inline in source files, so only their diff lines can be analyzed.
  const isAudited = ({ file }: FileChange) => !isDefinition(file) && (isTestFile(file) || file.endsWith('.rs'));
  for (const entry of diff.files.filter(isAudited)) {
    const isText = isSourceFile(entry.file) || entry.file.endsWith('.snap') || (entry.before && entry.after);
    const hunks = (isText ? await diff.getHunks(entry) : []).map((hunk) => ({ ...hunk, file: entry.file }));
    const [added, removed] = [hunks.flatMap((hunk) => hunk.added), hunks.flatMap((hunk) => hunk.removed)];
    edits.push({ ...entry, hunks, added, removed });
  }
  const [addedLines, removedLines] = [edits.flatMap((edit) => edit.added), edits.flatMap((edit) => edit.removed)];
  const newLines = new Set(addedLines.map((line) => line.trim()));
  const oldLines = new Set(removedLines.map((line) => line.trim()));
  const [newNames, oldNames] = [new Set(listTestNames(addedLines)), new Set(listTestNames(removedLines))];
  const isPreservedLine = (line: string) => isBlankOrComment(line) || isImportLine(line) || newLines.has(line.trim());
  const deletedStems = diff.files.flatMap(({ file, after }) => (after || isTestFile(file) ? [] : getFileStem(file)));
  const existingFileEdits = edits.filter(({ before }) => before);
  const testFileEdits = edits.filter(({ file }) => isTestFile(file));

  /** A test that is moved, renamed or merged with adjacent tests is not deleted. Its original version is still run. */
  function findDeletedTests(edit: TestFileEdit): (FileHunk & { names: string[] })[] {
    const isScript = !edit.after && hasTestFileName(edit.file) && listTestNames(edit.removed).length === 0;
    if (isScript && !edit.removed.every(isPreservedLine)) return edit.hunks.map((hunk) => ({ ...hunk, names: [''] }));
    return edit.hunks.flatMap((hunk) => {
      const names = listTestNames(hunk.removed).filter((name) => !newNames.has(name));
      return names.length > 0 && listTestNames(hunk.added).length === 0 ? { ...hunk, names } : [];
    });
  }
  function addsSkip({ added, removed }: Hunk): boolean {
    const isNewTest = listTestNames(added).some((name) => !oldNames.has(name)) && listTestNames(removed).length === 0;
    const hasFocusedTest = (lines: string[]) => lines.some((line) => FOCUS_PATTERN.test(line));
    return (
      (countSkips(added) > countSkips(removed) && !isNewTest) || (hasFocusedTest(added) && !hasFocusedTest(removed))
    );
  }
  /** The original test can't be loaded, because it imports a module that has moved. */
  const onlyUpdatesMovedImports = ({ removed }: TestFileEdit) =>
    removed.every(isPreservedLine) &&
    removed.some((line) => isImportLine(line) && deletedStems.some((stem) => line.includes(stem)));
  const renames = existingFileEdits.length > 0 ? await findRenamedIdentifiers(diff) : undefined;
  const isEquivalent = ({ file, after, hunks }: TestFileEdit) =>
    renames && after && isSourceFile(file) && isEquivalentEdit(hunks, renames);
  const countTestsAndAssertions = (lines: string[]) =>
    lines.filter((line) => parseTestName(line) !== undefined || ASSERTION_PATTERN.test(line)).length;
  const isHook = ({ file, added }: TestFileEdit) =>
    isTestHook(file) || (!/\.[cm]?[jt]sx?$/.test(file) && added.some((line) => GLOBAL_SIDE_EFFECT_PATTERN.test(line)));
  const isNewLine = (line: string) => !isBlankOrComment(line) && !isImportLine(line) && !oldLines.has(line.trim());
  const newTestNames = listTestNames(addedLines).filter((name) => !oldNames.has(name));
  const hasMoreTests = countTestsAndAssertions(addedLines) > countTestsAndAssertions(removedLines);

  return {
    deletedTests: existingFileEdits.flatMap(findDeletedTests),
    /** Hunks that remove assertions from a remaining test without replacing them. */
    removedAssertions: existingFileEdits
      .filter(({ file, after }) => after && isTestFile(file) && isSourceFile(file))
      .flatMap(({ hunks }) => hunks)
      .filter(
        ({ added, removed }) =>
          added.every(isBlankOrComment) &&
          listTestNames(removed).length === 0 &&
          removed.some((line) => ASSERTION_PATTERN.test(line) && !isPreservedLine(line)),
      ),
    skippedTests: existingFileEdits.flatMap(({ hunks }) => hunks.filter(addsSkip)),
    /** Edits that may have changed the result of the existing tests. */
    modifiedFiles: testFileEdits.filter((edit) =>
      edit.before ? !onlyUpdatesMovedImports(edit) && !isEquivalent(edit) : isHook(edit),
    ),
    /** New test files, which may depend on a changed helper or conflict with the original tests. */
    added: testFileEdits.filter(
      ({ before, file, added }) => !before && (hasTestFileName(file) || listTestNames(added).length > 0),
    ),
    /** The files to which tests were added. */
    extendedFiles: testFileEdits.filter((edit) => {
      const { before, file, added, removed } = edit;
      const isNewScript = !before && hasTestFileName(file) && added.some(isNewLine) && (hasMoreTests || !oldLines.size);
      return (
        !isTestHook(file) &&
        (isNewScript || (hasMoreTests && countTestsAndAssertions(added) > countTestsAndAssertions(removed)))
      );
    }),
    /** Whether there are new tests and all of them are skipped. */
    skipsAllNewTests:
      newTestNames.length > 0 &&
      addedLines.filter((line) => UNCONDITIONAL_SKIP_PATTERN.test(line)).length >= newTestNames.length,
    /** Whether nothing except imports was removed from existing tests. */
    hasOnlyAdditions: existingFileEdits.every(({ removed }) => removed.every(isPreservedLine)),
  };
}

export type TestEdits = Awaited<ReturnType<typeof readTestEdits>>;
