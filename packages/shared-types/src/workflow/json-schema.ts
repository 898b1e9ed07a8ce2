import { z } from 'zod';
import { workflowSchema } from './schema.ts';

const SCALAR_SAMPLES = [
  ['string', 'text'],
  ['number', 1],
  ['boolean', true],
  ['null', null],
] as const;

/**
 * Builds the JSON Schema for editors. zod describes only the output of a preprocess step, but users write the shorthand
 * forms that it accepts, such as one check instead of a list. These forms are detected by parsing `SCALAR_SAMPLES`.
 */
export const buildWorkflowJsonSchema = () => ({
  title: 'Reins workflow',
  ...z.toJSONSchema(workflowSchema, {
    target: 'draft-7',
    io: 'input',
    override({ zodSchema, jsonSchema }) {
      const pipe = zodSchema instanceof z.ZodOptional ? zodSchema.unwrap() : zodSchema;
      if (!(pipe instanceof z.ZodPipe) || jsonSchema.anyOf) return;
      const { description: _description, ...fullForm } = jsonSchema;
      const singleItemForms =
        fullForm.type === 'array' && typeof fullForm.items === 'object' && !Array.isArray(fullForm.items)
          ? [fullForm.items]
          : [];
      const acceptedScalars = SCALAR_SAMPLES.filter(
        ([type, sample]) => type !== fullForm.type && pipe.safeParse(sample).success,
      );
      const shorthandForms = singleItemForms.length > 0 ? singleItemForms : acceptedScalars.map(([type]) => ({ type }));
      if (shorthandForms.length === 0) return;
      for (const key of Object.keys(fullForm)) delete jsonSchema[key];
      jsonSchema.anyOf = [fullForm, ...shorthandForms];
    },
  }),
});
