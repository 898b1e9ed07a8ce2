import { useQuery } from '@tanstack/react-query';
import { api } from '../connection/api.ts';
import { useLatestResult } from '../connection/queries.ts';
import { getCatalogQueryOptions } from '../projects/catalog.ts';

const MAX_COMMAND_COMPLETIONS = 50;

export interface Completion {
  /** The text that replaces the word before the caret. */
  text: string;
  hint?: string;
}

/** The project, or the run in it, whose files and commands are suggested. */
export interface CompletionSource {
  project: string;
  run?: string;
}

/** Returns the word before the caret and its completions, for an @ mention anywhere or a leading / command. */
export function useCompletions(textBeforeCaret: string, { project, run }: CompletionSource) {
  const word = /(?<=^|\s)@\S{0,200}$|(?<=^\s*)\/[^\s/]*$/.exec(textBeforeCaret)?.[0] ?? '';
  const [triggerCharacter, text] = [word.charAt(0), word.slice(1)];
  const filesQuery = useLatestResult({
    queryKey: ['files', project, run, triggerCharacter, text],
    queryFn: async () => ({
      text,
      names: triggerCharacter === '@' ? await api.projects.files({ project, run, text }) : [],
    }),
  });
  const catalogQuery = useQuery({ ...getCatalogQueryOptions(project), enabled: triggerCharacter === '/' });
  if (triggerCharacter === '@') {
    const completions = filesQuery.data?.names.map(
      (name): Completion => ({ text: /\s/.test(name) ? `@"${name}"` : `@${name}` }),
    );
    return {
      word,
      completions: completions ?? [],
      isStale: !filesQuery.error && filesQuery.data?.text !== text,
      note: filesQuery.error?.message,
    };
  }
  if (triggerCharacter !== '/') return { word, completions: [] };
  const getMatchIndex = (name: string) => name.toLowerCase().indexOf(text.toLowerCase());
  const completions = (catalogQuery.data?.commands ?? [])
    .filter(({ name }) => getMatchIndex(name) !== -1)
    .sort((left, right) => getMatchIndex(left.name) - getMatchIndex(right.name) || left.name.length - right.name.length)
    .slice(0, MAX_COMMAND_COMPLETIONS)
    .map(({ name, hint, description }): Completion => ({ text: `/${name}`, hint: `${hint} ${description}`.trim() }));
  const emptyMessage = catalogQuery.data
    ? 'You have no such command or skill.'
    : 'Asking Claude Code for your commands…';
  return { word, completions, note: catalogQuery.error?.message ?? emptyMessage };
}
