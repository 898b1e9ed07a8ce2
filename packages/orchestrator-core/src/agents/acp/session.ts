import { type ClientContext, type McpServer, PROTOCOL_VERSION } from '@agentclientprotocol/sdk/unstable';
import { type AgentPlan, type AgentSettings, getErrorMessage, MODEL_TIERS, type ModelTier } from '@reins/shared-types';
import { z } from 'zod';
import { AgentRefusalError } from './outcome.ts';
import type { Profile } from './profiles.ts';

/** Opens a new or resumed session and selects its model. */

const choiceSchema = z.object({ value: z.string() });
const selectSchema = z.object({
  id: z.string(),
  category: z.string().nullish(),
  currentValue: z.string(),
  options: z.array(z.union([choiceSchema, z.object({ options: z.array(choiceSchema) })])),
});
const sessionResponseSchema = z.object({
  sessionId: z.string().optional(),
  configOptions: z.array(selectSchema.optional().catch(undefined)).nullish(),
  /** The legacy format of the model list. */
  models: z
    .object({ currentModelId: z.string(), availableModels: z.array(z.object({ modelId: z.string() })) })
    .nullish(),
});
const steeringSchema = z.object({ steering: z.object({ supported: z.literal(true) }) });

interface ConfigOption {
  currentValue: string;
  availableValues: string[];
  set(value: string): Promise<unknown>;
}

interface SessionOptions {
  cwd: string;
  /** The agent's own ID of the session to resume. */
  resumeSessionId?: string;
  mcpServers: McpServer[];
  model: string;
  effort: AgentPlan['effort'];
}

const toNameValuePairs = (record: Record<string, string> = {}) =>
  Object.entries(record).map(([name, value]) => ({ name, value }));

export const toAcpMcpServers = ({ mcpServers = {} }: AgentPlan): McpServer[] =>
  Object.entries(mcpServers).map(([name, server]) =>
    'url' in server
      ? { name, type: server.type, url: server.url, headers: toNameValuePairs(server.headers) }
      : { name, command: server.command, args: server.args ?? [], env: toNameValuePairs(server.env) },
  );

export async function openSession(
  agent: ClientContext,
  profile: Profile,
  settings: AgentSettings,
  options: SessionOptions,
) {
  const { cwd, mcpServers, resumeSessionId } = options;
  const { agentCapabilities: capabilities = {}, _meta } = await agent.request('initialize', {
    protocolVersion: PROTOCOL_VERSION,
    clientCapabilities: {},
  });
  const unsupportedServer = mcpServers.find(
    (server) => 'url' in server && !capabilities.mcpCapabilities?.[server.type],
  );
  if (unsupportedServer)
    throw new AgentRefusalError(
      'error',
      `can't connect to the MCP server ${unsupportedServer.name}, because of its type.`,
    );

  const resumeMethod = capabilities.sessionCapabilities?.resume ? 'session/resume' : 'session/load';
  const method = resumeSessionId ? resumeMethod : 'session/new';
  let sessionResponse = sessionResponseSchema.parse(
    await agent.request<unknown>(method, { sessionId: resumeSessionId, cwd, mcpServers }),
  );
  const sessionId = resumeSessionId ?? sessionResponse.sessionId ?? '';

  function findConfigOption(category: string): ConfigOption | undefined {
    const configOption = sessionResponse.configOptions?.find((candidate) => candidate?.category === category);
    if (!configOption) return undefined;
    return {
      currentValue: configOption.currentValue,
      availableValues: configOption.options
        .flatMap((entry) => ('value' in entry ? entry : entry.options))
        .map(({ value }) => value),
      // The available effort levels depend on the model.
      async set(value) {
        const request = { sessionId, configId: configOption.id, value };
        sessionResponse = sessionResponseSchema.parse(await agent.request('session/set_config_option', request));
      },
    };
  }
  const { models: legacyModels } = sessionResponse;
  const models =
    findConfigOption('model') ??
    (legacyModels && {
      currentValue: legacyModels.currentModelId,
      availableValues: legacyModels.availableModels.map(({ modelId }) => modelId),
      set: (modelId: string) => agent.request('session/set_model', { sessionId, modelId }),
    });

  const tier = MODEL_TIERS.find((tierName) => tierName === options.model);
  const model = tier ? (settings[tier] ?? findModelForTier(profile, tier, models ?? undefined)) : options.model;
  if (model && model !== models?.currentValue) {
    if (!models)
      throw new AgentRefusalError(
        'model',
        `offers no choice of model, so it can't use ${model}. Resume with the model standard.`,
      );
    await models.set(model).catch((error: unknown) => {
      const exampleModels = models.availableValues.slice(0, 8).join(', ');
      throw new AgentRefusalError(
        'model',
        `doesn't accept the model ${model} (${getErrorMessage(error)}). Resume with another, such as ${exampleModels}.`,
      );
    });
  }
  if (options.effort) {
    const effortOption = findConfigOption('thought_level');
    if (!effortOption?.availableValues.includes(options.effort))
      throw new AgentRefusalError(
        'model',
        `has no effort "${options.effort}" for this model. Resume with another model.`,
      );
    await effortOption.set(options.effort);
  }

  return {
    id: sessionId,
    model: model ?? models?.currentValue ?? profile.name,
    canResume: Boolean(capabilities.sessionCapabilities?.resume ?? capabilities.loadSession),
    canSteer: steeringSchema.safeParse(_meta).success,
    supportsImages: capabilities.promptCapabilities?.image === true,
  };
}
export type OpenSession = Awaited<ReturnType<typeof openSession>>;

/** `standard` is the user's default model. Any other `tier` selects a model of the same family and provider. */
function findModelForTier({ tiers }: Profile, tier: ModelTier, models?: ConfigOption): string | undefined {
  if (!tiers || !models || tier === 'standard') return undefined;
  const { currentValue, availableValues } = models;
  if (tiers[tier].test(currentValue) || !MODEL_TIERS.some((tierName) => tiers[tierName].test(currentValue)))
    return undefined;
  const provider = currentValue.slice(0, currentValue.indexOf('/') + 1);
  return availableValues
    .filter((model) => model.startsWith(provider) && tiers[tier].test(model))
    .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }))[0];
}
