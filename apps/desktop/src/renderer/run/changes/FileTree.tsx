import { useVirtualizer } from '@tanstack/react-virtual';
import { Check, ChevronRight, FileDiff, FileMinus, FilePlus, FileSymlink } from 'lucide-react';
import { useMemo, useRef, useState } from 'react';
import { LineCounts } from '../../ui/Diff.tsx';
import { toggleItem } from '../../ui/toggle-item.ts';
import type { ChangedFile } from './files.ts';

const ROW_HEIGHT_PX = 26;

const FILE_ICONS = {
  viewed: [Check, 'Viewed', 'text-soft'],
  new: [FilePlus, 'Added', 'text-good'],
  deleted: [FileMinus, 'Deleted', 'text-bad'],
  change: [FileDiff, 'Changed', 'text-soft'],
  'rename-pure': [FileSymlink, 'Renamed', 'text-accent'],
  'rename-changed': [FileSymlink, 'Renamed', 'text-accent'],
} as const;

interface TreeRow {
  path: string;
  name: string;
  depth: number;
  file?: ChangedFile;
}

/** Builds the tree's rows in diff order. A directory whose only child is another directory shares a row with it. */
function buildTreeRows(files: ChangedFile[], collapsedPaths: string[], parentPath = '', depth = 0): TreeRow[] {
  const getChildPath = (path: string, { diff }: ChangedFile) =>
    path + /^[^/]*\/?/.exec(diff.name.slice(path.length))?.[0];
  function getSharedPath(path: string, childFiles: ChangedFile[]): string {
    const [childPath, siblingPath] = new Set(childFiles.map((file) => getChildPath(path, file)));
    return childPath?.endsWith('/') && siblingPath === undefined ? getSharedPath(childPath, childFiles) : path;
  }
  const filesByChildPath = Map.groupBy(files, (file) => getChildPath(parentPath, file));
  return [...filesByChildPath].flatMap(([childPath, childFiles]): TreeRow[] => {
    const path = getSharedPath(childPath, childFiles);
    const row = { path, name: path.slice(parentPath.length).replace(/\/$/, ''), depth };
    if (!path.endsWith('/')) return [{ ...row, file: childFiles[0] }];
    return collapsedPaths.includes(path) ? [row] : [row, ...buildTreeRows(childFiles, collapsedPaths, path, depth + 1)];
  });
}

interface Props {
  files: ChangedFile[];
  viewedFiles: Set<ChangedFile>;
  onSelect(name: string): void;
}

export function FileTree({ files, viewedFiles, onSelect }: Props) {
  const [collapsedPaths, setCollapsedPaths] = useState<string[]>([]);
  const rows = useMemo(() => buildTreeRows(files, collapsedPaths), [files, collapsedPaths]);
  const scrollerRef = useRef<HTMLElement>(null);
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scrollerRef.current,
    estimateSize: () => ROW_HEIGHT_PX,
    overscan: 20,
  });
  return (
    <nav
      ref={scrollerRef}
      aria-label="Files"
      className="w-52 shrink-0 overflow-y-auto border-r p-1.5 max-md:hidden xl:w-64"
    >
      <div className="relative" style={{ height: virtualizer.getTotalSize() }}>
        {virtualizer.getVirtualItems().map(({ index, start: offsetPx }) => {
          const { path = '', name, depth = 0, file } = rows[index] ?? {};
          const [Icon, label, className] =
            FILE_ICONS[file && viewedFiles.has(file) ? 'viewed' : (file?.diff.type ?? 'change')];
          return (
            <button
              key={path}
              type="button"
              title={path}
              aria-expanded={file ? undefined : !collapsedPaths.includes(path)}
              className="group absolute inset-x-0 flex items-center gap-1.5 rounded-md pr-1.5 text-left hover:bg-hover"
              style={{ top: offsetPx, height: ROW_HEIGHT_PX, paddingLeft: 6 + depth * 12 }}
              onClick={() => (file ? onSelect(path) : setCollapsedPaths(toggleItem(collapsedPaths, path)))}
            >
              {file ? (
                <Icon role="img" aria-label={label} className={className} />
              ) : (
                <ChevronRight className="text-soft group-aria-expanded:rotate-90" />
              )}
              <span className={`flex-1 truncate ${file ? '' : 'text-soft'}`}>{name}</span>
              {file && file.added + file.removed > 0 && <LineCounts {...file} />}
            </button>
          );
        })}
      </div>
    </nav>
  );
}
