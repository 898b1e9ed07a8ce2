import {
  agentOptionsSchema,
  projectConfigSchema,
  roleSchema,
  workflowSchema,
} from '../../packages/shared-types/src/index.ts';
import { getItemSchema, type JsonSchema, listFields, requireFieldSchema } from './json-schema.ts';
import { formatCode, formatCodeList, formatListItem, formatPage } from './markdown.ts';

const INTRODUCTION =
  'The keys of [workflows](workflows.md), hats and the [project config](projects.md). A list can be written as a single value. Limits default to your [settings](settings.md).';

export function buildWorkflowKeysPage() {
  const workflow = workflowSchema.toJSONSchema();
  const agentOptions = agentOptionsSchema.toJSONSchema();
  // The phase list is recursive, so it is the schema's only definition.
  const phase = getItemSchema(Object.values(workflow.$defs ?? {})[0] ?? {}) ?? {};
  const documentedItems = new Set<string>();

  /** Lists the keys of `schema`. A key that an earlier section has with the same description is only named. */
  function formatSection(title: string, schema: JsonSchema) {
    const items: string[] = [];
    const repeatedNames: string[] = [];
    for (const { name, schema: fieldSchema } of listFields(schema)) {
      const choices = (getItemSchema(fieldSchema) ?? fieldSchema).enum?.map(String);
      const term = choices ? `${formatCode(name)} (${formatCodeList(choices)})` : formatCode(name);
      const item = formatListItem(term, fieldSchema.description);
      if (documentedItems.has(item)) repeatedNames.push(name);
      else items.push(item);
      documentedItems.add(item);
    }
    if (repeatedNames.length > 0) items.push(`- As above: ${formatCodeList(repeatedNames)}`);
    return `## ${title}\n\n${items.join('\n')}`;
  }

  return formatPage('Workflow keys', [
    INTRODUCTION,
    formatSection('Workflow', workflow),
    formatSection('Project config', projectConfigSchema.toJSONSchema()),
    formatSection('Agent options', agentOptions),
    formatSection('Phase', phase),
    formatSection('Check', getItemSchema(requireFieldSchema(agentOptions, 'check')) ?? {}),
    ...['approve', 'loop', 'each', 'compete'].map((kind) =>
      formatSection(formatCode(kind), requireFieldSchema(phase, kind)),
    ),
    formatSection('Hat', roleSchema.toJSONSchema()),
  ]);
}
