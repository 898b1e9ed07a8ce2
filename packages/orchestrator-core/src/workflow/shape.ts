import { z } from 'zod';
import { formatSuggestion } from '../common/suggest.ts';

/** The variables that a template may reference: a known set of keys, or any key (`open`). */
export type VariableShape = { [key: string]: VariableShape } | 'open';

const objectSchema = z.object({ properties: z.record(z.string(), z.unknown()) });

export function toVariableShape(jsonSchema: unknown, extraKeys: string[] = []): VariableShape {
  const properties = objectSchema.safeParse(jsonSchema).data?.properties;
  if (!properties) return 'open';
  return Object.fromEntries(
    [...Object.keys(properties), ...extraKeys].map((key) => [key, toVariableShape(properties[key])]),
  );
}

/** Returns an error message if `variablePath` doesn't exist in `scope`. */
export function validateVariablePath(variablePath: string[], scope: VariableShape): string | undefined {
  let shape = scope;
  for (const [depth, key] of variablePath.entries()) {
    if (shape === 'open') break;
    const childShape = Object.hasOwn(shape, key) ? shape[key] : undefined;
    if (!childShape) {
      const isPhase = depth === 1 && variablePath[0] === 'phases';
      const reason = isPhase
        ? `no phase "${key}" comes before this one`
        : `"${variablePath.slice(0, depth + 1).join('.')}" is not known`;
      return `${reason}. ${formatSuggestion(key, Object.keys(shape))}`.trim();
    }
    shape = childShape;
  }
  return undefined;
}
