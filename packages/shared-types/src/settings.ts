import { z } from 'zod';
import { agentNameSchema, agentSettingsSchema, DEFAULT_AGENT } from './agents.ts';
import { createIntegerSchema, dollarsOrZeroSchema, dollarsSchema, durationSchema, parseTimeRange } from './units.ts';

const booleanSchema = z.union([z.boolean(), z.stringbool()], 'needs true or false');

const createMetaBuilder = (group: string) => (label: string, description: string) => ({ group, label, description });
const describeAppSetting = createMetaBuilder('App');
const describeRunSetting = createMetaBuilder('Each run');
const describeGlobalSetting = createMetaBuilder('All runs together');
const describeQueueSetting = createMetaBuilder('Queue');
const describeOutageSetting = createMetaBuilder('Outages');
const describeClaudeSetting = createMetaBuilder('Claude Code');
const describeAgentSetting = createMetaBuilder('Agents');
const describeDelegationSetting = createMetaBuilder('Work that agents start');
const describeNotificationSetting = createMetaBuilder('Notifications');
const describeRemoteSetting = createMetaBuilder('Remote dashboard');

const INVALID_URL_MESSAGE = 'needs an address that starts with http:// or https://';
const optionalUrlSchema = z
  .union([z.literal(''), z.url({ protocol: /^https?$/, error: INVALID_URL_MESSAGE })], INVALID_URL_MESSAGE)
  .default('');

