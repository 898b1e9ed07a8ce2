import { statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { execa } from 'execa';

const ELECTRON_SYSTEM_PACKAGES = [
  'libgtk-3-0',
  'libxss1',
  'libxtst6',
  'libnss3',
  'libasound2',
  'libgbm1',
  'fonts-dejavu-core',
];

export const isRoot = process.getuid?.() === 0;

export const hasDisplay = process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

/** Returns the path of `program` on Linux, or '' if it is not installed. */
export const findProgramPath = async (program: string) =>
  (await execa('sh', ['-c', 'command -v "$0"', program], { reject: false })).stdout;

/**
 * On Linux, installs the packages that Electron and `programs` need. Without root, it throws an error with the command
 * to run. `programs` maps each program to its package.
 */
export async function ensureSystemPackages(electronPath: string, programs: Record<string, string>) {
  if (process.platform !== 'linux') return;
  const { stdout: lddOutput } = await execa('ldd', [electronPath], { reject: false });
  const missingPackages = lddOutput.includes('not found') ? [...ELECTRON_SYSTEM_PACKAGES] : [];
  for (const [program, name] of Object.entries(programs))
    if (!(await findProgramPath(program))) missingPackages.push(name);
  if (missingPackages.length === 0) return;

  // Newer Debian and Ubuntu releases have renamed `libasound2` to `libasound2t64`.
  const hasT64Package = !(await execa('apt-cache', ['show', 'libasound2t64'], { reject: false })).failed;
  const packageNames = missingPackages.map((name) => (hasT64Package && name === 'libasound2' ? 'libasound2t64' : name));
  if (!isRoot || !(await findProgramPath('apt-get'))) {
    throw new Error(
      `Some system packages are missing. Install them, or your system's equivalents:\n\n  sudo apt-get install ${packageNames.join(' ')}\n`,
    );
  }
  console.log(`Installing ${packageNames.join(', ')}…`);
  const runApt = execa({ env: { DEBIAN_FRONTEND: 'noninteractive' }, stdout: 'ignore' });
  await runApt`apt-get update`;
  await runApt`apt-get install --yes --no-install-recommends ${packageNames}`;
}

/**
 * Throws if Chromium's sandbox can't start. It needs user namespaces, which Ubuntu 24.04 restricts, or else a setuid
 * helper owned by root.
 */
export async function requireSandbox(electronPath: string) {
  if (process.platform !== 'linux' || isRoot || process.argv.includes('--no-sandbox')) return;
  const helperPath = join(dirname(electronPath), 'chrome-sandbox');
  const { uid, mode = 0 } = statSync(helperPath, { throwIfNoEntry: false }) ?? {};
  if (uid === 0 && mode & 0o4000) return;
  const { exitCode } = await execa('unshare', ['--user', '--map-root-user', 'true'], { reject: false });
  if (!exitCode) return;
  throw new Error(
    `This system doesn't let Chromium's sandbox start. Run this once, and then start Reins again:\n\n  sudo chown root '${helperPath}' && sudo chmod 4755 '${helperPath}'\n`,
  );
}

export const XVFB_PACKAGES = { 'xvfb-run': 'xvfb', xauth: 'xauth' };

/** Runs `command`, on a virtual display if `virtual` is true, and resolves to its exit code. */
export async function runScriptCommand(command: string[], { virtual = false, env = {} } = {}): Promise<number> {
  // Without -noreset, Xvfb restarts when its last window closes, and refuses one that opens meanwhile.
  const [file = '', ...args] = virtual
    ? ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 1600x1000x24 -noreset', ...command]
    : command;
  return (await execa(file, args, { stdio: 'inherit', preferLocal: true, reject: false, env })).exitCode ?? 1;
}

export function exitWithError(error: Error): never {
  console.error(error.message);
  process.exit(1);
}
