import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { execa } from 'execa';
import { runScriptCommand } from './system.ts';

const NOBODY_UID = '65534';
const SETPRIV_NOBODY_ARGS = [`--reuid=${NOBODY_UID}`, `--regid=${NOBODY_UID}`, '--clear-groups'];

/** For root on Linux: runs vitest as the user `nobody`, which, unlike root, is subject to file permissions. */
export async function runVitestAsNobody(args: string[]): Promise<number> {
  const scratchDirectory = await mkdtemp(join(tmpdir(), 'reins-nobody-'));
  try {
    let checkout = resolve(import.meta.dirname, '..');
    if (
      (
        await execa('setpriv', [...SETPRIV_NOBODY_ARGS, 'test', '-r', join(checkout, 'package.json')], {
          reject: false,
        })
      ).failed
    ) {
      await execa('cp', ['--archive', checkout, join(scratchDirectory, 'reins')]);
      checkout = join(scratchDirectory, 'reins');
      await execa('chmod', ['--recursive', 'a+rX', checkout]);
    }
    await execa('chown', [`${NOBODY_UID}:${NOBODY_UID}`, scratchDirectory]);
    // A version manager installs Node in root's home directory, which other users can't read.
    const nodeDirectory = join(scratchDirectory, 'bin');
    await cp(process.execPath, join(nodeDirectory, 'node'));
    const PATH = [nodeDirectory, join(checkout, 'node_modules', '.bin'), '/usr/local/bin', '/usr/bin', '/bin'].join(
      delimiter,
    );
    const cleanEnvCommand = [
      'env',
      '--ignore-environment',
      `--chdir=${checkout}`,
      `PATH=${PATH}`,
      `HOME=${scratchDirectory}`,
      'LANG=C.UTF-8',
    ];
    // With these two options vitest writes nothing into the checkout.
    return await runScriptCommand([
      'setpriv',
      ...SETPRIV_NOBODY_ARGS,
      ...cleanEnvCommand,
      'vitest',
      'run',
      '--configLoader=native',
      '--no-cache',
      ...args,
    ]);
  } finally {
    await rm(scratchDirectory, { recursive: true, force: true });
  }
}
