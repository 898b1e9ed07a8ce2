import {
  allowsBlockAction,
  findPhasePlan,
  flattenPhases,
  formatAgentModel,
  formatCostLabel,
  type PhaseState,
  pluralize,
} from '@reins/shared-types';
import { useAction } from '../../app/hooks.ts';
import { useCanControl } from '../../connection/about.ts';
import { api } from '../../connection/api.ts';
import { Button } from '../../ui/Button.tsx';
import { LineCounts } from '../../ui/Diff.tsx';
import { StatusLabel, Tag } from '../../ui/Status.tsx';
import { useRun } from '../feed.ts';
import { LatestChecks } from '../PhaseSidebar.tsx';

/** The candidates side by side, the best first once they are ranked. */
export function CandidatesOverview({ parent, onSelect }: { parent: PhaseState; onSelect(path: string): void }) {
  const { id, spec } = useRun();
  const [isPending, runAction] = useAction();
  const canControl = useCanControl();
  const plan = findPhasePlan(spec.plan.phases, parent.path);
  const { ranking = [], winner, block } = parent;
  const getRank = (candidate: PhaseState) => ranking.findIndex((rankingEntry) => rankingEntry.id === candidate.id) + 1;
  const candidates = parent.children
    .filter(({ kind }) => kind === 'branch')
    .toSorted((left, right) => (getRank(left) || 99) - (getRank(right) || 99));

  return (
    <div className="grid grid-cols-[repeat(auto-fit,minmax(13rem,1fr))] gap-3">
      {candidates.map((candidate) => {
        const { size, status, usage } = candidate;
        const rank = getRank(candidate);
        const phases = flattenPhases(candidate);
        const brief =
          plan?.kind === 'compete' && plan.candidates.find((candidatePlan) => candidatePlan.id === candidate.id)?.brief;
        const details = [
          formatAgentModel(phases.findLast(({ attempts }) => attempts[0]?.model)?.attempts.at(-1) ?? {}),
          candidate.remote?.worker && `on ${candidate.remote.worker}`,
          formatCostLabel(usage),
          size?.files && pluralize(size.files, 'file'),
        ];
        return (
          <section
            key={candidate.id}
            aria-label={`Candidate ${candidate.id}`}
            className={`flex flex-col gap-2 rounded-lg border p-3 ${winner === candidate.id ? 'border-accent' : ''}`}
          >
            <h2 className="flex items-center gap-2 font-semibold">
              <span className="truncate">{candidate.id}</span>
              {winner === candidate.id ? <Tag>Winner</Tag> : rank > 0 && <Tag>{`Ranked ${rank}`}</Tag>}
              <span className="ml-auto text-xs font-normal text-soft">
                <StatusLabel status={status} label={status === 'succeeded' ? 'Passed' : undefined} />
              </span>
            </h2>
            {brief && <p className="text-soft">{brief}</p>}
            <p className="text-xs text-soft tabular-nums">
              {details.filter(Boolean).join(' · ')} {size && size.files > 0 && <LineCounts {...size} />}
            </p>
            <div>
              <LatestChecks
                checks={phases.flatMap(({ checks }) => checks).filter(({ purpose }) => purpose === 'check')}
              />
            </div>
            <p className="flex-1 leading-relaxed">
              {ranking[rank - 1]?.reason ?? (status === 'failed' && "It didn't pass, so it wasn't ranked.")}
            </p>
            <div className="flex gap-2">
              {canControl && allowsBlockAction(block, 'pick') && rank > 0 && (
                <Button
                  variant={rank === 1 ? 'primary' : 'plain'}
                  disabled={isPending}
                  onClick={() => runAction(() => api.runs.approve({ id, pick: candidate.id }))}
                >
                  Pick
                </Button>
              )}
              <Button onClick={() => onSelect(candidate.path)}>Open</Button>
            </div>
          </section>
        );
      })}
    </div>
  );
}
