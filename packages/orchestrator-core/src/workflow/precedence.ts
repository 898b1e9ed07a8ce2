import {
  type AgentOptions,
  type Check,
  defaultSettings,
  type ProjectConfig,
  parseDuration,
  type Settings,
  type StartInput,
} from '@reins/shared-types';
import type { LoadedWorkflow } from './catalog.ts';

/** All inputs that determine a plan. */
export interface PlanSources {
  options: Pick<StartInput, 'check' | 'setup' | 'copy' | 'protect' | 'budget' | 'agent' | 'model'>;
  loadedWorkflow: LoadedWorkflow;
  config: ProjectConfig;
  userSettings: Partial<Settings>;
  /** The setup that the project's files suggest. */
  proposedSetup?: string[];
}

export const getEffectiveSettings = ({ userSettings }: PlanSources): Settings => ({
  ...defaultSettings,
  ...userSettings,
});

/** From highest precedence: command-line option, user-authored workflow, project, user settings, built-in workflow. */
export const orderByPrecedence = <Layer>(
  { loadedWorkflow }: PlanSources,
  optionLayer: Layer,
  workflowLayers: Layer[],
  projectLayer: Layer,
  userLayer?: Layer,
) =>
  loadedWorkflow.origin === 'built-in'
    ? [optionLayer, projectLayer, userLayer, ...workflowLayers]
    : [optionLayer, ...workflowLayers, projectLayer, userLayer];

/** Returns a lookup for the first defined value of a key in `layers`. */
export function createLayeredLookup<Layer extends object>(layers: (Layer | undefined)[]) {
  return <Key extends keyof Layer>(key: Key) =>
    layers.map((layer) => layer?.[key]).find((value) => value !== undefined);
}

export const toChecks = (sources: PlanSources, checks: AgentOptions['check'] = []): Check[] =>
  checks.map(({ timeout, ...check }) => ({
    ...check,
    timeoutMs: parseDuration(timeout ?? getEffectiveSettings(sources).checkTimeout),
  }));

export const toCommands = (sources: PlanSources, commands: ProjectConfig['setup'] = []) =>
  toChecks(
    sources,
    commands.map((run) => (typeof run === 'string' ? { run } : run)),
  );
