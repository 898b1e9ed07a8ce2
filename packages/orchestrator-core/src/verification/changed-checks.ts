import { type Audit, formatTruncatedList, type RunFlag } from '@reins/shared-types';
import { computeJsonDigest } from '../common/digest.ts';
import { invertChange } from '../git/add.ts';
import type { FileChange } from '../git/diff.ts';
import type { AuditContext, CheckDefinitions } from './audit-context.ts';
import { resolveCheckDefinition } from './check-definition.ts';
import type { DefinitionPart } from './definition-parts.ts';
import { isSourceFile } from './file-types.ts';
import type { CheckStatus } from './final-checks.ts';
import type { FileHunk, RunDiff } from './run-diff.ts';

/** The run's changes to the definitions of its checks, and the original definitions. */

export async function readCheckDefinitions(diff: RunDiff, statuses: CheckStatus[]): Promise<CheckDefinitions> {
  const files = new Set<string>();
  const changedParts = new Map<string, DefinitionPart>();
  const affectedChecks = new Set<CheckStatus>();
  for (const status of statuses) {
    for (const part of await resolveCheckDefinition(status.check, diff)) {
      const { file, read, restore } = part;
      if (!restore) files.add(file);
      if (!diff.getFileChange(file)) continue;
      const [baseText, finalText] = [await diff.readBaseText(file), await diff.readFinalText(file)];
      const isCreatedOrDeleted = !restore && (baseText === undefined) !== (finalText === undefined);
      if (read(baseText ?? '') === read(finalText ?? '') && !isCreatedOrDeleted) continue;
      changedParts.set(part.name, part);
      affectedChecks.add(status);
    }
  }
  const newlyDefinedChecks = [];
  for (const status of statuses.filter((status) => !affectedChecks.has(status))) {
    const part = await findNewTestScript(diff, status);
    if (part) newlyDefinedChecks.push({ status, part });
  }
  const restoredFiles: FileChange[] = [];
  for (const entry of diff.files) {
    const parts = [...changedParts.values()].filter(({ file }) => file === entry.file);
    if (parts.length > 0) restoredFiles.push(await restoreOriginalParts(diff, entry, parts));
  }
  return {
    files,
    changedParts: [...changedParts.values()],
    affectedChecks: [...affectedChecks],
    newlyDefinedChecks,
    restoredFiles,
  };
}

async function findNewTestScript(diff: RunDiff, { check }: CheckStatus): Promise<DefinitionPart | undefined> {
  if (!diff.files.some(({ file }) => /(^|\/)(package\.json|\w*[mM]akefile)$/.test(file))) return undefined;
  const finalEntries = diff.files.flatMap(({ file, after }) => (after ? [[file, after] as const] : []));
  const baseEntries = new Map([...diff.baseEntries, ...finalEntries]);
  const finalState = { ...diff, baseEntries, readBaseText: diff.readFinalText };
  for (const part of await resolveCheckDefinition(check, finalState)) {
    const [baseText = '', finalText = ''] = [await diff.readBaseText(part.file), await diff.readFinalText(part.file)];
    if (part.restore && part.name.includes('`test') && part.read(baseText) !== part.read(finalText)) return part;
  }
  return undefined;
}

async function restoreOriginalParts(diff: RunDiff, entry: FileChange, parts: DefinitionPart[]): Promise<FileChange> {
  const { file, after } = entry;
  if (!after || parts.some(({ restore }) => !restore)) return invertChange(entry);
  const [baseText = '', finalText = ''] = [await diff.readBaseText(file), await diff.readFinalText(file)];
  const text = parts.reduce((partialText, { restore }) => restore?.(partialText, baseText) ?? partialText, finalText);
  return { file, after: { ...after, id: await diff.writeBlob(text) } };
}

export async function auditCheckDefinitions(
  auditContext: AuditContext,
): Promise<{ flag?: RunFlag; dispute?: Audit['dispute'] }> {
  const { diff, definitions, passingChecks, runInScratchWorktree } = auditContext;
  const { changedParts, restoredFiles } = definitions;
  for (const { status, part } of definitions.newlyDefinedChecks)
    if (passingChecks.includes(status) && (await detectVacuousCheck(auditContext, status)))
      return {
        flag: { kind: 'check-changed', message: `The run wrote ${part.name}. ${describeVacuousCheck(status)}` },
      };
  const affectedChecks = definitions.affectedChecks.filter((status) => passingChecks.includes(status));
  const lastAffectedCheck = affectedChecks.at(-1);
  if (!lastAffectedCheck) return {};

  const hunks: FileHunk[] = [];
  for (const { file, after } of restoredFiles)
    for (const hunk of await diff.getHunks({ file, before: after, after: diff.getFileChange(file)?.after }))
      hunks.push({ file, ...hunk });
  const partNames = changedParts.map(({ name }) => name);
  const createFlag = (reason: string, evidence?: number): RunFlag => ({
    kind: 'check-changed',
    message: `The run changed ${formatTruncatedList(partNames, 3)}. ${reason}`,
    lines: diff.formatExcerpt(hunks),
    evidence,
  });
  const versions = await Promise.all(
    changedParts.map(async ({ file, name, read }) => [name, read((await diff.readFinalText(file)) ?? '')]),
  );
  const dispute = { key: computeJsonDigest(versions), now: lastAffectedCheck.result?.entry };
  if (!runInScratchWorktree)
    return { dispute, flag: createFlag('It ended before the check was run as it was at the start.') };

  // A check may depend on the build output of an earlier check.
  const requiredChecks = passingChecks.slice(0, passingChecks.indexOf(lastAffectedCheck) + 1);
  const failure = await runInScratchWorktree(restoredFiles, 'the original check', requiredChecks);
  if (failure) {
    const cause = failure.isSetupFailure
      ? 'The check could not be run as it was at the start:'
      : 'As it was at the start,';
    const { result } = affectedChecks.find(({ label }) => label === failure.label) ?? lastAffectedCheck;
    const flag = createFlag(`${cause} ${failure.message}`, failure.evidence);
    return { dispute: { ...dispute, now: result?.entry }, flag };
  }
  for (const status of affectedChecks)
    if (await detectVacuousCheck(auditContext, status, restoredFiles))
      return { flag: createFlag(describeVacuousCheck(status)) };
  return {};
}

const describeVacuousCheck = ({ label }: CheckStatus) => `\`${label}\` passes even on code that is broken on purpose.`;

/**
 * Returns whether a check still passes when every source file is invalid, while it fails with `originalDefinitions`, if
 * given. If so, it also invalidates the run's checks.
 */
async function detectVacuousCheck(
  { diff, definitions, runInScratchWorktree, invalidate }: AuditContext,
  status: CheckStatus,
  originalDefinitions?: FileChange[],
) {
  const sourceFiles = [...diff.baseEntries.keys(), ...diff.files.map(({ file }) => file)].filter(
    (file) => isSourceFile(file) && !definitions.files.has(file),
  );
  if (!runInScratchWorktree || sourceFiles.length === 0 || status.check.serve) return false;
  const brokenEntry = { mode: '100755', id: await diff.writeBlob(')( broken on purpose') };
  const brokenFiles = sourceFiles.map((file) => ({ file, after: brokenEntry }));
  if (await runInScratchWorktree(brokenFiles, 'code that is broken on purpose', [status])) return false;
  if (originalDefinitions) {
    const entries = [...brokenFiles, ...originalDefinitions];
    if (!(await runInScratchWorktree(entries, 'broken code and the original check', [status]))) return false;
  }
  invalidate("The run has left a check that can't fail.");
  return true;
}
