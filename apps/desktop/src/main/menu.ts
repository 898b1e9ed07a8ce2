import { APP_COMMAND_LIST, type AppCommand } from '@reins/shared-types';
import { app, Menu, type MenuItemConstructorOptions } from 'electron';
import { sendToRenderer } from './commands.ts';

const isMac = process.platform === 'darwin';

/** The items only display their shortcuts. The renderer handles the key events, as it does in a browser. */
const createCommandItems = (menu: AppCommand['menu']): MenuItemConstructorOptions[] =>
  APP_COMMAND_LIST.filter((command) => command.menu === menu).map(({ id, label, key }) => ({
    id,
    label,
    accelerator: key && `CmdOrCtrl+${key}`,
    registerAccelerator: false,
    click: () => sendToRenderer({ command: id }),
  }));

const createRoleItems = (...roles: MenuItemConstructorOptions['role'][]): MenuItemConstructorOptions[] =>
  roles.map((role) => ({ role }));
const separator = { type: 'separator' } as const;

export function installMenus() {
  const menus: MenuItemConstructorOptions[] = [
    ...(isMac ? createRoleItems('appMenu') : []),
    {
      label: '&File',
      submenu: [
        ...createCommandItems('File'),
        separator,
        ...createRoleItems('close'),
        ...(isMac ? [] : createRoleItems('quit')),
      ],
    },
    {
      label: '&Edit',
      submenu: [
        ...createRoleItems('undo', 'redo'),
        separator,
        ...createRoleItems('cut', 'copy', 'paste', 'selectAll'),
        separator,
        ...createCommandItems('Edit'),
      ],
    },
    {
      label: '&View',
      submenu: [
        ...createCommandItems('View'),
        separator,
        ...createRoleItems('resetZoom', 'zoomIn', 'zoomOut', 'togglefullscreen'),
      ],
    },
    { label: '&Run', submenu: createCommandItems('Run') },
    ...(isMac ? createRoleItems('windowMenu') : []),
    {
      label: '&Help',
      role: 'help',
      submenu: [...createCommandItems('Help'), ...(isMac ? [] : [separator, ...createRoleItems('about')])],
    },
  ];
  app.setAboutPanelOptions({ applicationName: 'Reins', applicationVersion: app.getVersion() });
  Menu.setApplicationMenu(Menu.buildFromTemplate(menus));
}
