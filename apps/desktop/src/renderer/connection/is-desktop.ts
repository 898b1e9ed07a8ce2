/** The same page runs in the Electron window and in a browser. A browser has no terminal, file dialog or settings. */
export const isDesktop = location.protocol === 'reins:';
