import {
  type AgentRequest,
  allowsBlockAction,
  type BlockAction,
  describeIteration,
  describePullRequestStatus,
  formatAgentModel,
  formatChangeSize,
  formatChildRunCost,
  formatCommandChange,
  formatCost,
  formatCostLabel,
  formatDuration,
  formatFlagLabels,
  formatPreservedWork,
  formatRetainedFiles,
  formatStartedBy,
  formatStatusWithWarnings,
  formatStepProgress,
  formatTokens,
  getAgentLabel,
  getAgentRequestWarning,
  getBaseName,
  getBlockHeadline,
  getPullRequestBadge,
  getSecondaryCheckLabel,
  hasCost,
  isFinalStatus,
  joinParagraphs,
  needsDecision,
  type PhaseReport,
  pluralize,
  quoteShellArgument,
  type RunReport,
  type RunSummary,
  resolveAgentModel,
  sumUsage,
  type Usage,
} from '@reins/shared-types';
import { formatEvidenceReport } from './evidence.ts';
import {
  applyStyle,
  dimText,
  formatStatusLabel,
  formatTable,
  formatWarning,
  indentText,
  sanitizeForTerminal,
  toShortId,
  toSingleLine,
} from './text.ts';

function formatCostCells(usage: Usage) {
  const { inputTokens, outputTokens } = usage;
  const tokenText =
    inputTokens > 0 ? dimText(`${formatTokens(inputTokens)} in, ${formatTokens(outputTokens)} out`) : '';
  return [tokenText || hasCost(usage) ? formatCostLabel(usage) : '', tokenText];
}

export const formatDateTime = (timestamp: number) =>
  new Date(timestamp).toLocaleString(undefined, { dateStyle: 'short', timeStyle: 'short' });

/** Formats a run's status label. A success with a flag or a failing check is shown as a warning. */
const formatRunLabel = (run: RunSummary) =>
  run.status === 'succeeded' && (run.failing || run.flags.length > 0)
    ? applyStyle('yellow', `⚠ ${formatStatusWithWarnings(run)}`)
    : formatStatusLabel(run.status);

export function formatRunsTable(runs: RunSummary[]): string {
  const rows = runs.map((run) => [
    run.id,
    [
      run.asking || run.blockedItems > 0 ? formatStatusLabel('blocked') : formatRunLabel(run),
      run.flags.length > 0 && applyStyle('yellow', `(${formatFlagLabels(run.flags).toLowerCase()})`),
      ...[
        getSecondaryCheckLabel(run),
        getPullRequestBadge(run)?.text ?? run.outcome,
        run.origin.kind === 'agent' && '· started by an agent',
      ].map((annotation) => annotation && dimText(annotation)),
    ]
      .filter(Boolean)
      .join(' '),
    formatCost(run),
    formatDateTime(run.createdAt),
    toSingleLine(getBaseName(run.project), 24),
    toSingleLine(run.title, 60),
  ]);
  return formatTable([['RUN', 'STATUS', 'COST', 'STARTED', 'PROJECT', 'GOAL'].map(dimText), ...rows]);
}

const formatUndoneRows = ({ undone }: { undone: Usage }, padding = '') =>
  undone.inputTokens > 0
    ? [[dimText(`${padding}undone`), dimText('rewound or redone'), ...formatCostCells(undone)]]
    : [];

function formatPhaseRows(phase: PhaseReport, depth = 0): string[][] {
  const padding = '  '.repeat(depth);
  const lastAgent = phase.history.at(-1)?.agent;
  const skippedSuffix = phase.skippedBy === 'person' ? ' by a user' : '';
  const attemptRows = phase.history.map(({ agent, model, failure, ...usage }, index) => [
    dimText(`${padding}  attempt ${index + 1}`),
    dimText(toSingleLine(failure?.message ?? formatAgentModel({ agent, model }), 50)),
    ...formatCostCells(usage),
  ]);
  return [
    [
      padding + phase.id,
      phase.review
        ? dimText(describeIteration(phase) || 'progress')
        : formatStatusLabel(phase.status) + skippedSuffix + (lastAgent ? dimText(` ${getAgentLabel(lastAgent)}`) : ''),
      ...formatCostCells(phase),
    ],
    ...(phase.steps && !isFinalStatus(phase.status)
      ? [[dimText(`${padding}  steps`), dimText(toSingleLine(formatStepProgress(phase.steps), 50)), '', '']]
      : []),
    ...(attemptRows.length > 1 ? attemptRows : []),
    ...(phase.ranking ?? []).map(({ id, reason }, index) => [
      dimText(`${padding}  ${index + 1}. ${id}`),
      dimText(toSingleLine(reason, 80)),
      '',
      '',
    ]),
    ...phase.phases
      .slice(phase.phases.at(-1)?.review || phase.tasks ? -10 : 0)
      .flatMap((childPhase) => formatPhaseRows(childPhase, depth + 1)),
    ...formatUndoneRows(phase, `${padding}  `),
  ];
}

