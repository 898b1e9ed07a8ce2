export const PAGE_NAMES = ['home', 'queue', 'history', 'projects', 'spend', 'workflows', 'settings'] as const;

export type Screen =
  | { name: (typeof PAGE_NAMES)[number] }
  | { name: 'help'; topic?: string }
  /** The home screen with its goal input focused. With `again`, only the input is shown, prefilled from that run. */
  | { name: 'new'; project?: string; again?: string }
  | { name: 'project'; project: string }
  /** `at` is the transcript row to show, `find` the text to highlight in it, and `phase` the selected phase. */
  | { name: 'run'; id: string; phase?: string; at?: number; find?: string };

/** Serializes a screen to a URL fragment, so that reloading, history navigation and links work. */
export function toUrlFragment({ name, ...parameters }: Screen): string {
  const entries = Object.entries(parameters).flatMap(([key, value]): [string, string][] =>
    value === undefined ? [] : [[key, String(value)]],
  );
  return `#${name}${entries.length > 0 ? `?${new URLSearchParams(entries)}` : ''}`;
}

export function parseUrlFragment(fragment: string): Screen {
  const [name, queryString] = fragment.slice(1).split('?');
  const { id, at, find, phase, project, again, topic } = Object.fromEntries(new URLSearchParams(queryString));
  if (name === 'run' && id) return { name, id, at: at && /^\d+$/.test(at) ? Number(at) : undefined, find, phase };
  if (name === 'help') return { name, topic };
  if (name === 'project' && project) return { name, project };
  return name === 'new' ? { name, project, again } : { name: PAGE_NAMES.find((page) => page === name) ?? 'home' };
}
