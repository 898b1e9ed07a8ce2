import { type EachPlan, getErrorMessage } from '@reins/shared-types';
import { Liquid, Tokenizer, TypeGuards } from 'liquidjs';
import { ReinsError } from '../common/errors.ts';

const MAX_OUTPUT_LENGTH = 2_000_000;

const liquid = new Liquid({
  strictVariables: true,
  strictFilters: true,
  // Lets a condition, or `| default`, reference a phase that was skipped.
  lenientIf: true,
  ownPropertyOnly: true,
  templates: {},
  locale: 'en',
  outputEscape: (value) =>
    typeof value === 'object' && value !== null ? JSON.stringify(value, null, 2) : String(value ?? ''),
  renderLimit: 2000,
  memoryLimit: MAX_OUTPUT_LENGTH * 10,
});
// The system's locale is slow to look up, and only the date filters need it.
Object.defineProperty(liquid.options, 'locale', { get: () => Intl.DateTimeFormat().resolvedOptions().locale });
for (const tag of ['include', 'render', 'layout']) delete liquid.tags[tag];

export interface TemplateVariables {
  [name: string]: unknown;
  inputs?: object;
  phases?: object;
}

const toConditionTemplate = (condition: string) => `{% if ${condition} %}true{% endif %}`;

/** Renders a Liquid template. Values are inserted as text, and are never evaluated as templates. */
export function renderTemplate(template: string, variables: TemplateVariables): string {
  let text: string;
  try {
    text = liquid.parseAndRenderSync(template, variables);
  } catch (error) {
    throw new ReinsError(`A template can't be filled in: ${getErrorMessage(error)}.`);
  }
  if (text.length <= MAX_OUTPUT_LENGTH) return text;
  throw new ReinsError(`A template gives ${text.length} characters, and the limit is ${MAX_OUTPUT_LENGTH}.`);
}

/** Returns a template that renders as exactly `text`. */
export const escapeTemplate = (text: string) => text.replace(/\{(?=[{%])/g, '{{ "{" }}');

export const evaluateExpression = (expression: string, variables: TemplateVariables): unknown =>
  JSON.parse(renderTemplate(`{{ ${expression} | json }}`, variables) || 'null');

/** A string that references a variable, with or without braces, is an expression. Any other string is a task file. */
export function parseItemSource(items: unknown[] | string): EachPlan['items'] {
  if (typeof items !== 'string') return { list: items };
  const expression = items.trim().replace(/^\{\{\s*|\s*(\|\s*json\s*)?\}\}$/g, '');
  return items.includes('{{') || /^(phases|inputs)\.(?!md$|json$)/.test(expression) ? { expression } : { file: items };
}

export const evaluateTemplateCondition = (condition: string, variables: TemplateVariables) =>
  renderTemplate(toConditionTemplate(condition), variables) === 'true';

/** Lists the paths of the variables that `template` uses. Throws on invalid syntax. */
export const listTemplateVariables = (template: string): string[][] =>
  liquid.globalVariableSegmentsSync(template).map((segments) => segments.map(String));

/**
 * Lists the variables that `condition` uses. Throws on invalid syntax, which is checked here because Liquid silently
 * evaluates `a >` and `a b` as false.
 */
export function listConditionVariables(condition: string): string[][] {
  if (/\{[{%]|[%}]\}/.test(condition)) throw new Error('a condition is written without {{ }}');
  const tokenizer = new Tokenizer(condition);
  const tokens = [...tokenizer.readExpressionTokens()];
  const tokenKinds = tokens.map((token) => {
    if (!TypeGuards.isOperatorToken(token)) return 'v';
    return token.operator === 'not' ? '!' : '~';
  });
  const unparsedText = tokenizer.remaining().trim();
  if (unparsedText)
    throw new Error(`"${unparsedText}" is not understood; use ==, !=, <, >, <=, >=, contains, and, or, not`);
  if (!/^!*v(~!*v)*$/.test(tokenKinds.join(''))) throw new Error('each operator needs a value on both sides');
  return listTemplateVariables(toConditionTemplate(condition));
}
