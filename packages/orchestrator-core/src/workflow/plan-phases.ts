import {
  type Check,
  type Guards,
  type PhaseBody,
  type PhaseDefinition,
  type PhasePlan,
  type PromptPlan,
  parseDuration,
  type WorkerPlacement,
} from '@reins/shared-types';
import type { LoadedWorkflow } from './catalog.ts';
import { deduplicateChecks } from './checks.ts';
import { planAgent, planChecks } from './plan-agent.ts';
import { getEffectiveSettings, type PlanSources, toChecks } from './precedence.ts';
import { escapeTemplate, parseItemSource } from './template.ts';

const DEFAULT_CONCURRENCY = { local: 4, workers: 32 };
const DEFAULT_APPROVAL_MESSAGE = 'Approve to continue, or reject with a comment to have it reworked.';
const DEFAULT_CRITERIA = [
  'It does the whole job, correctly',
  'It fits the project as it is',
  'It is the simplest that works',
];

const getCommonFields = ({ id, when, env = {}, budget, allowPush }: PhaseDefinition) => ({
  id,
  when,
  env,
  budget,
  allowPush,
});

/** `ancestors` lists the phases that enclose `phases`, innermost first. */
export function planPhases(sources: PlanSources, phases: PhaseDefinition[], ancestors: PhaseDefinition[]): PhasePlan[] {
  const getRole = ({ hat = '' }: PhaseDefinition) => sources.loadedWorkflow.roles.get(hat)?.();
  return phases.flatMap((phase, index) => {
    const usedWorkflow = sources.loadedWorkflow.usedWorkflows.get(phase.use ?? '');
    if (usedWorkflow) return planUse(sources, phase, usedWorkflow, ancestors);
    const reviewPhase =
      getRole(phase)?.fixes &&
      !phase.checkFirst &&
      phases.slice(0, index).findLast((previousPhase) => getRole(previousPhase)?.reviews);
    const condition = phase.when ?? (reviewPhase ? `phases.${reviewPhase.id}.output.blocking > 0` : undefined);
    const plan = planPhase(sources, { ...phase, when: condition }, ancestors);
    // With no later review, a fixer that changes nothing would leave blocking findings unnoticed.
    const isFinalFixer = reviewPhase && !phases.slice(index).some((laterPhase) => getRole(laterPhase)?.reviews);
    return isFinalFixer && plan.kind === 'prompt' ? { ...plan, mustChange: true } : plan;
  });
}

/** Inlines the phases of `usedWorkflow` in place of the phase that uses it. */
function planUse(
  sources: PlanSources,
  { id, when, inputs: inputValues }: PhaseDefinition,
  usedWorkflow: LoadedWorkflow,
  ancestors: PhaseDefinition[],
): PhasePlan[] {
  const { config, loadedWorkflow } = sources;
  const { defaults: workflowDefaults, inputs: declaredInputs } = loadedWorkflow.workflow;
  // The outer workflow's defaults have the precedence of the project's, and the guards of both accumulate.
  const layers = [config.defaults, workflowDefaults];
  const defaults = {
    ...config.defaults,
    ...workflowDefaults,
    protect: layers.flatMap((layer) => layer?.protect ?? []),
    rules: layers.flatMap((layer) => layer?.rules ?? []),
  };
  const inputs = Object.entries(usedWorkflow.workflow.inputs).map(([name, input]) => [
    name,
    inputValues?.[name] ??
      (Object.hasOwn(declaredInputs, name) ? `{{ inputs["${name}"] }}` : escapeTemplate(input.default ?? '')),
  ]);
  const use = { id, workflow: usedWorkflow.name, when, inputs: Object.fromEntries(inputs) };
  const usedSources = { ...sources, loadedWorkflow: usedWorkflow, config: { ...config, defaults } };
  return planPhases(usedSources, usedWorkflow.workflow.phases, ancestors).map((plan) => ({
    ...plan,
    ...(plan.kind === 'approve' && plan.rework && { rework: `${id}.${plan.rework}` }),
    id: `${id}.${plan.id}`,
    uses: [use, ...(plan.uses ?? [])],
  }));
}

function planPrompt(
  sources: PlanSources,
  phase: PhaseDefinition,
  prompt: string,
  ancestors: PhaseDefinition[],
): PromptPlan {
  const { agent, role, attempts } = planAgent(sources, [phase, ...ancestors]);
  return {
    ...getCommonFields(phase),
    kind: 'prompt',
    prompt,
    agent,
    attempts,
    checks: planChecks(sources, phase, !agent.readOnly && ancestors.length === 0),
    checkFirst: phase.checkFirst ?? false,
    mustChange: !agent.readOnly && (role?.mustChange ?? false),
  };
}

const canWriteFiles = (plan: PhasePlan) => plan.kind !== 'approve' && !(plan.kind === 'prompt' && plan.agent.readOnly);

