import { type AgentPlan, DEFAULT_PRICE_TEXT, getAgentLabel, getModelPrice, type Settings } from '@reins/shared-types';
import type { AgentDriver } from './driver.ts';

/** User-facing messages about an agent's unsupported options and limitations. */

export const formatInstallAdvice = ({ name, command, install }: Pick<AgentDriver, 'name' | 'command' | 'install'>) =>
  `${command?.trim().split(/\s/, 1)[0]} was not found. ${install ? `Install it with: ${install}` : `Check the setting agents.${name}.command.`}`;

/** Returns why `driver` can't run with the options in `agent` on this machine, or undefined if it can. */
export function findIncompatibility(driver: AgentDriver, agent: AgentPlan, env: NodeJS.ProcessEnv): string | undefined {
  const label = getAgentLabel(driver.name);
  const option = (['sandbox', 'tools', 'effort'] as const).find(
    (key) => agent[key] && !driver.capabilities.honours.includes(key),
  );
  if (option) return `${label} doesn't support \`${option}\`. Remove that option, or assign the phase to Claude.`;
  return driver.isInstalled(env) ? undefined : `${label} can't start, because ${formatInstallAdvice(driver)}`;
}

/**
 * Lists an agent's limitations relative to Claude Code. `budgetWarning` is set if the budget can't limit its cost, and
 * `priceWarning` if its tokens may be counted at the default price.
 */
export function listAgentLimitations({ name, capabilities, hidesCredentials }: AgentDriver, settings: Settings) {
  const { cost, steering, interceptsEdits, tellsOfRetries, commands } = capabilities;
  const label = getAgentLabel(name);
  const hasPrice = getModelPrice(settings.agents[name]) !== undefined;
  const limitsNotice = 'It is bounded by turns and time.';
  const estimateNotice = `its cost is estimated (~) at ${DEFAULT_PRICE_TEXT}. Give its real price in the settings (agents.${name}.price).`;
  const priceWarning = {
    'per reply': undefined,
    'per turn': undefined,
    'if reported': `If ${label} reports tokens and no dollars, ${estimateNotice}`,
    never: `${label} reports no dollars, so ${estimateNotice}`,
  }[cost];
  const budgetWarning = {
    'per reply': undefined,
    'per turn': `${label} reports its cost only when it has answered, so the budget can't stop it before that. ${limitsNotice}`,
    'if reported': `The budget limits ${label} only if it reports its cost or its tokens. ${limitsNotice}`,
    never: undefined,
  }[cost];
  const otherWarnings = [
    cost === 'never' && 'Its output is counted only when it has answered, so it can exceed the budget by that amount.',
    !interceptsEdits && 'An edit to a protected file is undone afterwards, not prevented.',
    !steering && 'Guidance interrupts its turn, between two tool calls.',
    !tellsOfRetries && `It retries an outage by itself, for up to ${settings.silenceTimeout}.`,
    !hidesCredentials && "Its commands inherit the models' credentials, and what they spend is not counted.",
    !commands && 'It gets @ and / as text.',
  ];
  return {
    budgetWarning,
    priceWarning: hasPrice ? undefined : priceWarning,
    otherWarnings: otherWarnings.filter((warning) => warning !== false),
  };
}
