import { z } from 'zod';

/** Agent names, prices and capability types shared by all clients. Each agent's driver declares its capabilities. */

export const DEFAULT_AGENT = 'claude';
const AGENT_LABELS = new Map([
  ['claude', 'Claude'],
  ['codex', 'Codex'],
  ['gemini', 'Gemini'],
  ['opencode', 'OpenCode'],
]);
/** An agent's display name. `name` defaults to Claude, as it does in plans, attempts and replies. */
export const getAgentLabel = (name = DEFAULT_AGENT) => AGENT_LABELS.get(name) ?? name;

const INVALID_NAME_MESSAGE = 'needs the name of an agent, in letters, digits and -, such as codex';
export const agentNameSchema = z
  .string(INVALID_NAME_MESSAGE)
  .trim()
  .toLowerCase()
  .regex(/^[a-z][a-z\d-]{0,39}$/, INVALID_NAME_MESSAGE);

export const MODEL_TIERS = ['strong', 'standard', 'fast'] as const;
export type ModelTier = (typeof MODEL_TIERS)[number];
const CLAUDE_MODELS: Record<ModelTier, string> = { strong: 'opus', standard: 'sonnet', fast: 'haiku' };

/** Returns the tier of `model`, which is a tier name or a Claude model. */
export const getModelTier = (model: string) =>
  MODEL_TIERS.find((tier) => model === tier || new RegExp(`^(claude-.*)?${CLAUDE_MODELS[tier]}`).test(model));

/** Maps a tier to a Claude model for Claude, and a Claude model to its tier for any other `agent`. */
export function resolveAgentModel(agent: string, model: string): string {
  const tier = getModelTier(model);
  if (agent !== DEFAULT_AGENT) return tier ?? model;
  return tier === model ? CLAUDE_MODELS[tier] : model;
}

const DOLLARS_PATTERN = String.raw`\$?\s*(\d+\.?\d*|\.\d+)`;
const PRICE_PATTERN = new RegExp(
  String.raw`^${DOLLARS_PATTERN}\s*/\s*${DOLLARS_PATTERN}(?:\s*/\s*${DOLLARS_PATTERN})?$`,
);
const INVALID_PRICE_MESSAGE =
  'needs dollars per million tokens as input/output or input/output/cached, such as 1.25/10/0.125';
const priceSchema = z.string(INVALID_PRICE_MESSAGE).trim().regex(PRICE_PATTERN, INVALID_PRICE_MESSAGE);
const nonEmptyString = z.string().trim().min(1, 'is empty');

/** Dollars per token. */
export interface Price {
  input: number;
  output: number;
  cached: number;
}

export const agentSettingsSchema = z
  .strictObject({
    command: nonEmptyString,
    price: priceSchema,
    /** Keyed by model. */
    prices: z.record(z.string(), priceSchema),
    strong: nonEmptyString,
    standard: nonEmptyString,
    fast: nonEmptyString,
  })
  .partial();
export type AgentSettings = z.output<typeof agentSettingsSchema>;

/**
 * The token price for an agent that reports no cost and has no configured price. Cached tokens are not discounted. This
 * overestimates, since most tokens are cached, but allows input to be counted before the end of the turn reports the
 * cached count.
 */
export const DEFAULT_PRICE: Price = { input: 5 / 1e6, output: 50 / 1e6, cached: 5 / 1e6 };
export const DEFAULT_PRICE_TEXT = '$5 per million input tokens, cached or not, and $50 per million output tokens';

export function getModelPrice({ price, prices = {} }: AgentSettings = {}, model = ''): Price | undefined {
  const priceText = Object.hasOwn(prices, model) ? prices[model] : price;
  const [, input, output, cached = input] = PRICE_PATTERN.exec(priceText ?? '') ?? [];
  return input ? { input: Number(input) / 1e6, output: Number(output) / 1e6, cached: Number(cached) / 1e6 } : undefined;
}

export const capabilitiesSchema = z.object({
  cost: z.enum(['per reply', 'per turn', 'never', 'if reported']).describe('When the agent reports its cost'),
  steering: z.boolean().describe('Whether guidance can join a turn. Otherwise the turn is interrupted for it'),
  interceptsEdits: z.boolean().describe('Whether it asks before an edit. Otherwise guards can only undo one'),
  tellsOfRetries: z
    .boolean()
    .describe('Whether the agent reports retries, so that an outage is detected before the silence timeout'),
  commands: z.boolean().describe("Whether it runs the user's / commands and expands @ mentions"),
  honours: z.array(z.enum(['sandbox', 'tools', 'effort'])).describe('The agent-specific options that it supports'),
});
export type Capabilities = z.infer<typeof capabilitiesSchema>;

export const agentListingSchema = z.object({
  name: z.string(),
  label: z.string(),
  command: z.string().optional().describe('Absent for Claude Code, which comes with Reins'),
  found: z.boolean(),
  install: z.string().optional().describe('The command that installs it'),
  capabilities: capabilitiesSchema,
});
export type AgentListing = z.infer<typeof agentListingSchema>;

const COST_REPORTING_LABELS: Record<Capabilities['cost'], string> = {
  'per reply': 'after each reply',
  'per turn': 'when it has answered',
  never: 'estimated from tokens',
  'if reported': 'reported, or estimated',
};

/** Builds the table of agent capabilities, with one row per capability. Used by the CLI and the manual. */
export function buildCapabilityTable(agents: Pick<AgentListing, 'label' | 'capabilities'>[]): string[][] {
  const buildRow = (name: string, formatCell: (capabilities: Capabilities) => string) => [
    name,
    ...agents.map(({ capabilities }) => formatCell(capabilities)),
  ];
  return [
    ['', ...agents.map(({ label }) => label)],
    buildRow('Cost reporting', ({ cost }) => COST_REPORTING_LABELS[cost]),
    buildRow('Guidance', ({ steering }) => (steering ? 'joins the turn' : 'interrupts the turn')),
    buildRow('A forbidden edit', ({ interceptsEdits }) => (interceptsEdits ? 'is prevented' : 'is undone')),
    buildRow('An outage', ({ tellsOfRetries }) => (tellsOfRetries ? 'shows at once' : 'is first retried')),
    buildRow('@ and /', ({ commands }) => (commands ? 'are read' : 'stay text')),
    buildRow('Extra options', ({ honours }) => honours.join(', ') || 'none'),
  ];
}
