import { formatCount, getErrorMessage } from '@reins/shared-types';
import { isMap, isNode, isScalar, LineCounter, type Node, parseDocument, visit } from 'yaml';
import { z } from 'zod';
import { ReinsError } from '../common/errors.ts';
import { formatSuggestion } from '../common/suggest.ts';

const MAX_DEPTH = 40;
const MAX_ALIASES = 100;
const MAX_VALUES = 50_000;
const MAX_REPORTED_ISSUES = 10;

export type YamlPath = readonly PropertyKey[];

export interface ValidationIssue {
  path: YamlPath;
  message: string;
}

/** Parses `source` and validates it against `schema`. Reports each issue with its file and line. */
export function parseYaml<Value>(file: string, source: string, schema: z.ZodType<Value>) {
  const lineCounter = new LineCounter();
  const formatLocation = (offset = 0) => `${file}:${lineCounter.linePos(offset).line || 1}`;
  const createDepthError = () =>
    new ReinsError(`${file} is nested more than ${MAX_DEPTH} levels deep, which is the limit.`);
  // Check the depth before parsing, which is slow and uses a deep stack on thousands of open brackets.
  if (new RegExp(`(?:[[{]\\s*){${MAX_DEPTH}}|^ *(?:- +){${MAX_DEPTH * 5}}`, 'm').test(source)) throw createDepthError();

  // Surrounding Markdown and no-break spaces cause errors that are reported far from their location.
  const addPasteHint = (error: ReinsError) => {
    for (const [pattern, hint] of PASTE_ARTIFACT_HINTS) {
      const offset = source.search(pattern);
      if (offset >= 0) return new ReinsError(`${formatLocation(offset)}: ${hint}\n${error.message}`);
    }
    return error;
  };
  if (source.length > MAX_VALUES && (source.match(/[\n,]/g)?.length ?? 0) > MAX_VALUES)
    throw new ReinsError(`${file} has more than ${formatCount(MAX_VALUES)} lines and commas, which is the limit.`);

  // Disable `uniqueKeys`, because the parser's duplicate key check is quadratic.
  const options = { lineCounter, merge: true, prettyErrors: false, logLevel: 'error', uniqueKeys: false } as const;
  const document = parseDocument(source, options);
  const [syntaxError] = document.errors;
  if (syntaxError) {
    const message = SYNTAX_HINTS[syntaxError.code] ?? `${syntaxError.message}.`;
    throw addPasteHint(new ReinsError(`${formatLocation(syntaxError.pos[0])}: ${message}`));
  }
  let aliasCount = 0;
  visit(document, {
    Collection(_key, node, ancestors) {
      if (ancestors.length > MAX_DEPTH * 2) throw createDepthError();
      const keys = new Set<unknown>();
      for (const { key } of isMap(node) ? node.items : []) {
        if (!isScalar(key)) continue;
        if (keys.has(key.value))
          throw new ReinsError(`${formatLocation(key.range?.[0])}: this key appears twice. Keep one.`);
        keys.add(key.value);
      }
    },
    Alias(_key, alias, ancestors) {
      if (++aliasCount > MAX_ALIASES * 10)
        throw new ReinsError(`${file} has more than 1,000 aliases, which is the limit.`);
      if (!ancestors.some((ancestor) => isNode(ancestor) && ancestor.anchor === alias.source)) return;
      throw new ReinsError(`${formatLocation(alias.range?.[0])}: the alias *${alias.source} refers to itself.`);
    },
  });

  const findNode = (path: YamlPath): Node | undefined => {
    if (path.length === 0) return undefined;
    const parent = document.getIn(path.slice(0, -1), true);
    const key = isMap(parent) && parent.items.find(({ key }) => isScalar(key) && key.value === path.at(-1))?.key;
    const node = key || document.getIn(path, true);
    return isNode(node) ? node : findNode(path.slice(0, -1));
  };
  const formatIssue = ({ path, message }: ValidationIssue) =>
    `${formatLocation(findNode(path)?.range?.[0])}: ${message}`;
  const createError = (issues: ValidationIssue[]) =>
    new ReinsError(issues.slice(0, MAX_REPORTED_ISSUES).map(formatIssue).join('\n'));

  let data: unknown;
  try {
    data = document.toJS({ maxAliasCount: MAX_ALIASES, reviver: dropEmptyKeys });
  } catch (error) {
    throw new ReinsError(
      `${file}: ${getErrorMessage(error)}. A value that starts with * needs quotes, and aliases may expand at most ${MAX_ALIASES} times.`,
    );
  }
  const parseResult = schema.safeParse(data ?? {}, { reportInput: true });
  if (parseResult.success) return { value: parseResult.data, formatIssue, createError };
  const issues = parseResult.error.issues.slice(0, MAX_REPORTED_ISSUES);
  throw addPasteHint(createError(issues.flatMap((issue) => toValidationIssues(issue, schema))));
}

