import { type FileDiffMetadata, parsePatchFiles } from '@pierre/diffs';

export interface ChangedFile {
  diff: FileDiffMetadata;
  isBinary: boolean;
  /** Set if the file is too large to show: its formatted size. */
  excessSize?: string;
  added: number;
  removed: number;
}

export function parseChangedFiles(patch: string): ChangedFile[] {
  // Not `^`, which also matches after a carriage return inside a changed line.
  return patch.split(/(?<=\n)(?=diff --git )/).flatMap((text) => {
    const diff = parsePatchFiles(text)[0]?.files[0];
    if (!diff) return [];
    const countLines = (side: 'additionLines' | 'deletionLines') =>
      diff.hunks.reduce((sum, hunk) => sum + hunk[side], 0);
    return {
      diff,
      isBinary: text.includes('\nBinary files '),
      excessSize: /\nToo large to show \((.*)\)/.exec(text)?.[1],
      added: countLines('additionLines'),
      removed: countLines('deletionLines'),
    };
  });
}

export type DiffSide = 'additions' | 'deletions';

/**
 * Returns line `lineNumber` of the file's new or old version, as `side` selects. Until the context is expanded, only
 * lines in the diff are available.
 */
export function getDiffLine(
  { hunks, additionLines, deletionLines, isPartial }: FileDiffMetadata,
  side: DiffSide,
  lineNumber: number,
): string | undefined {
  const [keyPrefix, lines] =
    side === 'additions' ? (['addition', additionLines] as const) : (['deletion', deletionLines] as const);
  if (!isPartial) return lines[lineNumber - 1]?.replace(/\r?\n$/, '');
  const hunk = hunks.find(
    (candidate) =>
      lineNumber >= candidate[`${keyPrefix}Start`] &&
      lineNumber < candidate[`${keyPrefix}Start`] + candidate[`${keyPrefix}Count`],
  );
  return hunk && lines[hunk[`${keyPrefix}LineIndex`] + lineNumber - hunk[`${keyPrefix}Start`]]?.replace(/\r?\n$/, '');
}
