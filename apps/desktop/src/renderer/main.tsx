import { QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import { App } from './app/App.tsx';
import { handleShortcut, subscribeToMainCommands } from './commands/registry.ts';
import { isDesktop } from './connection/is-desktop.ts';
import { queryClient } from './connection/queries.ts';
import { subscribeToRuns } from './connection/runs.ts';

void subscribeToRuns();
if (isDesktop) void subscribeToMainCommands();
window.addEventListener('keydown', handleShortcut);

const root = document.getElementById('root');
if (root)
  createRoot(root).render(
    <QueryClientProvider client={queryClient}>
      <App />
    </QueryClientProvider>,
  );