const PASTE_ARTIFACT_HINTS: [RegExp, string][] = [
  [/^(```|~~~)/m, 'this is a Markdown code fence. Remove both fences, and any text outside them.'],
  [
    /^ *(?:- +)?(?:[\w-]+: ?)?[\u00a0\u2000-\u200a\u202f\u3000]/m,
    'this line has a no-break or wide space, which YAML takes for text. Type ordinary spaces.',
  ],
];

const SYNTAX_HINTS: Record<string, string> = {
  TAB_AS_INDENT: 'YAML allows no tabs in indentation. Indent with spaces.',
  BLOCK_AS_IMPLICIT_KEY: 'a value that holds ": " needs quotes around it, or this line is indented wrongly.',
  MULTIPLE_DOCS: 'a second YAML document starts here. Keep one in a file.',
};

/** `setup:` with its entries commented out means none. An input declared as just `goal:` is kept. */
function dropEmptyKeys(key: unknown, value: unknown) {
  return value === null && ['setup', 'teardown', 'copy', 'limits', 'defaults', 'inputs', 'env'].includes(String(key))
    ? undefined
    : value;
}

function toValidationIssues(issue: z.core.$ZodIssue, schema: z.ZodType): ValidationIssue[] {
  const { path } = issue;
  if (issue.code === 'unrecognized_keys') {
    const knownKeys = getSchemaKeys(schema, path);
    return issue.keys
      .slice(0, MAX_REPORTED_ISSUES)
      .map((key) => ({ path: [...path, key], message: `unknown key "${key}". ${formatSuggestion(key, knownKeys)}` }));
  }
  const key = path.findLast((segment) => typeof segment === 'string');
  if (key === undefined && Array.isArray(issue.input) && issue.input[0]?.id)
    return [{ path, message: 'this is a list of phases. Put the line "phases:" above it.' }];
  if (key === undefined) return [{ path, message: 'this file needs keys and values, such as "name: value".' }];
  if (issue.code === 'invalid_type' && issue.input === undefined) return [{ path, message: `"${key}" is missing.` }];
  if (issue.code === 'invalid_value' && issue.values.length > 1) {
    const suggestion = formatSuggestion(String(issue.input), issue.values.map(String));
    return [{ path, message: `"${key}" can't be "${issue.input}". ${suggestion}` }];
  }
  const { message } = (issue.code === 'invalid_key' && issue.issues[0]) || issue;
  return [{ path, message: `"${key}"${/^[a-z]/.test(message) ? '' : ':'} ${message}.` }];
}

function getSchemaKeys(schema: z.core.$ZodType, path: YamlPath): string[] {
  const [segment, ...remainingPath] = path;
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault || schema instanceof z.ZodLazy)
    return getSchemaKeys(schema.unwrap(), path);
  if (schema instanceof z.ZodPipe) return getSchemaKeys(schema.out, path);
  if (schema instanceof z.ZodArray) return getSchemaKeys(schema.element, remainingPath);
  if (schema instanceof z.ZodRecord) return getSchemaKeys(schema.valueType, remainingPath);
  if (!(schema instanceof z.ZodObject)) return [];
  return segment === undefined
    ? Object.keys(schema.shape)
    : getSchemaKeys(schema.shape[String(segment)], remainingPath);
}
