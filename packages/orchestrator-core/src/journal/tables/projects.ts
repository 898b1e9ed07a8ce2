import type { Clock } from '../../common/clock.ts';
import { ReinsError } from '../../common/errors.ts';
import type { Store } from '../store.ts';

/** Stores the project directories that the user trusts. */
export function createProjectStore(store: Store, clock: Clock) {
  /** Most recently used first. */
  const list = () => store.selectColumn<string>('SELECT path FROM projects ORDER BY used_at DESC');
  return {
    list,
    trust: (project: string) => void store.change('REPLACE INTO projects VALUES (?, ?)', project, clock.now()),
    move: (oldPath: string, newPath: string) =>
      void store.change('UPDATE OR REPLACE projects SET path = ? WHERE path = ?', newPath, oldPath),
    distrust(project: string) {
      if (!store.change('DELETE FROM projects WHERE path = ?', project).changes)
        throw new ReinsError(`${project} is not a trusted project.`);
    },
    requireTrusted(project: string) {
      if (!list().includes(project))
        throw new ReinsError(`${project} is not trusted yet. Add it as a project first.`, 'conflict');
    },
  };
}
