import {
  type AgentStep,
  type CheckResult,
  findPhasePlan,
  formatCostLabel,
  formatStepProgress,
  getFollowUpTitle,
  hasCost,
  isFinalStatus,
  isWithinPhase,
  listFollowUps,
  type PhaseState,
  pluralize,
  type RunState,
  STATUS_LABELS,
  sumUsage,
} from '@reins/shared-types';
import { ListTree, MessagesSquare } from 'lucide-react';
import { Disclosure } from '../ui/Disclosure.tsx';
import { Select, type SelectOption } from '../ui/Select.tsx';
import { CheckIcon, StatusIcon } from '../ui/Status.tsx';
import { useRun } from './feed.ts';

const ROW_CLASS_NAME =
  'flex h-7 w-full items-center gap-2 rounded-md px-2 text-left hover:bg-hover aria-[current=true]:bg-hover';
const MAX_VISIBLE_CHILDREN = 12;

interface SelectionProps {
  selectedPath?: string;
  onSelect(path?: string): void;
}

export function LatestChecks({ checks }: { checks: CheckResult[] }) {
  // Hides the failure of a check that the user has replaced, which would otherwise appear next to a passed phase.
  const replacedLabels = new Set(
    useRun().corrections?.flatMap(({ before: previousLabels, after: currentLabels }) =>
      previousLabels.filter((label) => !currentLabels.includes(label)),
    ),
  );
  const isVisible = ({ purpose, label, passed }: CheckResult) =>
    purpose !== 'command' &&
    purpose !== 'audit' &&
    (passed !== false || !replacedLabels.has(label) || label === checks.at(-1)?.label);
  const latestByLabel = new Map(checks.filter(isVisible).map((check) => [check.label, check]));
  return [...latestByLabel.values()].map(({ label, passed }) => (
    <p key={label} title={label} className="flex h-6 items-center gap-1.5 text-soft">
      <CheckIcon passed={passed} />
      <span className="truncate font-mono text-xs">{label}</span>
    </p>
  ));
}

/** The agent's own task list. */
function StepList({ steps, isActive }: { steps: AgentStep[]; isActive: boolean }) {
  const iconStatuses = {
    pending: 'pending',
    in_progress: isActive ? 'running' : 'pending',
    completed: 'succeeded',
  } as const;
  return (
    <ol aria-label="The agent's steps">
      {steps.map(({ id, title, status }) => (
        <li key={id} title={title} className="flex h-6 items-center gap-1.5 text-xs text-soft">
          <StatusIcon status={iconStatuses[status]} /> <span className="truncate">{title}</span>
        </li>
      ))}
    </ol>
  );
}

/** The agent's task list, for a run that has no phase sidebar. */
export function StepsBar() {
  const phase = useRun().root.children.findLast(({ status }) => status !== 'pending');
  if (!phase?.steps?.length || isFinalStatus(phase.status)) return null;
  return (
    <div className="max-h-[30vh] shrink-0 overflow-y-auto border-b bg-panel px-5 py-1 max-md:px-3">
      <Disclosure summary={<span className="truncate text-xs text-soft">{formatStepProgress(phase.steps)}</span>}>
        <StepList steps={phase.steps} isActive />
      </Disclosure>
    </div>
  );
}

const getPhaseName = (run: RunState, { kind, id, path, title }: PhaseState) =>
  kind === 'iteration' ? `Iteration ${id}` : (getFollowUpTitle(run, path) ?? title ?? id);
const isPhaseActive = ({ status }: PhaseState) => !isFinalStatus(status) && status !== 'pending';

