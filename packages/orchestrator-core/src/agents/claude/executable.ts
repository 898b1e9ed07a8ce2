import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { ReinsError } from '../../common/errors.ts';

const SDK_PACKAGE = '@anthropic-ai/claude-agent-sdk';

/** An executable can't be spawned from inside the app's asar archive. */
export const toUnpackedPath = (path: string) => path.replace(/app\.asar(?=[\\/])/, 'app.asar.unpacked');

export function resolveBundledClaudePath(): string {
  const { resolve } = createRequire(createRequire(import.meta.url).resolve(SDK_PACKAGE));
  const { platform, arch } = process;
  const isMusl =
    platform === 'linux' &&
    existsSync(`/lib/ld-musl-${arch === 'arm64' ? 'aarch64' : 'x86_64'}.so.1`) &&
    !existsSync('/lib64');
  try {
    return toUnpackedPath(
      resolve(`${SDK_PACKAGE}-${platform}-${arch}${isMusl ? '-musl' : ''}/claude${platform === 'win32' ? '.exe' : ''}`),
    );
  } catch {
    throw new ReinsError(
      `Reins was installed without Claude Code for ${platform} on ${arch}. Reinstall it, or set claudePath.`,
    );
  }
}
