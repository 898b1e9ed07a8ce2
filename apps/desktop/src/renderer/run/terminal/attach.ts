import type { TerminalId } from '@reins/shared-types';
import { FitAddon } from '@xterm/addon-fit';
import { WebLinksAddon } from '@xterm/addon-web-links';
import { Terminal } from '@xterm/xterm';
import '@xterm/xterm/css/xterm.css';
import { isMac } from '../../commands/registry.ts';
import { api } from '../../connection/api.ts';

/** Whether the terminal handles the key `event`. Ctrl+C copies only while text is selected. */
function shouldTerminalHandleKey(xterm: Terminal, event: KeyboardEvent): boolean {
  const { type, ctrlKey, shiftKey, code } = event;
  if (shiftKey && code === 'Escape') {
    document.querySelector<HTMLElement>('[role=tab][aria-selected=true]')?.focus();
    return false;
  }
  if (isMac || !ctrlKey) return true;
  if (code === 'KeyC' && (shiftKey || xterm.hasSelection())) {
    event.preventDefault();
    // The page has no clipboard permission, and `execCommand` needs none.
    if (type === 'keydown' && document.execCommand('copy')) xterm.clearSelection();
    return false;
  }
  return !(code === 'KeyV' && shiftKey);
}

/** Opens `url`. The main process passes an http(s) URL to the browser and rejects any other. */
const openLink = (_event: MouseEvent, url: string) => void window.open(url);

/** Renders the main process's terminal `terminalId` in `container`. Resolves when its process has exited. */
export async function attachTerminal(terminalId: TerminalId, container: HTMLElement, signal: AbortSignal) {
  const { terminal } = api.desktop;
  const xterm = new Terminal({
    fontSize: 12,
    lineHeight: 1.15,
    fontFamily: getComputedStyle(container).fontFamily,
    scrollback: 5000,
    minimumContrastRatio: 4.5,
    linkHandler: { activate: openLink },
  });
  const fitAddon = new FitAddon();
  xterm.loadAddon(fitAddon);
  xterm.loadAddon(new WebLinksAddon(openLink));
  xterm.open(container);
  xterm.attachCustomKeyEventHandler((event) => shouldTerminalHandleKey(xterm, event));
  xterm.focus();

  function applyTheme() {
    const { color, backgroundColor } = getComputedStyle(container);
    xterm.options.theme = {
      foreground: color,
      cursor: color,
      background: backgroundColor,
      cursorAccent: backgroundColor,
      selectionBackground: '#7f8aff55',
    };
  }
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', applyTheme, { signal });
  applyTheme();

  const resizeObserver = new ResizeObserver(() => {
    fitAddon.fit();
    terminal.write({ ...terminalId, size: { cols: xterm.cols, rows: xterm.rows } }).catch(() => {});
  });
  signal.addEventListener('abort', () => {
    resizeObserver.disconnect();
    xterm.dispose();
  });

  if (terminalId.kind === 'shell') await terminal.open(terminalId);
  signal.throwIfAborted();
  fitAddon.fit();
  resizeObserver.observe(container);

  // Replayed output may contain terminal queries, such as for the cursor position. They must not be answered again.
  let isReplay = false;
  xterm.onData((data) => isReplay || terminal.write({ ...terminalId, data }).catch(() => {}));
  for (let offset = 0; ;) {
    const output = await terminal.read({ ...terminalId, from: offset }, { signal });
    isReplay = offset === 0;
    await new Promise<void>((resolve) => xterm.write(output.data, resolve));
    isReplay = false;
    if (output.ended) return;
    offset = output.next;
  }
}