const MAX_VISIBLE_FOLLOW_UPS = 5;

/** Formats the run's phase rows. Follow-ups before the last `MAX_VISIBLE_FOLLOW_UPS` are collapsed into one row. */
function formatRunRows(run: RunReport): string[][] {
  const earlierPhaseIds = new Set(run.exchanges.slice(0, -MAX_VISIBLE_FOLLOW_UPS).map(({ phase }) => phase));
  const collapsedPhases = run.phases.filter(({ id }) => earlierPhaseIds.has(id));
  const collapsedUsage = sumUsage(collapsedPhases);
  const rows = run.phases.flatMap((phase) => {
    if (!earlierPhaseIds.has(phase.id)) return formatPhaseRows(phase);
    return phase === collapsedPhases[0]
      ? [[dimText(pluralize(collapsedPhases.length, 'earlier follow-up')), '', ...formatCostCells(collapsedUsage)]]
      : [];
  });
  const attachedSessionRows =
    run.takenOver.inputTokens > 0 ? [[dimText('in Claude Code'), '', ...formatCostCells(run.takenOver)]] : [];
  return [...rows, ...attachedSessionRows, ...formatUndoneRows(run)];
}

type Question = NonNullable<AgentRequest['questions']>[number];

export function formatAgentQuestion({ question, options, descriptions, multiple }: Question) {
  const lines = options.map(
    (option, index) => `  ${index + 1}. ${[option, descriptions?.[index]].filter(Boolean).join(': ')}`,
  );
  return sanitizeForTerminal([`The agent asks: ${question}${multiple ? ' (one or more)' : ''}`, ...lines].join('\n'));
}

function formatPullRequestReport(following: NonNullable<RunReport['following']>): string {
  const { url = 'not opened yet', mode, needs: blockedReason, delay } = following;
  const details = [url, ...describePullRequestStatus(following), mode === 'follow' && 'followed']
    .filter(Boolean)
    .join(' · ');
  const warnings = [blockedReason, delay].flatMap((text) => (text ? formatWarning(text) : []));
  return [sanitizeForTerminal(`Pull request: ${details}`), ...warnings].join('\n');
}

export function formatRunReport(run: RunReport, includeNextSteps = true, artifacts?: string[]): string {
  const details = [
    `${formatCostLabel(run, run.budgetUsd)}${run.demo ? ' (scripted model: nothing is billed)' : ''}`,
    run.drawnUsd && formatChildRunCost(run.drawnUsd),
    formatDuration(run.workedMs),
    run.size && `${pluralize(run.size.files, 'file')}, ${formatChangeSize(run.size)}`,
    getSecondaryCheckLabel(run) && applyStyle(run.checked ? 'green' : 'yellow', getSecondaryCheckLabel(run)),
    run.outcome,
    sanitizeForTerminal(formatStartedBy(run.origin)),
  ];
  // A changed check is described by its flag.
  const statusMessage = run.block
    ? `${getBlockHeadline(run.block)}. ${run.reason === 'check-changed' ? '' : run.block.message}`.trim()
    : run.message;
  return joinParagraphs(
    `${formatRunLabel(run)}  ${applyStyle('bold', toSingleLine(run.title))}\n${[run.id, ...details].filter(Boolean).join(' · ')}`,
    indentText(formatTable(formatRunRows(run))),
    formatEvidenceReport(run, artifacts),
    run.corrections
      .map((change) => formatWarning(`Corrected during the run. ${formatCommandChange(change)}`))
      .join('\n'),
    run.kept.map(formatPreservedWork).join('\n'),
    sanitizeForTerminal(run.retained.map(formatRetainedFiles).join('\n')),
    run.following && formatPullRequestReport(run.following),
    run.guidance.map(({ status, text }) => `Guidance (${status}): ${toSingleLine(text)}`).join('\n'),
    run.rewound
      .slice(-MAX_VISIBLE_FOLLOW_UPS)
      .map(({ path, ref }) => `Rewound to before ${path}. What was undone is in ${ref}.`)
      .join('\n'),
    run.denials
      .map(
        ({ tool, subject, reason }) => `Denied: ${toSingleLine(`${tool} ${subject}`)} (${sanitizeForTerminal(reason)})`,
      )
      .join('\n'),
    run.asks
      .flatMap(
        (ask) =>
          ask.questions?.map(formatAgentQuestion) ??
          `${getAgentLabel(run.agent)} asks: ${toSingleLine(`${ask.tool} ${ask.subject}`)}\n${sanitizeForTerminal(getAgentRequestWarning(ask))}`.trim(),
      )
      .join('\n'),
    statusMessage &&
      !(isFinalStatus(run.status) && needsDecision(run.block ?? undefined)) &&
      applyStyle(
        'yellow',
        sanitizeForTerminal(statusMessage) + (run.until ? ` It resumes at ${formatDateTime(run.until)}.` : ''),
      ),
    includeNextSteps && indentText(formatTable(listNextSteps(run).map(formatNextStep))),
  );
}

