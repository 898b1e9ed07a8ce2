import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { computeJsonDigest } from '../../common/digest.ts';
import { isPathInside } from '../../common/paths.ts';
import type { RunLog } from '../../context/run-log.ts';
import { getRunSource } from '../../projects/config-source.ts';
import { isWorkflowFilePath } from '../../workflow/catalog.ts';
import { getConfigCommands } from './correction.ts';
import { requireInputs, requirePlanChecks } from './dry-run.ts';
import type { PlanDependencies } from './plan-run.ts';
import { planRun } from './plan-run.ts';

/** Replans a run that waited for its start time or a predecessor, from the current files of its branch. */
export async function renewPlan(services: PlanDependencies, log: RunLog) {
  const { spec, plannedCommands: correctedPlan, delivery } = log.state;
  const { request, project } = spec;
  // A correction is the user's own choice, and an adopted pull request has a plan that no workflow describes.
  if (!spec.config || correctedPlan || delivery.pullRequest?.url) return;
  const file = resolve(project, request.workflow);
  // A script may have deleted its temporary workflow file once the run was created.
  if (isWorkflowFilePath(request.workflow) && !isPathInside(file, project) && !existsSync(file)) return;

  const tasks = spec.plan.phases.find((phase) => phase.kind === 'loop')?.tasks;
  const loop = request.loop && { ...request.loop, tasks };
  const source = await getRunSource(spec);
  const { plan, inputs, sources } = await planRun(services, { ...request, project, loop }, { source });
  const renewedSpec = { plan, inputs, config: getConfigCommands(sources.config) };
  if (
    computeJsonDigest(renewedSpec) === computeJsonDigest({ plan: spec.plan, inputs: spec.inputs, config: spec.config })
  )
    return;
  requirePlanChecks(request, plan);
  requireInputs({ declared: Object.keys(sources.loadedWorkflow.workflow.inputs), inputs, shown: { plan } });
  log.record({ type: 'plan.renewed', path: '', ...renewedSpec });
  log.write('', {
    kind: 'note',
    tone: 'info',
    text: 'The config or workflow changed during the wait. The run uses the new one.',
  });
}
