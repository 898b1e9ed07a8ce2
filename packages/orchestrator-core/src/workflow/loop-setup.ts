import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import {
  formatDuration,
  formatTruncatedList,
  type LoopOptionsInput,
  type LoopSetup,
  type PhaseDefinition,
  type Plan,
  type Settings,
} from '@reins/shared-types';
import { ReinsError } from '../common/errors.ts';
import { toGitPath } from '../common/paths.ts';
import { readTextFile } from '../common/text-file.ts';
import { findPromptFile, findTaskFiles } from '../tasks/discover.ts';
import { createLoopSettingsReader } from '../tasks/loop-settings.ts';
import { parseRalphrc } from '../tasks/ralphrc.ts';
import { isPlaceholderPlan, requireTasks } from '../tasks/task-file.ts';
import type { PlanSources } from './precedence.ts';

/**
 * The tools that are always added to a .ralphrc's list. Ralph's list only grants permissions, so tools that need none
 * are available without being listed.
 */
const ALWAYS_ALLOWED_TOOLS = ['Read', 'Glob', 'Grep', 'Agent', 'Skill', 'ToolSearch', 'TodoWrite'];

function chooseTaskFile(project: string, candidates: string[], requestedFile?: string): string | undefined {
  if (requestedFile) return toGitPath(project, resolve(project, requestedFile));
  if (candidates.length <= 1) return candidates[0];
  throw new ReinsError(
    `This project has several task files: ${formatTruncatedList(candidates, 20)}. Choose one with --tasks.`,
  );
}

interface LoopContext {
  project: string;
  feature?: string;
  loopOptions: LoopOptionsInput;
  env: NodeJS.ProcessEnv;
  goal?: string;
}

/**
 * Configures the built-in loop from a project's existing task list and settings. The result has the precedence of a
 * user's own workflow, because everything except the prompt comes from the user's options and files.
 */