export const settingsSchema = z.object({
  theme: z
    .enum(['system', 'light', 'dark'])
    .default('system')
    .meta(describeAppSetting('Theme', 'The colour scheme: system, light or dark')),
  resumeInterrupted: booleanSchema
    .default(false)
    .meta(describeAppSetting('Resume at start', 'Resume interrupted runs when the app or reins serve starts')),

  keepAwake: booleanSchema
    .default(true)
    .meta(describeAppSetting('Keep awake', 'Prevent system sleep while a run is active')),
  editor: z
    .string()
    .default('')
    .meta(describeAppSetting('Editor', 'The editor command, such as "code -n"; empty to detect one')),
  keepDays: createIntegerSchema(0, 36_500)
    .default(0)
    .meta(
      describeAppSetting(
        'Days of history',
        'Days until an ended run is deleted, unless its work is unmerged; 0 keeps all',
      ),
    ),

  notifications: booleanSchema
    .default(true)
    .meta(describeNotificationSetting('On the desktop', 'Show a desktop notification when a run ends or needs you')),
  notifyCommand: z
    .string()
    .default('')
    .meta(
      describeNotificationSetting(
        'Command',
        'A command to run for each notification, with $REINS_TITLE and $REINS_BODY',
      ),
    ),
  notifyUrl: optionalUrlSchema.meta(
    describeNotificationSetting('Webhook', 'A URL that receives each notification as a JSON POST'),
  ),

  budget: dollarsSchema.default(20).meta(describeRunSetting('Budget', 'Dollars that one run may spend')),
  timeout: durationSchema.default('8h').meta(describeRunSetting('Time', 'Working time of one run')),
  agent: agentNameSchema.default(DEFAULT_AGENT).meta(describeRunSetting('Agent', 'The default agent')),
  model: z.string().min(1).default('sonnet').meta(describeRunSetting('Model', 'The default model')),
  attempts: createIntegerSchema(1, 100).default(3).meta(describeRunSetting('Attempts', 'Attempts per phase')),
  maxTurns: createIntegerSchema(1, 10_000)
    .default(100)
    .meta(describeRunSetting('Turns', 'Model replies per attempt, subagents included')),
  maxIterations: createIntegerSchema(1, 100_000)
    .default(50)
    .meta(describeRunSetting('Iterations', 'Iterations per loop')),
  attemptTimeout: durationSchema
    .default('1h')
    .meta(describeRunSetting('Time per attempt', "The agent's working time in one attempt")),
  checkTimeout: durationSchema
    .default('10m')
    .meta(describeRunSetting('Time per check', 'The timeout of one check or setup command')),
  askTimeout: durationSchema
    .default('5m')
    .meta(describeRunSetting('Time to answer', 'How long a question or permission request waits')),

  dailyBudget: dollarsOrZeroSchema
    .default(0)
    .meta(describeGlobalSetting('Daily budget', 'Dollars per local calendar day; 0 is no limit')),
  callsPerHour: createIntegerSchema(0, 1e6)
    .default(100)
    .meta(describeGlobalSetting('Sessions per hour', 'New sessions and iterations per agent and hour; 0 is no limit')),
  maxSessions: createIntegerSchema(1, 1000)
    .default(4)
    .meta(describeGlobalSetting('Sessions at once', 'Concurrent agent processes')),
  maxChecks: createIntegerSchema(1, 1000)
    .default(2)
    .meta(describeGlobalSetting('Checks at once', 'Concurrent checks and setup commands')),
  cacheSize: createIntegerSchema(0, 1000)
    .default(5)
    .meta(describeGlobalSetting('Cache', 'The size of the setup cache in gigabytes; 0 disables it')),

  queueParallel: createIntegerSchema(0, 100)
    .default(2)
    .meta(describeQueueSetting('At once', 'Queued tasks that run together; 0 pauses the queue')),
  queueHours: z
    .string()
    .trim()
    .refine((text) => text === '' || parseTimeRange(text), 'needs two different times, such as 22:00-06:00')
    .default('')
    .meta(describeQueueSetting('Hours', 'When tasks may start, such as 22:00-06:00; empty for any time')),
  queueBudget: dollarsOrZeroSchema
    .default(0)
    .meta(describeQueueSetting('Batch budget', 'Dollars for all tasks of a batch; 0 is no limit')),
  pullRequestPoll: durationSchema
    .default('1m')
    .meta(describeQueueSetting('Ask GitHub every', 'The shortest polling interval for a followed pull request')),

  agentBudget: dollarsSchema
    .default(20)
    .meta(describeDelegationSetting('Budget', 'Dollars per day for all runs that agents start')),
  agentRuns: createIntegerSchema(0, 1000)
    .default(10)
    .meta(describeDelegationSetting('Runs', 'Runs that agents may start or queue per day; 0 allows none')),
  silenceTimeout: durationSchema
    .default('10m')
    .meta(describeOutageSetting('Silence', 'How long a model call may produce no output')),
  outageBackoff: durationSchema
    .default('10s')
    .meta(describeOutageSetting('First wait', 'The first retry delay, which doubles until the circuit breaker opens')),
  breakerThreshold: createIntegerSchema(1, 100)
    .default(3)
    .meta(describeOutageSetting('Failures in a row', 'Consecutive failures that open the circuit breaker')),
  breakerCooldown: durationSchema
    .default('5m')
    .meta(describeOutageSetting('Cool-down', "The open breaker's delay, which doubles with each trial")),
  breakerTrials: createIntegerSchema(1, 20)
    .default(5)
    .meta(describeOutageSetting('Trials', 'Failed trials that block the run')),

  claudePath: z
    .string()
    .default('')
    .meta(describeClaudeSetting('Executable', 'The path of Claude Code; empty for the bundled one')),
  ignoreApiKey: booleanSchema
    .default(false)
    .meta(
      describeClaudeSetting(
        'Ignore the API key',
        'Hide ANTHROPIC_API_KEY from Claude Code, so that it uses another account',
      ),
    ),
  allowOverage: booleanSchema
    .default(false)
    .meta(
      describeClaudeSetting('Use paid credits', "Continue at a subscription's limit, instead of waiting for its reset"),
    ),

  agents: z
    .record(agentNameSchema, agentSettingsSchema, 'is set by its parts, such as agents.codex.price')
    .default({})
    .meta(
      describeAgentSetting(
        'Other agents',
        "Each agent's command, price, prices, strong, standard and fast, as agents.<name>.<key>",
      ),
    ),
  remote: booleanSchema
    .default(false)
    .meta(describeRemoteSetting('Serve', 'Let paired devices watch and steer while the app is open')),
  remoteHost: z
    .string()
    .trim()
    .min(1)
    .default('127.0.0.1')
    .meta(
      describeRemoteSetting(
        'Listen on',
        'The listen address: 127.0.0.1 is this computer only, and 0.0.0.0 is every network',
      ),
    ),
  remotePort: createIntegerSchema(0, 65_535)
    .default(7346)
    .meta(describeRemoteSetting('Port', 'The listen port; 0 picks a free one')),
  remoteUrl: optionalUrlSchema.meta(
    describeRemoteSetting(
      'Public address',
      "The dashboard's URL behind a tunnel or proxy, for pairing links and notifications",
    ),
  ),
});

export type Settings = z.output<typeof settingsSchema>;
export const settingKeys = settingsSchema.keyof().options;

export const defaultSettings = settingsSchema.parse({});
