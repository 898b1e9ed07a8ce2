import { AppWindow, X } from 'lucide-react';
import { useEffect, useState } from 'react';
import { showError } from '../app/view-store.ts';
import { api } from '../connection/api.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { Link } from '../ui/Markdown.tsx';
import { useFeedState } from './feed.ts';

/** Starts the project's dev server from the run's files and opens it in the browser. Unmounting stops it. */
export function PreviewButton() {
  const id = useFeedState(({ state }) => state.id);
  const [isRunning, setRunning] = useState(false);
  const [url, setUrl] = useState<string>();

  useEffect(() => {
    if (!isRunning) return undefined;
    const abortController = new AbortController();
    async function startPreview() {
      for await (const server of await api.runs.serve({ id }, { signal: abortController.signal })) {
        setUrl(server.url);
        window.open(server.url);
      }
    }
    startPreview()
      .catch((error: unknown) => abortController.signal.aborted || showError(error))
      .finally(() => abortController.signal.aborted || setRunning(false));
    return () => {
      abortController.abort();
      setUrl(undefined);
    };
  }, [id, isRunning]);

  if (!isRunning)
    return (
      <Button
        className="max-md:hidden"
        title="Start the project from this run's files, and open it"
        onClick={() => setRunning(true)}
      >
        <AppWindow /> Preview
      </Button>
    );
  return (
    <span className="flex shrink-0 items-center gap-1 text-xs text-soft">
      {url ? <Link href={url}>{new URL(url).host}</Link> : 'Starting…'}
      <IconButton icon={X} label="End the preview" onClick={() => setRunning(false)} />
    </span>
  );
}
