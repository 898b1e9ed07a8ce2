import {
  type Api,
  formatCheckRun,
  formatFindingLocation,
  getAgentLabel,
  isFinalStatus,
  joinParagraphs,
  type RunReport,
} from '@reins/shared-types';
import { applyStyle, dimText, formatTable, indentText, joinLines, sanitizeForTerminal, toSingleLine } from './text.ts';

const MAX_LINES = { goal: 5, report: 30, flagExcerpt: 12 };

function truncateLines(text: string, maxLines: number): string {
  const lines = sanitizeForTerminal(text).trim().split('\n');
  return [...lines.slice(0, maxLines), ...(lines.length > maxLines ? ['…'] : [])].join('\n');
}

const formatSection = (title: string, text: string) => text && `${applyStyle('bold', title)}\n${indentText(text)}`;

/** Formats the goal, warnings, checks and findings. `artifacts` are the paths of the files that checks produced. */
export function formatEvidenceReport(run: RunReport, artifacts: string[] = []): string {
  const { goal, title, flags, checks, findings, report, uncheckedBecause, auditNotes } = run;
  const warnings = flags.flatMap(({ kind, message, lines }) => [
    applyStyle('yellow', `⚠ ${kind === 'secret-committed' ? 'Secret committed. ' : ''}${sanitizeForTerminal(message)}`),
    lines && dimText(indentText(truncateLines(lines, MAX_LINES.flagExcerpt), '    ')),
  ]);
  const checkRows = checks.map(({ label, before, after }) => [
    toSingleLine(label, 60),
    dimText(`before: ${formatCheckRun(before)}`),
    applyStyle(after?.passed ? 'green' : 'yellow', `after: ${formatCheckRun(after)}`),
  ]);
  const findingLines = findings.map((finding) =>
    sanitizeForTerminal(
      `${finding.severity} ${formatFindingLocation(finding)} ${finding.reason}${finding.addressedBy ? ` (worked on in ${finding.addressedBy})` : ''}`,
    ),
  );
  return joinParagraphs(
    goal.trim() !== title && formatSection('Asked', truncateLines(goal, MAX_LINES.goal)),
    joinLines(
      isFinalStatus(run.status) &&
        uncheckedBecause &&
        applyStyle('yellow', `${run.failing ? '✗' : 'Unchecked.'} ${sanitizeForTerminal(uncheckedBecause)}`),
      ...warnings,
      ...auditNotes.map((note) => dimText(sanitizeForTerminal(note))),
    ),
    report && formatSection(`${getAgentLabel(run.agent)} reports`, truncateLines(report, MAX_LINES.report)),
    formatSection('Checks', formatTable(checkRows)),
    formatSection('Screenshots and files', artifacts.map(sanitizeForTerminal).join('\n')),
    formatSection('Findings', findingLines.join('\n')),
  );
}

/** Lists the artifact paths of the final checks, each prefixed with `before` or `after` the work. */
export async function listArtifactPaths(runs: Api['runs'], { id, checks }: RunReport): Promise<string[]> {
  const lines = [];
  for (const check of checks)
    for (const stage of ['before', 'after'] as const) {
      const { entry = 0, artifacts = [] } = check[stage] ?? {};
      for (const { name } of artifacts) {
        const file = await runs.artifact({ id, entry, name }).catch(() => undefined);
        if (file) lines.push(`${stage}: ${file.path}`);
      }
    }
  return lines;
}
