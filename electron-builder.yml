# `npm run package` builds with this. See docs/install.md.

# What Electron calls the app on Windows. Notifications show only if the shortcut has the same id.
appId: electron.app.Reins
productName: Reins
artifactName: reins-${version}-${os}-${arch}.${ext}
publish: null
icon: resources/icons/icon.png

directories:
  app: apps/desktop
  buildResources: resources/icons
  output: release

# The archive is laid out as the checkout is, so the engine finds its files the same way in both.
extraMetadata:
  name: reins
  main: apps/desktop/out/main/index.cjs
  desktopName: reins-desktop.desktop
files:
  - { from: ., filter: [package.json] }
  - { from: out, to: apps/desktop/out }
  - { from: ../../dist, to: dist }
  - { from: ../../resources/icons, to: resources/icons }
  # The SDK's peers, which it needs only for their types.
  - "!node_modules/**"
  - "node_modules/{better-sqlite3,node-pty,playwright-core,@anthropic-ai/claude-agent-sdk*}/**"
  - "!node_modules/{better-sqlite3,node-pty}/{deps,src,third_party}/**"
  - "!**/*.pdb"

# What other programs start, load, copy or open can't be in the archive.
asarUnpack:
  - "**/node_modules/{better-sqlite3,node-pty,@anthropic-ai/claude-agent-sdk-*}/**"
extraResources:
  - { from: resources, to: app.asar.unpacked/resources, filter: ["**/*", "!icons"] }

# One build of each native module loads in both Node and Electron.
npmRebuild: false

electronFuses:
  # The guard, which ends a dead host's processes, is this executable run as Node.
  runAsNode: true
  # Off, this takes NODE_EXTRA_CA_CERTS out of the environment, and Claude Code needs that behind a company's proxy.
  enableNodeOptionsEnvironmentVariable: true
  enableNodeCliInspectArguments: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  grantFileProtocolExtraPrivileges: false
  # The window keeps no cookie, so this would only make the system ask for the keychain.
  enableCookieEncryption: false
  # Changing a fuse breaks the signature, without which Apple silicon starts nothing.
  resetAdHocDarwinSignature: true

mac:
  target: dmg
  category: public.app-category.developer-tools

win:
  target: nsis

linux:
  target: [AppImage, deb, tar.gz]
  # `reins` is the command.
  executableName: reins-desktop
  category: Development
  maintainer: Reins

deb:
  packageName: reins-desktop
  recommends: [git]
