import { type ContractRouterClient, eventIterator, oc, type } from '@orpc/contract';
import { z } from 'zod';
import type { WindowAction } from '../window/commands.ts';

const workspaceRefSchema = z.object({ id: z.string(), item: z.string().optional() });
const terminalIdSchema = workspaceRefSchema.extend({ kind: z.enum(['shell', 'claude']) });
const terminalSizeSchema = z.object({ cols: z.int().min(2).max(1000), rows: z.int().min(1).max(1000) });
export type TerminalId = z.infer<typeof terminalIdSchema>;

/** The procedures that only the desktop app provides. All others are in the engine's `contract`. */
export const desktopContract = {
  pickDirectory: oc.output(z.string().nullable()),
  saveExport: oc.input(z.object({ id: z.string(), format: z.enum(['markdown', 'json']) })),
  showWorkdir: oc.input(workspaceRefSchema),
  /** Opens a run's directory, one of its files, or a workflow in the user's editor. */
  edit: oc.input(
    z.union([
      workspaceRefSchema.extend({ file: z.string().optional() }),
      z.object({ project: z.string().optional(), workflow: z.string() }),
    ]),
  ),
  /** Applies the theme and remote dashboard settings, and returns the dashboard's `url`. */
  applySettings: oc.output(
    z.object({ url: z.string().optional(), warning: z.string().optional(), error: z.string().optional() }),
  ),
  /** Streams commands from the menus, the tray and notifications to the renderer. */
  orders: oc.output(eventIterator(type<WindowAction>())),
  view: {
    load: oc.output(z.string().nullable()),
    save: oc.input(z.string()),
  },
  terminal: {
    /** Starts the terminal unless it is running. A `claude` terminal attaches to the phase's session. */
    open: oc.input(terminalIdSchema),
    /**
     * Long-polls for output after the offset `from`. The renderer calls again only after rendering the previous chunk,
     * which provides backpressure.
     */
    read: oc
      .input(terminalIdSchema.extend({ from: z.int() }))
      .output(z.object({ data: z.string(), next: z.int(), ended: z.boolean() })),
    write: oc.input(terminalIdSchema.extend({ data: z.string().optional(), size: terminalSizeSchema.optional() })),
    close: oc.input(terminalIdSchema),
  },
};

export type DesktopApi = ContractRouterClient<typeof desktopContract>;
