import {
  entrySchema,
  eventSchema,
  queueEntrySchema,
  runReportSchema,
  runSummarySchema,
  scheduleSchema,
} from '../../packages/shared-types/src/index.ts';
import {
  type Field,
  getItemSchema,
  type JsonSchema,
  listFields,
  listVariants,
  requireFieldSchema,
} from './json-schema.ts';
import { formatCode, formatCodeList, formatListItem, formatPage } from './markdown.ts';

const INTRODUCTION = `To read Reins' state from a script, pass \`--json\`:

\`\`\`sh
reins list --json | jq -r '.[] | select(.checked).id'
\`\`\`

Times are milliseconds since 1970, and \`?\` marks an optional field. Later versions may add fields and event types.
The [REST API](remote.md#rest-api)'s OpenAPI document has the types of nested fields.`;

const formatFieldName = ({ name, isRequired }: Field) => (isRequired ? name : `${name}?`);

/** Formats a type as TypeScript does, but with only the field names of an object. */
function formatType(schema: JsonSchema, rootSchema: JsonSchema): string {
  const definition = rootSchema.$defs?.[schema.$ref?.split('/').at(-1) ?? ''];
  if (definition) return formatType(definition, rootSchema);
  const variants = listVariants(schema);
  if (variants.length > 1) {
    const alternatives = variants.flatMap((variant) => formatType(variant, rootSchema).split('|'));
    return [...new Set(alternatives)].join('|');
  }
  if (schema.enum) return schema.enum.map((value) => JSON.stringify(value)).join('|');
  if (schema.properties) return `{${listFields(schema).map(formatFieldName).join(', ')}}`;
  const itemSchema = getItemSchema(schema);
  return itemSchema ? `${formatType(itemSchema, rootSchema)}[]` : [schema.type ?? 'unknown'].flat().join('|');
}

function formatFields(rootSchema: JsonSchema, fields = listFields(rootSchema)) {
  const formatField = (field: Field) => {
    const type = field.schema.oneOf ? 'object' : formatType(field.schema, rootSchema);
    return formatListItem(formatCode(`${formatFieldName(field)}: ${type}`), field.schema.description);
  };
  return fields.map(formatField).join('\n');
}

/** Lists the variants of a discriminated union, each with its fields other than `discriminator` and `commonNames`. */
function formatVariants(unionSchema: JsonSchema, discriminator: string, commonNames: string[] = []) {
  const formatVariant = (variant: JsonSchema) => {
    const fields = listFields(variant).filter(({ name }) => name !== discriminator && !commonNames.includes(name));
    const term = formatCode(String(requireFieldSchema(variant, discriminator).const));
    return formatListItem(term, formatCodeList(fields.map(formatFieldName)));
  };
  return listVariants(unionSchema).map(formatVariant).join('\n');
}

export function buildJsonPage() {
  const report = runReportSchema.toJSONSchema();
  const reportFields = listFields(report).filter(({ name }) => name === 'phases' || !(name in runSummarySchema.shape));
  const entry = entrySchema.toJSONSchema();
  return formatPage('JSON output', [
    INTRODUCTION,
    '## Run summary',
    '`reins list --json` prints an array of these, newest first.',
    formatFields(runSummarySchema.toJSONSchema()),
    '## Run report',
    '`reins show --json` prints the summary, and:',
    formatFields(report, reportFields),
    '## Queue entry',
    '`reins queue --json` prints an array of these.',
    formatFields(queueEntrySchema.toJSONSchema()),
    '## Schedule',
    '`reins schedule --json` prints an array of these.',
    formatFields(scheduleSchema.toJSONSchema()),
    '## Transcript row',
    '`reins logs --json` prints one per line, and prints a row again when its result arrives.',
    formatFields(entry),
    'The fields of `body`, by its `kind`:',
    formatVariants(requireFieldSchema(entry, 'body'), 'kind'),
    '## Event',
    '`reins run --json` prints one per line, with `runId`, `seq`, `at`, `type`, `path` (the phase, or empty for the run) and `by?` (the caller). The other fields, by `type`:',
    formatVariants(eventSchema.toJSONSchema({ unrepresentable: 'any' }), 'type', ['path', 'by']),
  ]);
}
