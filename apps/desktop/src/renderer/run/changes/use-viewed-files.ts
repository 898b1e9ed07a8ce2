import { useMemo } from 'react';
import { setUiState, useUiState } from '../../app/view-store.ts';
import type { ChangedFile } from './files.ts';

const MAX_STORED_VERSION_KEYS = 2000;

/** Identifies one version of a file, so that a file that changes again is no longer marked as viewed. */
const getVersionKey = ({ diff }: ChangedFile) =>
  JSON.stringify([diff.name, diff.prevObjectId, diff.newObjectId, diff.mode]);

/** Returns the `files` that the user has marked as viewed in run `runId`, and a setter. */
export function useViewedFiles(runId: string, files?: ChangedFile[]) {
  const storedKeys = useUiState(`viewed ${runId}`);
  const viewedFiles = useMemo(() => {
    const versionKeys = new Set(storedKeys.split('\n'));
    return new Set(files?.filter((file) => versionKeys.has(getVersionKey(file))));
  }, [storedKeys, files]);
  function setViewed(file: ChangedFile, isViewed: boolean) {
    const keys = storedKeys
      .split('\n')
      .filter((key) => key && key !== getVersionKey(file))
      .slice(-MAX_STORED_VERSION_KEYS);
    if (isViewed) keys.push(getVersionKey(file));
    setUiState(`viewed ${runId}`, keys.join('\n'));
  }
  return [viewedFiles, setViewed] as const;
}
