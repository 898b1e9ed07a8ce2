import type { buildWorkflowJsonSchema } from '../../packages/shared-types/src/index.ts';

export type JsonSchema = NonNullable<ReturnType<typeof buildWorkflowJsonSchema>['$defs']>[string];

export const listVariants = (schema: JsonSchema): JsonSchema[] =>
  (schema.anyOf ?? schema.oneOf)?.flatMap(listVariants) ?? [schema];

export const getItemSchema = ({ items }: JsonSchema) =>
  typeof items === 'object' && !Array.isArray(items) ? items : undefined;

export interface Field {
  name: string;
  schema: JsonSchema;
  isRequired: boolean;
}

export const listFields = ({ properties = {}, required = [] }: JsonSchema): Field[] =>
  Object.entries(properties).flatMap(([name, schema]) =>
    typeof schema === 'object' ? [{ name, schema, isRequired: required.includes(name) }] : [],
  );

/** Returns the schema of the field `name`, and throws if `schema` has no such field. */
export function requireFieldSchema(schema: JsonSchema, name: string): JsonSchema {
  const field = listFields(schema).find((candidate) => candidate.name === name);
  if (!field) throw new Error(`Expected a field "${name}" in the schema.`);
  return field.schema;
}
