packages:
  - apps/*
  - packages/*
  # Temporal's SDK is large, so this package is installed only by those who want it.
  - "!packages/workers"

# better-sqlite3 ships prebuilt, and scripts/electron.ts fetches Electron's runtime.
allowBuilds:
  better-sqlite3: false
  electron: false
  electron-winstaller: false
  esbuild: false
  node-pty: true

# tsdown offers to install instructions for coding agents.
permissions:
  tsdown:
    skills: false

# electron-vite looks for it at the root.
publicHoistPattern: [electron]

updateNotifier: false
