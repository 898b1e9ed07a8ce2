import { createIntegerSchema, type LoopOptionsInput, type LoopSetup, parseDuration } from '@reins/shared-types';
import { z } from 'zod';
import { ReinsError } from '../common/errors.ts';
import { type Ralphrc, splitToolList } from './ralphrc.ts';

const createDurationSchema = (unit: string) =>
  z
    .string()
    .transform((text) => (/^[\d.]+$/.test(text) ? text + unit : text))
    .refine((text) => parseDuration(text) > 0, `needs a number of ${unit === 'm' ? 'minutes' : 'hours'} above zero`);

/** Maps each loop setting to the .ralphrc keys that set it and the schema that parses its value. */
const schemas = {
  callsPerHour: [['MAX_CALLS_PER_HOUR'], createIntegerSchema(0, 1e6)],
  timeout: [['CLAUDE_TIMEOUT_MINUTES'], createDurationSchema('m')],
  tools: [['ALLOWED_TOOLS', 'CLAUDE_ALLOWED_TOOLS'], z.string().transform(splitToolList)],
  continueSession: [['SESSION_CONTINUITY', 'CLAUDE_USE_CONTINUE'], z.stringbool('needs true or false')],
  sessionExpiry: [['SESSION_EXPIRY_HOURS', 'CLAUDE_SESSION_EXPIRY_HOURS'], createDurationSchema('h')],
  model: [['CLAUDE_MODEL'], z.string()],
  effort: [
    ['CLAUDE_EFFORT'],
    z.enum(['low', 'medium', 'high', 'xhigh', 'max'], 'needs low, medium, high, xhigh or max'),
  ],
  promptFile: [['PROMPT_FILE'], z.string()],
  noProgress: [['CB_NO_PROGRESS_THRESHOLD'], createIntegerSchema(1, 1000)],
  sameFailure: [['CB_SAME_ERROR_THRESHOLD'], createIntegerSchema(1, 1000)],
  denials: [['CB_PERMISSION_DENIAL_THRESHOLD'], createIntegerSchema(1, 1000)],
  breakerCooldown: [
    ['CB_COOLDOWN_MINUTES'],
    z
      .string()
      .transform((text) => (text === '0' ? '1s' : text))
      .pipe(createDurationSchema('m')),
  ],
  optionalSections: [['OPTIONAL_SECTIONS'], z.string().transform((text) => text.split(',').map((name) => name.trim()))],
} as const;

type SettingName = keyof typeof schemas;
type SettingValue<Key extends SettingName> = z.output<(typeof schemas)[Key][1]>;
const typedSchemas: { [Key in SettingName]: readonly [readonly string[], z.ZodType<SettingValue<Key>>] } = schemas;

/** Reads a loop's settings from `options`, then from .ralphrc, and records each setting's source in `origins`. */
export function createLoopSettingsReader(options: LoopOptionsInput, { values, unreadableKeys }: Ralphrc) {
  const origins = new Map<string, LoopSetup['settings'][number]['origin']>();
  const optionValues: Partial<Record<SettingName, string | number | boolean>> = options;

  function getSetting<Key extends SettingName>(name: Key): SettingValue<Key> | undefined {
    const [keys, schema] = typedSchemas[name];
    const optionValue = optionValues[name]?.toString();
    const unreadableKey = optionValue === undefined && keys.find((key) => unreadableKeys.includes(key));
    if (unreadableKey)
      throw new ReinsError(
        `.ralphrc: ${unreadableKey} can't be read without running a shell. Write its value out, in quotes.`,
      );
    const key = keys.find((candidateKey) => values.get(candidateKey)?.trim());
    const text = optionValue ?? (key && values.get(key)?.trim());
    if (!text) return undefined;
    const parseResult = schema.safeParse(text);
    if (!parseResult.success)
      throw new ReinsError(
        `${optionValue ? name : `.ralphrc: ${key}`} is "${text}", but ${parseResult.error.issues[0]?.message}.`,
      );
    origins.set(name, optionValue ? 'flag' : '.ralphrc');
    return parseResult.data;
  }

  const supportedKeys = new Set<string>(Object.values(schemas).flatMap(([keys]) => keys));
  const ignoredKeys = [...values.keys(), ...unreadableKeys].filter((key) => !supportedKeys.has(key));
  return { getSetting, origins, ignoredKeys };
}