export function configureLoop(
  builtInPhase: PhaseDefinition,
  { project, feature, loopOptions, env, goal }: LoopContext,
) {
  const ralphrc = readTextFile(join(project, '.ralphrc'));
  const { getSetting, origins, ignoredKeys } = createLoopSettingsReader(loopOptions, parseRalphrc(ralphrc ?? '', env));
  const { files, ignoredFiles } = findTaskFiles(project, feature, goal);
  const taskFile = chooseTaskFile(project, files, loopOptions.tasks);
  const optionalSections = getSetting('optionalSections');
  const tasks = taskFile ? requireTasks(resolve(project, taskFile), optionalSections).tasks : [];
  const promptFile = getSetting('promptFile') ?? findPromptFile(project, taskFile);
  if (promptFile && !readTextFile(resolve(project, promptFile))?.trim()) {
    throw new ReinsError(`The prompt file ${resolve(project, promptFile)} is missing or empty.`);
  }
  if (!taskFile && !promptFile && !goal?.trim()) {
    throw new ReinsError(
      `No task file or prompt was found in ${project}. Write a TODO.md of "- [ ] tasks", or give a goal.`,
    );
  }

  // The prd.json variant of Ralph always starts a new session. The other variant continues the session by default.
  const isRalph =
    !taskFile?.endsWith('.json') &&
    (ralphrc !== undefined || existsSync(join(project, '.ralph')) || /@fix_plan/.test(taskFile ?? ''));
  const tools = getSetting('tools')?.map((tool) => tool.replace(/\(\*\)$/, ''));
  const phase: PhaseDefinition = {
    ...builtInPhase,
    model: getSetting('model'),
    effort: getSetting('effort'),
    timeout: getSetting('timeout') ?? (isRalph ? '15m' : undefined),
    tools: tools && [...new Set([...tools, ...ALWAYS_ALLOWED_TOOLS])],
    loop: {
      prompt: promptFile ? '{{ inputs.goal }}' : builtInPhase.loop?.prompt,
      promptFile,
      tasks: taskFile,
      optionalSections,
      removeDone: loopOptions.removeDone,
      maxIterations: loopOptions.maxIterations,
      session: (getSetting('continueSession') ?? isRalph) ? 'continue' : 'fresh',
      sessionExpiry: getSetting('sessionExpiry'),
      stuckAfter: {
        noProgress: getSetting('noProgress'),
        sameFailure: getSetting('sameFailure'),
        denials: getSetting('denials'),
      },
    },
  };
  const overrides = Object.entries({
    callsPerHour: getSetting('callsPerHour'),
    breakerCooldown: getSetting('breakerCooldown'),
  });
  const settings: Partial<Settings> = Object.fromEntries(overrides.filter(([, value]) => value !== undefined));

  /** Describes the effective settings of the final `plan`, each with its origin. */
  function describeLoopSetup(plan: Plan, effectiveSettings: Settings, sources: PlanSources): LoopSetup {
    const { options: runOptions, config, userSettings } = sources;
    const [loopPlan] = plan.phases;
    if (loopPlan?.kind !== 'loop' || !loopPlan.work)
      throw new ReinsError('The built-in loop is damaged. Reinstall Reins.', 'internal');
    const { agent } = loopPlan.work;
    const getOrigin = (name: string, optionValue?: unknown, configValue?: unknown, settingsValue?: unknown) => {
      if (optionValue !== undefined) return 'flag';
      if (origins.has(name)) return origins.get(name);
      if (configValue !== undefined) return '.reins/config.yaml';
      return settingsValue === undefined ? 'default' : 'your settings';
    };
    const getRalphDefaultOrigin = (name: string) => (isRalph && !origins.has(name) ? "Ralph's default" : undefined);
    const { stuckAfter, sessionExpiryMs } = loopPlan;
    const rows = [
      ['Prompt', promptFile ?? 'built in', origins.get('promptFile') ?? (promptFile ? 'found' : 'default')],
      ['Budget', `$${plan.budget}`, getOrigin('budget', runOptions.budget, config.limits?.budget, userSettings.budget)],
      [
        'Iterations',
        `at most ${loopPlan.maxIterations}`,
        getOrigin('maxIterations', loopOptions.maxIterations, undefined, userSettings.maxIterations),
      ],
      [
        'Model',
        [agent.model, agent.effort].filter(Boolean).join(', '),
        getOrigin('model', runOptions.model, config.defaults?.model, userSettings.model),
      ],
      [
        'Session',
        sessionExpiryMs ? `continued for up to ${formatDuration(sessionExpiryMs)}` : 'fresh each time',
        (sessionExpiryMs && origins.get('sessionExpiry') === 'flag' ? 'flag' : undefined) ??
          getRalphDefaultOrigin('continueSession') ??
          getOrigin('continueSession'),
      ],
      [
        'Time per iteration',
        formatDuration(agent.timeoutMs),
        getRalphDefaultOrigin('timeout') ??
          getOrigin('timeout', undefined, config.defaults?.timeout, userSettings.attemptTimeout),
      ],
      [
        'Calls per hour',
        String(effectiveSettings.callsPerHour || 'no limit'),
        getOrigin('callsPerHour', undefined, undefined, userSettings.callsPerHour),
      ],
      [
        'Tools',
        (tools ?? agent.tools)?.join(', ') ?? 'the usual',
        getOrigin('tools', undefined, config.defaults?.tools),
      ],
      ['No progress', `stuck after ${stuckAfter.noProgress}`, getOrigin('noProgress')],
      ['Same failure', `stuck after ${stuckAfter.sameFailure}`, getOrigin('sameFailure')],
      ['Denials', `blocked after ${stuckAfter.denials}`, getOrigin('denials')],
      [
        'Breaker cool-down',
        effectiveSettings.breakerCooldown,
        getOrigin('breakerCooldown', undefined, undefined, userSettings.breakerCooldown),
      ],
    ];
    return {
      taskFile,
      tasks,
      isPlaceholder: isPlaceholderPlan(tasks),
      settings: rows.map(([name = '', value = '', origin = '']) => ({ name, value, origin })),
      ignored: ignoredKeys,
    };
  }

  const warnings =
    !loopOptions.tasks && ignoredFiles.length > 0
      ? [`There are also open tasks in ${formatTruncatedList(ignoredFiles)}. Choose a file with --tasks.`]
      : [];
  return { phase, settings, describeLoopSetup, warnings, title: `Loop over ${taskFile ?? promptFile}` };
}
