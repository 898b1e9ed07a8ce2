import { join } from 'node:path';
import { app } from 'electron';

/** The directory that contains `resources` and `dist`. */
export const installationDirectory = app.isPackaged ? app.getAppPath() : join(app.getAppPath(), '../..');

export const getIconPath = (name: string) => join(installationDirectory, 'resources/icons', `${name}.png`);
