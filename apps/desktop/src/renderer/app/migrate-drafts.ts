/**
 * A JSON reviver for the stored view. An earlier release kept a follow-up's draft under `follow-up <run>`, and this
 * appends it to the run's guidance draft.
 */
export function migrateDrafts(key: string, value: unknown): unknown {
  if (key !== 'drafts' || typeof value !== 'object' || value === null) return value;
  const drafts: Record<string, string> = {};
  for (const [storedKey, text] of Object.entries(value)) {
    const draftKey = storedKey.replace(/^follow-up (.+)$/, 'guidance $1 ');
    drafts[draftKey] = draftKey in drafts ? `${drafts[draftKey]}\n\n${text}` : text;
  }
  return drafts;
}
