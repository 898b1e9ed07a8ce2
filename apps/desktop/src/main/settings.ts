import type { Engine, RemoteServer } from '@reins/orchestrator-core';
import { getErrorMessage } from '@reins/shared-types';
import { nativeTheme } from 'electron';
import type { RunMonitor } from './run-monitor.ts';
import { updateWindowState } from './window-state.ts';

/** Applies the settings that only the desktop app uses. */
export function createSettingsApplier({ api, serve }: Engine, runMonitor: RunMonitor) {
  let activeServer: { addressKey: string; dashboard?: RemoteServer } | undefined;
  let previousApply: Promise<unknown> = Promise.resolve();

  async function applySettings() {
    const { theme, remote, remoteHost: host, remotePort: port, remoteUrl: url } = await api.settings.get();
    nativeTheme.themeSource = theme;
    updateWindowState({ theme });
    await runMonitor.refresh();

    const addressKey = JSON.stringify([remote, host, port, url]);
    try {
      if (addressKey !== activeServer?.addressKey) {
        activeServer?.dashboard?.close();
        activeServer = undefined;
        activeServer = { addressKey, dashboard: remote ? await serve({ host, port, url }) : undefined };
      }
      return { url: activeServer.dashboard?.url, warning: activeServer.dashboard?.warning };
    } catch (error) {
      return { error: getErrorMessage(error) };
    }
  }

  return {
    /** Calls are serialized, so that two never race to bind the port. */
    apply() {
      const currentApply = previousApply.then(applySettings, applySettings);
      previousApply = currentApply;
      return currentApply;
    },
    isServing: () => activeServer?.dashboard !== undefined,
  };
}
