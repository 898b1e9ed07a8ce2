import {
  DEFAULT_PRICE_TEXT,
  formatAgentModel,
  formatChildRunCost,
  formatCost,
  formatTokens,
  getFollowUpTitle,
  getUndoneUsage,
  type PhaseState,
  type Usage,
} from '@reins/shared-types';
import { useFeedState, useRun } from '../feed.ts';
import { Timeline } from './Timeline.tsx';

interface CostRowProps {
  name: string;
  agent?: string;
  model?: string;
  turns?: number;
  usage: Usage;
  className?: string;
}

function CostRow({ name, agent, model, turns, usage, className }: CostRowProps) {
  const cellValues = [turns, formatTokens(usage.inputTokens), formatTokens(usage.outputTokens), formatCost(usage)];
  return (
    <tr className={className}>
      <td className="py-1.5 pr-3">{name}</td>
      <td className="text-soft">{formatAgentModel({ agent, model })}</td>
      {[...cellValues.entries()].map(([columnIndex, cellValue]) => (
        <td key={columnIndex} className="text-right">
          {cellValue}
        </td>
      ))}
    </tr>
  );
}

/** The cost of work that a rewind or a rejection has undone, so that the rows sum to the total. */
function UndoneCostRow({ phase, className }: { phase: PhaseState; className: string }) {
  const usage = getUndoneUsage(phase);
  return usage.inputTokens > 0 && <CostRow className={`text-soft ${className}`} name="Undone" usage={usage} />;
}

function PhaseCostRows({ phase }: { phase: PhaseState }) {
  const { id, path, usage, attempts } = phase;
  const name = useFeedState(({ state }) => getFollowUpTitle(state, path) ?? id);
  const isItemized = attempts.length > 1 || getUndoneUsage(phase).inputTokens > 0;
  return (
    <>
      <CostRow
        className="border-t"
        name={name}
        usage={usage}
        agent={isItemized ? undefined : attempts[0]?.agent}
        model={isItemized ? undefined : attempts[0]?.model}
        turns={attempts.reduce((sum, { turns }) => sum + turns, 0) || undefined}
      />
      {isItemized &&
        attempts.map((attempt, index) => (
          <CostRow
            key={attempt.startedAt}
            className="text-soft *:first:pl-4"
            name={`Attempt ${index + 1}`}
            {...attempt}
          />
        ))}
      <UndoneCostRow phase={phase} className="*:first:pl-4" />
    </>
  );
}

export function CostPanel({ phase }: { phase: PhaseState }) {
  const { credential, spec, drawnUsd } = useRun();
  const phases = phase.children.length > 0 ? phase.children : [phase];
  return (
    <>
      <Timeline phase={phase} />
      <table className="mt-8 w-full tabular-nums">
        <thead className="text-xs text-soft">
          <tr>
            {['Phase', 'Model', 'Turns', 'Tokens in', 'Tokens out', 'Cost'].map((title, columnIndex) => (
              <th key={title} className={`pb-2 font-medium ${columnIndex > 1 ? 'text-right' : 'text-left'}`}>
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {phases.map((childPhase) => (
            <PhaseCostRows key={childPhase.id} phase={childPhase} />
          ))}
          {phase.kind === 'root' && phase.attempts[0] && (
            <CostRow className="border-t" name="In Claude Code" usage={phase.attempts[0].usage} />
          )}
          {phase.children.length > 0 && <UndoneCostRow phase={phase} className="border-t" />}
          <CostRow className="border-t font-semibold" name="Total" usage={phase.usage} />
        </tbody>
      </table>
      <p className="mt-3 text-xs text-soft">
        Dollar figures are estimates. {drawnUsd && `The budget also covers ${formatChildRunCost(drawnUsd)}. `}
        {phase.usage.estimatedUsd &&
          `Those with ~ count tokens at ${DEFAULT_PRICE_TEXT}, unless the agent has a price in Settings. `}
        {phase.usage.unpriced && 'A cost is unknown where the agent has not reported its tokens in full. '}
        {spec.demo ? 'The demo is not billed.' : credential && `Claude is billed to ${credential}.`}
      </p>
    </>
  );
}