function PhaseNode({ phase, ...selection }: { phase: PhaseState } & SelectionProps) {
  const run = useRun();
  const { path, kind, title, status, attempts, checks, usage, round, skippedBy, children } = phase;
  const plan = findPhasePlan(run.spec.plan.phases, path);
  const isActive = isPhaseActive(phase);
  const containsSelection = ({ path: phasePath }: PhaseState) => isWithinPhase(selection.selectedPath ?? '', phasePath);
  const isExpanded = containsSelection(phase) || (isActive && kind !== 'branch');
  const inactiveClassName = status === 'succeeded' ? '' : 'text-soft';
  const attemptLabel =
    isActive &&
    plan?.kind === 'prompt' &&
    attempts.length > 1 &&
    `${attempts.length}/${round.attempts + plan.attempts}`;
  // Above `MAX_VISIBLE_CHILDREN`, only active and selected children are listed. The phase's overview lists all of them.
  const visibleChildren =
    children.length > MAX_VISIBLE_CHILDREN
      ? children.filter((child) => isPhaseActive(child) || containsSelection(child))
      : children;
  return (
    <li>
      <button
        type="button"
        title={title}
        aria-current={selection.selectedPath === path}
        className={ROW_CLASS_NAME}
        onClick={() => selection.onSelect(path)}
      >
        <StatusIcon status={phase.review?.checked === false ? 'failed' : status} />
        <span className={`flex-1 truncate ${isActive ? 'font-medium' : inactiveClassName}`}>
          {getPhaseName(run, phase)}
        </span>
        {attemptLabel && (
          <span title="Attempt" className="text-xs text-soft tabular-nums">
            {attemptLabel}
          </span>
        )}
        <span className="text-xs text-soft tabular-nums">
          {skippedBy === 'person' ? 'skipped by you' : hasCost(usage) && formatCostLabel(usage)}
        </span>
      </button>
      {isExpanded && (
        <>
          <div className="pr-2 pl-7.5">
            {phase.steps && <StepList steps={phase.steps} isActive={isActive} />}
            <LatestChecks checks={checks} />
          </div>
          <ol className="ml-3">
            {visibleChildren.map((child) => (
              <PhaseNode key={child.id} phase={child} {...selection} />
            ))}
          </ol>
        </>
      )}
    </li>
  );
}

/** One row for all follow-ups, plus one for each that is selected or active. */
function FollowUpGroup({ followUps, ...selection }: { followUps: PhaseState[] } & SelectionProps) {
  const cost = sumUsage(followUps.map(({ usage }) => usage));
  return (
    <li>
      <button type="button" className={ROW_CLASS_NAME} onClick={() => selection.onSelect()}>
        <MessagesSquare className="text-soft" />
        <span className="flex-1 truncate">{pluralize(followUps.length, 'follow-up')}</span>
        <span className="text-xs text-soft tabular-nums">{hasCost(cost) && formatCostLabel(cost)}</span>
      </button>
      <ol className="ml-3">
        {followUps
          .filter((phase) => isPhaseActive(phase) || phase.path === selection.selectedPath)
          .map((phase) => (
            <PhaseNode key={phase.id} phase={phase} {...selection} />
          ))}
      </ol>
    </li>
  );
}

export function PhaseSidebar({ className, ...selection }: SelectionProps & { className: string }) {
  const run = useRun();
  const { root } = run;
  const followUps = listFollowUps(run);
  return (
    <nav aria-label="Phases" className={`w-52 shrink-0 overflow-y-auto border-r p-2 xl:w-60 ${className}`}>
      <button
        type="button"
        aria-current={selection.selectedPath === undefined}
        className={`${ROW_CLASS_NAME} mb-1`}
        onClick={() => selection.onSelect()}
      >
        <ListTree className="text-soft" /> Whole run
      </button>
      {!root.prepared && (
        <div className="pr-2 pl-7.5">
          <LatestChecks checks={root.checks} />
        </div>
      )}
      <ol>
        {root.children
          .filter((phase) => !followUps.includes(phase))
          .map((phase) => (
            <PhaseNode key={phase.id} phase={phase} {...selection} />
          ))}
        {followUps.length > 0 && <FollowUpGroup followUps={followUps} {...selection} />}
      </ol>
    </nav>
  );
}

const MAX_OPTIONS_PER_PHASE = 200;

/** A dropdown of the phases, shown when the sidebar does not fit. */
export function PhasePicker({ selectedPath = '', onSelect, className = '' }: SelectionProps & { className?: string }) {
  const run = useRun();
  const buildOptions = ({ children }: PhaseState, depth: number): SelectOption[] =>
    children.slice(-MAX_OPTIONS_PER_PHASE).flatMap((phase) => [
      {
        value: phase.path,
        label: '\u2003'.repeat(depth) + getPhaseName(run, phase),
        hint: '\u2003'.repeat(depth) + STATUS_LABELS[phase.status],
      },
      ...(depth === 0 || isWithinPhase(selectedPath, phase.path) ? buildOptions(phase, depth + 1) : []),
    ]);
  return (
    // On a phone only an icon is shown until a phase is selected, which leaves space for the tabs.
    <div className={`relative ${selectedPath ? 'min-w-0 max-md:flex-1' : ''} ${className}`}>
      {!selectedPath && <ListTree className="absolute inset-0 m-auto text-soft md:hidden" />}
      <Select
        aria-label="Phase"
        className={`picker w-40 max-md:border-0 ${selectedPath ? 'max-md:w-full max-md:px-0' : 'max-md:w-11 max-md:opacity-0'}`}
        options={[{ value: '', label: 'Whole run' }, ...buildOptions(run.root, 0)]}
        value={selectedPath}
        onChange={(path) => onSelect(path || undefined)}
      />
    </div>
  );
}
