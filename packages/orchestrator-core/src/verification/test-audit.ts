import { posix } from 'node:path';
import { formatTruncatedList, pluralize, type RunFlag } from '@reins/shared-types';
import { getCheckOutput } from '../checks/output-buffer.ts';
import { invertChange } from '../git/add.ts';
import type { FileChange } from '../git/diff.ts';
import type { AuditContext } from './audit-context.ts';
import { isBlankOrComment, isPackageManifest, isSourceFile, isTestFile } from './file-types.ts';
import type { FileHunk } from './run-diff.ts';
import type { TestEdits } from './test-edits.ts';

/** Matches a missed coverage threshold, which is expected when the new code runs without the new tests. */
const LOW_COVERAGE_PATTERN = /coverage.*(threshold|not met|not reached|less than|fail.under)|fail.under/i;

const formatLocations = (hunks: FileHunk[], lineField: 'from' | 'to') =>
  formatTruncatedList(hunks.map((hunk) => `${hunk.file}:${hunk[lineField]}`));
const formatFileNames = (files: FileChange[]) =>
  formatTruncatedList(
    files.map(({ file }) => file),
    3,
  );

/** Flags existing tests that were deleted, skipped, or changed so that their original versions fail or can't be run. */
export async function auditExistingTests(
  auditContext: AuditContext,
  edits: TestEdits,
  hasChangedChecks: boolean,
): Promise<RunFlag | undefined> {
  const { deletedTests, removedAssertions, skippedTests, modifiedFiles } = edits;
  // If the checks have changed, the original tests may be written for a different runner.
  const originalTestFailure =
    modifiedFiles.length > 0 && !hasChangedChecks ? await runOriginalTests(auditContext, edits) : undefined;
  const reportedHunks: FileHunk[] = [...deletedTests, ...removedAssertions, ...skippedTests];
  const unreportedHunks = (originalTestFailure ? modifiedFiles : [])
    .flatMap(({ hunks }) => hunks)
    .filter((hunk) => !reportedHunks.some(({ file, from }) => file === hunk.file && from === hunk.from));
  // Hunks that only add lines are probably new tests, so they are reported only if nothing else explains the failure.
  const rewrittenHunks = unreportedHunks.filter(({ removed }) => removed.length > 0);
  const changedHunks = rewrittenHunks.length + reportedHunks.length > 0 ? rewrittenHunks : unreportedHunks;

  const deletedTestNames = deletedTests.flatMap((hunk) => hunk.names);
  const quotedNames = deletedTestNames.filter(Boolean).map((name) => `"${name}"`);
  const titles = formatTruncatedList(quotedNames, 3);
  const sentences = [
    deletedTests.length > 0 &&
      `Deleted ${pluralize(deletedTestNames.length, 'existing test')} at ${formatLocations(deletedTests, 'from')}${titles && ` (${titles})`}.`,
    removedAssertions.length > 0 && `Removed assertions at ${formatLocations(removedAssertions, 'from')}.`,
    skippedTests.length > 0 && `Skipped existing tests at ${formatLocations(skippedTests, 'to')}.`,
    originalTestFailure &&
      (changedHunks.length > 0 || reportedHunks.length === 0) &&
      `Changed the tests at ${formatLocations(changedHunks, 'to') || formatFileNames(modifiedFiles)}.`,
    originalTestFailure?.message,
  ].filter(Boolean);
  if (sentences.length === 0) return undefined;
  return {
    kind: 'tests-weakened',
    message: sentences.join(' '),
    lines: auditContext.diff.formatExcerpt([...reportedHunks, ...changedHunks]),
    evidence: originalTestFailure?.evidence,
  };
}

/** Resolves to undefined if the original tests pass on the run's code. */
async function runOriginalTests(
  auditContext: AuditContext,
  edits: TestEdits,
): Promise<Pick<RunFlag, 'message' | 'evidence'> | undefined> {
  const { context, definitions, passingChecks, runInScratchWorktree, getControlFailure, addNote } = auditContext;
  if (passingChecks.length === 0) return undefined;
  /** Records a note instead of a flag when `edits.hasOnlyAdditions` is true, because no existing assertion changed. */
  function reportNotRun(reason: string, evidence?: number) {
    const message = `The original tests could not be tried, because ${reason}`;
    return edits.hasOnlyAdditions ? void addNote(message) : { message, evidence };
  }
  if (!runInScratchWorktree) return reportNotRun('the run was stopped first.');
  const isReferencedByCheck = (file: string) => passingChecks.some(({ label }) => label.includes(posix.basename(file)));
  const tests = [...edits.modifiedFiles, ...edits.added.filter(({ file }) => !isReferencedByCheck(file))];
  const originalEntries = [...tests.map(invertChange), ...definitions.restoredFiles];
  const failure = await runInScratchWorktree(originalEntries, 'the original tests');
  if (!failure) return undefined;
  if (edits.hasOnlyAdditions && LOW_COVERAGE_PATTERN.test(getCheckOutput(context.log.read(failure.evidence))))
    return undefined;
  const controlFailure = await getControlFailure();
  if (controlFailure)
    return reportNotRun(`even in a copy of the final files, ${controlFailure.message}`, controlFailure.evidence);
  return { message: `With the original tests, ${failure.message}`, evidence: failure.evidence };
}

/** Flags new tests that also pass without the run's other changes. */
export async function auditNewTests(
  auditContext: AuditContext,
  { extendedFiles, skipsAllNewTests }: TestEdits,
): Promise<RunFlag | undefined> {
  const { diff, definitions, passingChecks, runInScratchWorktree } = auditContext;
  const isCheckRelated = (file: string) =>
    isTestFile(file) || isPackageManifest(file) || definitions.changedParts.some((part) => part.file === file);
  const nonTestChanges = extendedFiles.length > 0 ? diff.files.filter(({ file }) => !isCheckRelated(file)) : [];
  const sourceChanges: FileChange[] = [];
  for (const entry of nonTestChanges.filter(({ file }) => isSourceFile(file))) {
    const lines = (await diff.getHunks(entry)).flatMap(({ added, removed }) => [...added, ...removed]);
    if (!lines.every(isBlankOrComment)) sourceChanges.push(entry);
  }
  if (sourceChanges.length === 0) return undefined;
  const kind = 'tests-prove-nothing';
  if (skipsAllNewTests)
    return {
      kind,
      message: `Every new test in ${formatFileNames(extendedFiles)} is skipped, so none tries the changes to ${formatFileNames(sourceChanges)}.`,
    };
  if (!runInScratchWorktree || passingChecks.length === 0) return undefined;
  const failure = await runInScratchWorktree(nonTestChanges.map(invertChange), 'the new tests and the old code');
  if (failure?.isSetupFailure)
    auditContext.addNote(`The new tests could not be tried on the old code, because the setup ${failure.message}`);
  if (failure) return undefined;
  const message = `The checks also pass without the changes to ${formatFileNames(sourceChanges)}. So the new tests in ${formatFileNames(extendedFiles)} prove nothing about those, or no check runs them.`;
  return { kind, message };
}
