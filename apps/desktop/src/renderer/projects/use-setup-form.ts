import { type OriginalSetup, type ProjectSetup, SETUP_FIELDS, type SetupDraft } from '@reins/shared-types';
import { setDraft, useViewStore } from '../app/view-store.ts';
import { useDraftForm } from '../new-run/form.ts';
import type { FieldBinding } from '../ui/Input.tsx';
import { splitNonEmptyLines } from './SetupField.tsx';

type SetupKey = keyof ProjectSetup;
const SETUP_KEYS = SETUP_FIELDS.map(({ key }) => key);

const toText = (value: string | string[]) => [value].flat().join('\n');

/**
 * The fields of a project's config. The file can change while a field is being edited, so each edited field stores the
 * `draft` that its edit is based on.
 */
export function useSetupForm(project: string, draft: SetupDraft) {
  const loadedValues = {
    copy: toText(draft.setup.copy),
    setup: toText(draft.setup.setup),
    check: toText(draft.setup.check),
    preview: draft.setup.preview,
  };
  const { getValue, bindField, reset, isEdited } = useDraftForm(`setup of ${project}`, loadedValues);
  const drafts = useViewStore((view) => view.drafts);
  const getOriginalKey = (key: SetupKey) => `original ${key} of ${project}`;
  const getOriginal = (key: SetupKey): OriginalSetup => {
    const storedJson = isEdited(key) && drafts[getOriginalKey(key)];
    return storedJson ? JSON.parse(storedJson) : draft;
  };
  const rebaseField = (key: SetupKey) => setDraft(getOriginalKey(key), JSON.stringify(draft));
  // A saved command may span several lines, so an unedited field is not split.
  const getList = (key: Exclude<SetupKey, 'preview'>) =>
    getValue(key) === loadedValues[key] ? draft.setup[key] : splitNonEmptyLines(getValue(key));

  return {
    loadedValues,
    setup: { copy: getList('copy'), setup: getList('setup'), check: getList('check'), preview: getValue('preview') },
    original: {
      setup: { ...draft.setup, ...Object.fromEntries(SETUP_KEYS.map((key) => [key, getOriginal(key).setup[key]])) },
      proposed: SETUP_KEYS.filter((key) => getOriginal(key).proposed.includes(key)),
    },
    /** Whether `key` is edited and `latestDraft` has changed it to a different value since the edit began. */
    hasConflict(key: SetupKey, latestDraft = draft) {
      const { setup, proposed } = getOriginal(key);
      const text = toText(latestDraft.setup[key]);
      const hasChanged = toText(setup[key]) !== text || proposed.includes(key) !== latestDraft.proposed.includes(key);
      return isEdited(key) && hasChanged && getValue(key) !== text;
    },
    bindField: (key: SetupKey): FieldBinding => ({
      value: getValue(key),
      onChange(text) {
        if (!isEdited(key)) rebaseField(key);
        bindField(key).onChange(text);
      },
    }),
    /** Bases the edit of `key` on the file's current value, so that saving overwrites that value. */
    rebaseField,
    discardEdits(...keys: SetupKey[]) {
      reset(keys);
      for (const key of keys) setDraft(getOriginalKey(key), '');
    },
  };
}
