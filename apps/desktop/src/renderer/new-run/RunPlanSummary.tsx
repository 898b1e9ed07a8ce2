import { formatCost, getAgentLabel, getCheckLabel, type PlanSummary, sumUsage } from '@reins/shared-types';
import { useQuery } from '@tanstack/react-query';
import { queries } from '../connection/api.ts';
import { Section } from '../ui/Layout.tsx';
import { CommandList, PhaseList } from '../workflows/PhaseList.tsx';
import { LoopPlanSummary } from './LoopFields.tsx';

const COST_HISTORY_RUN_LIMIT = 20;

function CostHistory({ project, workflow }: { project: string; workflow: string }) {
  const input = { project, workflow, ended: true, limit: COST_HISTORY_RUN_LIMIT };
  const { data: pastRuns } = useQuery(queries.runs.list.queryOptions({ input }));
  // Runs with an unknown cost are excluded from the estimate.
  const pricedRuns = pastRuns?.filter(({ unpriced }) => !unpriced);
  if (!pricedRuns || (pastRuns?.length && pricedRuns.length === 0)) return null;
  const costs = pricedRuns.map(({ costUsd }) => costUsd).sort((left, right) => left - right);
  const { estimatedUsd } = sumUsage(pricedRuns);
  const formatCostAt = (index: number) => formatCost({ costUsd: costs.at(index) ?? 0, estimatedUsd });
  const succeededCount = pricedRuns.filter(({ status }) => status === 'succeeded').length;
  return (
    <Section title="What it has cost here">
      {costs.length === 0 && <p className="text-soft">It has not run in this project yet.</p>}
      {costs.length === 1 && <p>{formatCostAt(0)}, the one time that it ran.</p>}
      {costs.length > 1 && (
        <p>
          Usually <span className="font-semibold">{formatCostAt(Math.floor(costs.length / 2))}</span>, from{' '}
          {formatCostAt(0)} to {formatCostAt(-1)}. {succeededCount} of the last {costs.length} runs succeeded.
        </p>
      )}
    </Section>
  );
}

const BulletSection = ({ title, items }: { title: string; items: string[] }) =>
  items.length > 0 && (
    <Section title={title}>
      <ul className="list-disc space-y-1 pl-4 marker:text-edge">
        {items.map((item) => (
          <li key={item}>{item}</li>
        ))}
      </ul>
    </Section>
  );

interface Props {
  project: string;
  description?: string;
  dryRun: PlanSummary;
}

/** Shows the run's plan and every condition that can stop it. */
export function RunPlanSummary({ project, description, dryRun: { plan, stops: stopConditions, loop, agents } }: Props) {
  return (
    <aside aria-label="What this run will do" className="space-y-5 self-start rounded-lg border bg-panel p-4">
      {description && <p>{description}</p>}
      <CostHistory project={project} workflow={plan.name} />
      {plan.setup.length + plan.copy.length > 0 && (
        <Section title="First">
          <CommandList label="copy" commands={plan.copy} />
          <CommandList label="run" commands={plan.setup.map(getCheckLabel)} />
        </Section>
      )}
      {loop && <LoopPlanSummary loop={loop} />}
      <Section title="Phases">
        <PhaseList phases={plan.phases} />
      </Section>
      {agents.map(({ name, weaker: limitations }) => (
        <BulletSection key={name} title={`With ${getAgentLabel(name)}`} items={limitations} />
      ))}
      <BulletSection title="It stops and asks you when" items={stopConditions} />
    </aside>
  );
}
