import { formatTruncatedList, isFinalStatus } from '@reins/shared-types';
import type { Context } from '../../context/context.ts';

/** Returns a callback that warns, once per item and file, when two unfinished items change the same file. */
export function createOverlapDetector(parent: Context): (id: string, files: string[]) => void {
  const itemIdsByFile = new Map<string, Set<string>>();
  return (id, files) => {
    const unfinishedIds = new Set(
      parent.phase.children.filter(({ status }) => !isFinalStatus(status)).map((item) => item.id),
    );
    for (const file of files) {
      const itemIds = itemIdsByFile.getOrInsert(file, new Set());
      if (itemIds.has(id)) continue;
      const overlappingIds = [...itemIds].filter((otherId) => unfinishedIds.has(otherId));
      itemIds.add(id);
      if (overlappingIds.length > 0)
        parent.writeNote(
          `Items ${formatTruncatedList(overlappingIds, 3)} and ${id} both change ${file}, and may conflict.`,
          'warning',
        );
    }
  };
}