/** Plans the phases of each item or candidate. Its checks run after the last phase that can modify files. */
function planItem(
  sources: PlanSources,
  { prompt = '', phases }: PhaseBody,
  lineage: [PhaseDefinition, ...PhaseDefinition[]],
  getChecks: (canWrite: boolean) => Check[],
) {
  const [{ hat, output }] = lineage;
  const plans = planPhases(sources, phases ?? [{ id: 'work', prompt, hat, output }], lineage);
  const lastWritingPlan = plans.findLast(canWriteFiles) ?? plans.at(-1);
  const addedChecks = getChecks(plans.some(canWriteFiles));
  return plans.map((plan) =>
    plan === lastWritingPlan ? { ...plan, checks: deduplicateChecks([...plan.checks, ...addedChecks]) } : plan,
  );
}

const planPlacement = (placement?: Partial<WorkerPlacement>): WorkerPlacement | undefined =>
  placement && { labels: [...new Set(placement.labels)], copy: placement.copy ?? false };

function planGuards(sources: PlanSources, lineage: PhaseDefinition[]): Guards {
  const { protect, rules, sandbox, tools, mcpServers } = planAgent(sources, lineage).agent;
  return { protect, rules, sandbox, tools, mcpServers };
}

function planPhase(sources: PlanSources, phase: PhaseDefinition, ancestors: PhaseDefinition[]): PhasePlan {
  const { prompt, approve, loop, each, compete } = phase;
  const settings = getEffectiveSettings(sources);
  const lineage: [PhaseDefinition, ...PhaseDefinition[]] = [phase, ...ancestors];
  const getChecks = (canWrite: boolean) => planChecks(sources, phase, canWrite && ancestors.length === 0);

  if (prompt !== undefined) return planPrompt(sources, phase, prompt, ancestors);
  if (approve) {
    const { message = DEFAULT_APPROVAL_MESSAGE, auto = true, file, rework } = approve;
    const attempts = phase.attempts ?? settings.attempts;
    return { ...getCommonFields(phase), kind: 'approve', message, auto, file, rework, attempts, checks: [] };
  }
  if (loop) {
    const { prompt: text = '', promptFile, phases, stuckAfter } = loop;
    return {
      ...getCommonFields(phase),
      kind: 'loop',
      work: phases ? undefined : { prompt: text, promptFile, agent: planAgent(sources, lineage).agent },
      phases: planPhases(sources, phases ?? [], lineage),
      tasks: loop.tasks,
      optionalSections: loop.optionalSections,
      removeDone: loop.removeDone,
      notes: loop.notes ?? [],
      maxIterations: loop.maxIterations ?? settings.maxIterations,
      sessionExpiryMs: loop.session === 'continue' ? parseDuration(loop.sessionExpiry ?? '24h') : undefined,
      stuckAfter: {
        noProgress: stuckAfter?.noProgress ?? 3,
        sameFailure: stuckAfter?.sameFailure ?? 5,
        denials: stuckAfter?.denials ?? 2,
      },
      checks: getChecks(true),
    };
  }
  if (each) {
    const items = parseItemSource(each.items);
    const itemPlans = planItem(sources, each, lineage, (canWrite) =>
      each.check ? toChecks(sources, each.check) : getChecks(canWrite),
    );
    // Set `mustChange`, because an agent that only asks a question has not completed a task.
    const isTask = 'file' in items && !each.phases && !phase.hat && !phase.output;
    const phases = itemPlans.map((plan) => (isTask && canWriteFiles(plan) ? { ...plan, mustChange: true } : plan));
    const readOnly = !phases.some(canWriteFiles);
    return {
      ...getCommonFields(phase),
      kind: 'each',
      workers: planPlacement(each.workers),
      items,
      phases,
      parallel: each.parallel ?? DEFAULT_CONCURRENCY[each.workers ? 'workers' : 'local'],
      readOnly,
      guards: planGuards(sources, lineage),
      checks: getChecks(!readOnly),
    };
  }
  if (compete) {
    const phases = planItem(sources, compete, lineage, getChecks);
    const judgePrompt = compete.prompt ?? compete.phases?.find((childPhase) => childPhase.prompt)?.prompt ?? '';
    const candidates = compete.candidates.map(({ id, brief = '', agent, model }, index) => ({
      id: id ?? String.fromCharCode(97 + index),
      brief,
      agent: sources.options.agent ? undefined : agent,
      // Drop the candidate's model, which may be specific to the agent that `--agent` replaces.
      model: sources.options.model || (sources.options.agent && agent) ? undefined : model,
    }));
    return {
      ...getCommonFields(phase),
      kind: 'compete',
      workers: planPlacement(compete.workers),
      candidates,
      phases,
      parallel: compete.parallel ?? candidates.length,
      criteria: compete.criteria ?? DEFAULT_CRITERIA,
      pick: compete.pick ?? 'judge',
      judge: planPrompt(sources, { id: 'judge', hat: 'judge' }, judgePrompt, []),
      guards: planGuards(sources, lineage),
      checks: getChecks(phases.some(canWriteFiles)),
    };
  }
  return {
    ...getCommonFields(phase),
    kind: 'run',
    command: { run: phase.run, timeoutMs: parseDuration(phase.timeout ?? settings.attemptTimeout) },
    checks: planChecks(sources, phase, false),
    // A command is assumed to be deterministic, so it is retried only if the phase sets `attempts`.
    attempts: phase.attempts ?? 1,
  };
}