const formatNextStep = ([command = '', description = '']: string[]) => [`reins ${command}`, dimText(description)];

const toShellWord = (text: string) => sanitizeForTerminal(/^[\w./-]+$/.test(text) ? text : quoteShellArgument(text));

function listNextSteps(run: RunReport): string[][] {
  const { id: fullId, status, block, branch, target, outcome, budgetUsd, asks } = run;
  const id = toShortId(fullId);
  const diffStep = [`diff ${id}`, 'see the changes'];
  const stopStep = [`stop ${id}`, 'end the run and keep its work'];
  const followUpSteps = run.demo ? [] : [[`follow-up ${id} "…"`, 'ask a question, or request more changes']];
  if (outcome) return outcome === 'merged' ? followUpSteps : [];
  if (isFinalStatus(status)) {
    const deliverySteps = [
      target
        ? [`merge ${id} --into ${toShellWord(target)}`, `merge it into ${sanitizeForTerminal(target)}`]
        : [`merge ${id}`, 'merge it into your current branch'],
      [`discard ${id}`, 'delete its branch and worktree'],
    ];
    const recheckSteps =
      run.checked || run.unchecked || run.failing ? [] : [[`check ${id}`, 'run the checks on the files as they are']];
    const pullRequestSteps =
      run.following?.url && (run.following.needs || !run.following.mode)
        ? [[`pr ${id} --follow`, 'follow its pull request']]
        : [];
    if (run.flags.some(({ kind }) => kind === 'secret-committed'))
      followUpSteps.push([`approve ${id}`, 'accept the secret']);
    return [diffStep, ...followUpSteps, ...recheckSteps, ...pullRequestSteps, ...(branch ? deliverySteps : [])];
  }
  if (asks[0]?.questions) return [[`answer ${id} "…"`, 'answer it']];
  if (asks.length > 0) return [[`answer ${id} allow`, 'or always, or deny']];
  if (status === 'running' || status === 'queued') return [[`logs ${id} -f`, 'watch it']];
  if (block && allowsBlockAction(block, 'pick'))
    return [
      [`approve ${id} --pick <candidate>`, 'resume from that candidate'],
      [`diff ${id} --phase ${block.path}/<candidate>`, 'see its changes'],
    ];
  if (block?.reason === 'check-changed')
    return [[`approve ${id}`, 'accept the check as it is now'], [`reject ${id} "…"`, 'request changes'], diffStep];
  if (block && allowsBlockAction(block, 'approve'))
    return [
      [`approve ${id}`, block.editable ? 'resume; with --edited <file>, from your own version' : 'resume'],
      allowsBlockAction(block, 'reject') ? [`reject ${id} "…"`, 'have it reworked'] : stopStep,
      diffStep,
    ];
  const isAllowed = (action: BlockAction) => allowsBlockAction(block ?? undefined, action);
  const correctedOption = block?.reason === 'setup' || block?.reason === 'command' ? 'setup' : 'check';
  const budgetOption = isAllowed('budget') ? ` --budget ${Math.ceil(budgetUsd * 2)}` : '';
  const modelOption = isAllowed('model') ? ` --model ${resolveAgentModel(run.agent, 'standard')}` : '';
  return [
    [`guide ${id} "…"`, `tell ${getAgentLabel(run.agent)} something first`],
    [`resume ${id}${budgetOption}${modelOption}`, status === 'waiting' ? 'resume now' : 'resume'],
    ...(block?.secrets ? [[`approve ${id}`, 'accept the secret, and resume']] : []),
    ...(isAllowed('correct')
      ? [[`resume ${id} --${correctedOption} "…"`, `resume with another ${correctedOption}`]]
      : []),
    ...(isAllowed('skip') ? [[`skip ${id}`, `resume without ${block?.reason === 'setup' ? 'the setup' : 'it'}`]] : []),
    ...(run.demo ? [] : [[`attach ${id}`, 'continue in Claude Code']]),
    stopStep,
  ];
}
