import {
  agentLabel,
  checkRunWords,
  costWords,
  type EntryBody,
  findingPlace,
  formatCost,
  formatDuration,
  formatSize,
  furtherWord,
  isOver,
  outline,
  type PhaseReport,
  paragraphs,
  plural,
  type Report,
  speakerOf,
  starterWords,
  statusWithDoubts,
  statusWords,
} from '@reins/shared-types';
import type { Nodes } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { excerpt } from '../checks/output.ts';
import { fenced } from '../fenced.ts';

/** A run as Markdown, in which nobody's text can become HTML, load an image, or break out of its place. */

const plain = (text: string) => text.replace(/\s+/g, ' ').replace(/[\\`*_[\]<>|~&#@]/g, '\\$&');

const nodesIn = (node: Nodes): Nodes[] => [node, ...('children' in node ? node.children.flatMap(nodesIn) : [])];

/**
 * The Markdown nodes that can load or run something. A definition counts, because it could turn a reference in another
 * reply into an image.
 */
const ACTIVE = ['html', 'image', 'imageReference', 'definition'];

/** An agent's or a person's text as a block quote. If it holds HTML or an image, it goes in a code fence instead. */
function quoted(text: string): string {
  const quote = text.trim().replace(/^/gm, '> ');
  const isActive = /[<[]/.test(quote) && nodesIn(fromMarkdown(quote)).some(({ type }) => ACTIVE.includes(type));
  return isActive ? fenced(text) : quote;
}

const MARKS = { null: '…', true: '✓', false: '✗' };

function phaseRows(phase: PhaseReport): string[] {
  const { path, status, skippedBy, attempts } = phase;
  const latest = new Map(phase.checks.map(({ label, passed }) => [label, passed]));
  const checks = [...latest].map(([label, passed]) => `${MARKS[`${passed}`]} ${plain(label)}`);
  const state = statusWords[status] + (skippedBy === 'person' ? ' by a person' : '');
  const row = `| ${[plain(path), state, attempts || '', checks.join(', '), formatCost(phase)].join(' | ')} |`;
  return [row, ...(phase.path.includes('/') ? [] : phase.phases.flatMap(phaseRows))];
}

/** Escapes one of Reins' own messages, and keeps its `code` spans. */
const sentence = (text: string) =>
  text
    .replace(/\s+/g, ' ')
    .split(/(`[^`|]+`)/)
    .map((part, at) => (at % 2 === 0 ? plain(part) : part))
    .join('');

const asked = ({ goal, title }: Report) => goal.trim() !== title && `**Asked**\n\n${quoted(goal)}`;

/** The evidence about a run's result, as the app's report has it. */
function evidenceMarkdown(run: Report): string {
  const { checks, findings, flags, uncheckedBecause } = run;
  const files = checks.flatMap(({ after }) => after?.artifacts?.map(({ name }) => plain(name)) ?? []);
  const rows = checks.map(
    ({ label, before, after }) => `| ${plain(label)} | ${checkRunWords(before)} | ${checkRunWords(after)} |`,
  );
  const found = findings.map(
    (finding) =>
      `- **${plain(finding.severity)}** ${plain(`${findingPlace(finding)} ${finding.reason}`)}${finding.addressedBy ? ` (worked on in ${plain(finding.addressedBy)})` : ''}`,
  );
  return paragraphs(
    isOver(run.status) && uncheckedBecause !== null && `**Not checked** ${sentence(uncheckedBecause)}`,
    ...flags.flatMap(({ message, lines }) => [`**Warning** ${sentence(message)}`, lines && fenced(lines)]),
    ...run.auditNotes.map(sentence),
    run.report !== null && `**${agentLabel(run.agent)} reports**\n\n${quoted(run.report)}`,
    rows.length > 0 && ['| Check | Before | After |', '| --- | --- | --- |', ...rows].join('\n'),
    files.length > 0 && `Kept with the run: ${files.join(', ')}`,
    found.length > 0 && `**Findings**\n\n${found.join('\n')}`,
  );
}

/** The body of a pull request: what was asked, and the evidence. */
export const changeMarkdown = (run: Report) => paragraphs(asked(run), evidenceMarkdown(run));

/** A run's status, evidence and phases. `evidence` is the transcript row that shows why the run is blocked. */
export function summaryMarkdown(run: Report, evidence?: EntryBody): string {
  const facts = [
    `**${statusWithDoubts(run)}**${furtherWord(run) && `, ${furtherWord(run)}`}`,
    run.size && `${plural(run.size.files, 'file')}, ${formatSize(run.size)}`,
    costWords(run, run.budgetUsd),
    run.origin.kind !== 'person' && plain(starterWords(run.origin)),
    formatDuration(run.workedMs),
    `workflow ${plain(run.workflow)}`,
    run.branch ? `branch ${plain(run.branch)}` : 'in place',
    run.outcome,
  ];
  return [
    `# ${plain(run.title)}`,
    facts.filter(Boolean).join(' · '),
    asked(run),
    run.reason !== 'check-changed' && run.message && plain(run.message),
    evidenceMarkdown(run),
    evidence?.kind === 'check' && evidence.result?.text.trim() && fenced(excerpt(evidence.result.text)),
    [
      '| Phase | Status | Attempts | Checks | Cost |',
      '| --- | --- | --: | --- | --: |',
      ...run.phases.flatMap(phaseRows),
    ].join('\n'),
  ]
    .filter(Boolean)
    .join('\n\n');
}

export function entryMarkdown(body: EntryBody): string | undefined {
  const output = (text = '') => (text.trim() ? `\n\n${fenced(text.trimEnd())}` : '');
  switch (body.kind) {
    case 'heading':
      return `## ${plain(body.text)}`;
    case 'prompt':
      return `**Prompt**${output(body.text)}`;
    case 'guidance':
    case 'message':
      return paragraphs(
        `**${plain(speakerOf(body.by))}**`,
        body.text && quoted(body.text),
        ...(body.attachments ?? []).map(({ name }) => `Attached: ${plain(name)}`),
      );
    case 'reply':
      return `**${body.subagent ? 'Subagent' : agentLabel(body.agent)}**\n\n${quoted(body.text)}`;
    case 'tool':
      return `**${plain(body.name)}**${body.result?.failed ? ' (failed)' : ''}${output([body.subject, body.detail].filter(Boolean).join('\n'))}${output(body.result?.text)}`;
    case 'check':
      return `**Check** ${plain(body.label)}${body.on ? `, with ${plain(body.on)}` : ''}: ${plain(body.result?.summary ?? 'still running')}${output(body.result?.text)}`;
    case 'result':
      return body.output && !body.collected ? `**Result**${output(outline(body.output))}` : undefined;
    case 'note':
      return `**Note** ${plain(body.text)}`;
  }
}
